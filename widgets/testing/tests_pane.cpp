#include "widgets/testing/tests_pane.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/prompts.h"
#include "widgets/views/change_dialog.h"
#include "widgets/views/table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace widgets {
namespace {

using namespace skills;

enum TestColumn { TestedSkill, TestQuery, TestShould, TestOutcome };
constexpr int resultRole = Qt::UserRole + 1;

} // namespace

TestsPane::TestsPane(Workspace& workspace, std::function<QString()> request)
    : workspace_(workspace), request_(std::move(request)), scope_(new QComboBox),
      score_(new Label({}, &Colours::dimText)),
      table_(makeTable(tr("Trigger tests"), {tr("Skill"), tr("Request"), tr("Should wake"), tr("Result")}, {},
                       TestQuery))
{
    auto* add = new QPushButton(tr("Add a test…"));
    auto* remove = new QuietButton(tr("Remove"));
    auto* open = new QuietButton(tr("Open its file"));
    scope_->setObjectName("testScope");
    scope_->setAccessibleName(tr("Whose tests"));
    scope_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    score_->setObjectName("testScore");
    table_->setObjectName("tests");
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    setLayout(column({row({scope_, {score_, 1}, add}, 12),
                      {table_, 1},
                      row({{Label::caption(tr("Enter edits a request; Space ticks it.")), 1}, open, remove})},
                     8, {20, 12, 20, 8}));

    const auto onKey = [this](const QKeySequence& keys, const std::function<void()>& act) {
        connect(new QShortcut(keys, table_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
                this, act);
    };
    onKey(QKeySequence::Delete, [this] { this->remove(); });
    onKey(Qt::Key_Space, [this] {
        if (const TriggerTestResult* result = resultAt(table_->currentItem()))
            change(*result, TriggerTest{result->query, !result->shouldTrigger});
    });
    connect(table_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (resultAt(item) != nullptr)
            table_->editItem(item, TestQuery);
        else
            emit workspace_.placeWanted(placeOf(*item));
    });
    connect(table_, &QTreeWidget::itemChanged, this, &TestsPane::takeEdit);
    connect(
        table_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] { showTests(newest_); },
        Qt::QueuedConnection);
    connect(scope_, &QComboBox::activated, this, &TestsPane::fill);
    connect(add, &QPushButton::clicked, this, &TestsPane::add);
    connect(remove, &QuietButton::clicked, this, &TestsPane::remove);
    connect(open, &QuietButton::clicked, this, [this] {
        if (table_->currentItem() != nullptr)
            emit workspace_.placeWanted(placeOf(*table_->currentItem()));
    });
}

void TestsPane::showTests(const SharedTestContext& context)
{
    newest_ = context;
    if (const auto* editor = table_->findChild<QLineEdit*>();
        context == context_ || (editor != nullptr && editor->isVisible()))
        return;
    context_ = context;
    listSkills();
    fill();
}

void TestsPane::listSkills()
{
    const QVariant chosen = scope_->currentData();
    scope_->clear();
    scope_->addItem(tr("All skills"));
    for (std::size_t last = SIZE_MAX; const TriggerTestResult& result : context_->evals.results) {
        if (const Skill& skill = context_->skill(result.skill);
            std::exchange(last, result.skill) != result.skill)
            scope_->addItem(excerpt(skill.name, 32), toQString(skill.location.path));
    }
    scope_->setCurrentIndex(std::max(0, scope_->findData(chosen)));
}

void TestsPane::fill()
{
    constexpr int mostRows = 1000;
    const std::string scope = scope_->currentData().toString().toStdString();
    const std::vector<TriggerTestResult>& results = context_->evals.results;
    std::vector<std::size_t> shown;
    for (std::size_t number = 0; number < results.size(); ++number) {
        if (scope.empty() || context_->skill(results[number].skill).location.path == scope)
            shown.push_back(number);
    }
    const auto passes = [&](std::size_t number) { return results[number].passes(); };
    score_->setText(
        shown.empty()
            ? QString()
            : tr("%1 of %2 pass").arg(grouped(std::ranges::count_if(shown, passes)), grouped(shown.size())));
    // Rows keep their places while they are edited, unless there are too many to show them all.
    if (shown.size() > mostRows) {
        std::ranges::stable_sort(shown, {}, passes);
        shown.resize(mostRows);
    }

    const Colours& colours = Colours::current();
    refill(*table_, tr("None yet. Add requests that should, and should not, wake a skill."), [&] {
        for (const FileProblem& problem : context_->evals.problems) {
            QTreeWidgetItem* item = addTableRow(*table_, {toQString(nameOf(problem.path)), problem.message});
            item->setForeground(TestQuery, colours.errorText);
            setPlace(*item, {problem.path, Position{problem.line}});
        }
        for (const std::size_t number : shown) {
            const TriggerTestResult& result = results[number];
            QTreeWidgetItem* item = addTableRow(*table_, {excerpt(context_->skill(result.skill).name, 32),
                                                          result.query,
                                                          {},
                                                          result.outcome(*context_->snapshot->report)});
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setCheckState(TestShould, result.shouldTrigger ? Qt::Checked : Qt::Unchecked);
            item->setForeground(TestOutcome, result.passes() ? colours.goodText : colours.errorText);
            item->setData(0, resultRole, qulonglong{number});
            setPlace(*item, {result.path, Position{result.line}});
        }
    });
}

const TriggerTestResult* TestsPane::resultAt(const QTreeWidgetItem* item) const
{
    const QVariant number = item != nullptr ? item->data(0, resultRole) : QVariant();
    return number.isValid() ? &context_->evals.results[number.toULongLong()] : nullptr;
}

void TestsPane::takeEdit(const QTreeWidgetItem* item)
{
    if (const TriggerTestResult* result = resultAt(item))
        change(*result, TriggerTest{item->text(TestQuery), item->checkState(TestShould) == Qt::Checked});
}

void TestsPane::remove()
{
    if (const TriggerTestResult* result = resultAt(table_->currentItem()))
        change(*result, std::nullopt);
}

// Deferred, so that no message box opens while the table is committing an edit.
void TestsPane::change(const TriggerTestResult& old, const std::optional<TriggerTest>& test)
{
    QTimer::singleShot(0, this, [this, old, test] {
        const auto rewrite = [&](const std::string& text) { return withTestChanged(text, old, test); };
        const bool isMade = attempt(this, [&] {
            // If the file has unsaved edits, the change is made in the open document instead of on disk.
            if (Document* open = workspace_.documents().find(old.path); open != nullptr && open->isModified())
                return open->setText(rewrite(*open->text()));
            workspace_.apply(editEvalFile(workspace_.filesWithEdits(), old.path, rewrite),
                             test ? tr("Change a trigger test") : tr("Remove a trigger test"));
        });
        if (!isMade)
            fill();
    });
}

void TestsPane::add()
{
    const SharedTestContext context = context_;
    if (!context || context->snapshot->report->skills().empty())
        return tell(this, tr("There is no skill to test."));
    ChangeDialog dialog(this, workspace_, tr("Add a trigger test"), tr("Add"));
    const QLineEdit* query = dialog.addLine("query", tr("Request"), request_().simplified());
    QComboBox* skill = dialog.addChoice("skill", tr("Skill"));
    QComboBox* should = dialog.addChoice("should", tr("It should"));
    for (const Skill* known : context->snapshot->report->skills())
        skill->addItem(excerpt(known->name), toQString(known->location.path));
    const std::vector<SkillMatch> matches = context->matcher.run(query->text(), {}).matches;
    skill->setCurrentIndex(scope_->currentIndex() > 0 ? skill->findData(scope_->currentData())
                           : matches.empty()          ? 0
                                                      : static_cast<int>(matches.front().skill));
    should->addItems({tr("wake the skill"), tr("not wake the skill")});
    dialog.run([&] {
        return [context, number = static_cast<std::size_t>(skill->currentIndex()),
                test =
                    TriggerTest{query->text().trimmed(), should->currentIndex() == 0}](const FileTree& tree) {
            if (test.query.isEmpty())
                return Proposal{{}, tr("Type what a user would ask for.")};
            const auto add = [&](const std::string& text) { return withTestAdded(text, test); };
            return Proposal{editEvalFile(tree, evalFileOf(tree, context->skill(number).location), add), {}};
        };
    });
}

} // namespace widgets
