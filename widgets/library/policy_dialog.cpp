#include "widgets/library/policy_dialog.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/document/fields.h"
#include "skills/files/changes/text_drafts.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/lint/rules.h"
#include "skills/policy/policy_edit.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/prompts.h"
#include "widgets/views/change_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace widgets {

using namespace skills;

namespace {

/// The inputs, each of which writes its own value and asks for a new diff.
class PolicyForm {
public:
    PolicyForm(ChangeDialog& dialog, PolicyValues& values) : dialog_(dialog), values_(values) {}

    void addAgents()
    {
        constexpr int columns = 5;
        auto* ticks = new QGridLayout;
        ticks->setSpacing(8);
        for (const std::string& id : Targets::allIds()) {
            auto* tick = new QCheckBox(toQString(id));
            tick->setChecked(holds(values_.lists["agents"], id));
            ticks->addWidget(tick, ticks->count() / columns, ticks->count() % columns);
            QObject::connect(tick, &QCheckBox::toggled, &dialog_, [this, id](bool isOn) {
                isOn ? void(values_.lists["agents"].emplace_back(id))
                     : void(std::erase(values_.lists["agents"], id));
                dialog_.proposeAgain();
            });
        }
        dialog_.addInput(
            Tr::tr("Agents"),
            holding(column({ticks, Label::caption(Tr::tr("With none ticked: %1.")
                                                      .arg(agentsThat([](const Agent&) { return true; })))},
                           2, {0, 6, 0, 0})));
    }

    void addTokenizer()
    {
        QComboBox* choice = dialog_.addChoice("tokenizer", Tr::tr("Tokenizer"));
        choice->addItem(Tr::tr("Each agent's own"), QString());
        for (const Tokenizer tokenizer : allTokenizers)
            choice->addItem(tokenizerTitle(tokenizer), toQString(tokenizerId(tokenizer)));
        choice->setCurrentIndex(std::max(0, choice->findData(toQString(values_.scalars["tokenizer"]))));
        QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog_, [this, choice] {
            values_.scalars["tokenizer"] = choice->currentData().toString().toStdString();
        });
    }

    void addLine(const std::string& key, const QString& label, const QString& hint, bool isList)
    {
        QLineEdit* line =
            dialog_.addLine(toQString(key), label,
                            toQString(isList ? joined(values_.lists[key], ", ") : values_.scalars[key]));
        line->setPlaceholderText(hint);
        line->deselect();
        QObject::connect(line, &QLineEdit::textEdited, &dialog_, [this, key, isList](const QString& text) {
            isList ? void(values_.lists[key] = splitListText(text.toStdString(), Field::Type::Globs))
                   : void(values_.scalars[key] = text.trimmed().toStdString());
            dialog_.proposeAgain();
        });
    }

    void addRules()
    {
        auto* rule = new QComboBox;
        auto* level = new QComboBox;
        rule->setObjectName("rule");
        level->setObjectName("level");
        for (const Rule* known : allRules())
            rule->addItem(toQString(known->id));
        rule->model()->sort(0);
        rule->setCurrentIndex(0);
        level->addItem(Tr::tr("as the rule says"), QString());
        for (const QString id : {"error", "warning", "note", "off"})
            level->addItem(id, id);
        const auto value = [this, rule]() -> std::string& {
            return values_.scalars["rules." + rule->currentText().toStdString()];
        };
        const auto showLevel = [level, value] {
            level->setCurrentIndex(std::max(0, level->findData(toQString(value()))));
        };
        showLevel();
        QObject::connect(rule, &QComboBox::activated, &dialog_, showLevel);
        QObject::connect(level, &QComboBox::activated, &dialog_, [this, level, value] {
            value() = level->currentData().toString().toStdString();
            dialog_.proposeAgain();
        });
        dialog_.addInput(Tr::tr("Severity of"), holding(row({{rule, 1}, {level, 1}})));
    }

private:
    ChangeDialog& dialog_;
    PolicyValues& values_;
};

} // namespace

void runPolicyDialog(QWidget* parent, Workspace& workspace)
{
    const std::string known = workspace.source().policy()->path;
    const std::string path =
        known.empty() ? joinPath(workspace.source().project().toStdString(), policyFileName) : known;
    PolicyValues values;
    try {
        values = PolicyValues::of(DiskTree().read(path).bytes);
    } catch (const Failure& failure) {
        tell(parent, failure.message(), Tr::tr("Mend it in the editor first."));
        emit workspace.placeWanted({path});
        return;
    }
    ChangeDialog dialog(parent, workspace, Tr::tr("Team policy"), Tr::tr("Save"));
    PolicyForm form(dialog, values);
    form.addAgents();
    form.addTokenizer();
    form.addLine("budgets.index", Tr::tr("Index budget"), Tr::tr("Tokens for the whole index"), false);
    form.addLine("budgets.full", Tr::tr("Skill budget"), Tr::tr("Tokens for one SKILL.md"), false);
    form.addLine("ignore", Tr::tr("Ignored paths"),
                 Tr::tr("As in .gitignore, with commas between: vendor/, **/drafts"), true);
    form.addLine("fields", Tr::tr("Own fields"), Tr::tr("Keys that your team uses: owner, reviewed"), true);
    form.addLine("required", Tr::tr("Required fields"), Tr::tr("license, metadata.owner"), true);
    form.addLine("allow-overrides", Tr::tr("Allow overrides"),
                 Tr::tr("Folders whose own policies may be looser: lab/"), true);
    form.addRules();
    dialog.resize(900, 680);
    dialog.run([&] {
        return [path, values](const FileTree& tree) {
            TextDrafts drafts(tree);
            drafts.edit(path, [&](const std::string& text) { return withPolicyValues(text, values); });
            ChangeSet changes = drafts.changes();
            changes.nameTarget(path);
            return Proposal{
                changes,
                Tr::tr("%1 is for everyone who works here, and for skillctl too.").arg(toQString(path))};
        };
    });
}

} // namespace widgets
