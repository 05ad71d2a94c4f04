#include "widgets/editor/commands/install_dialog.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/sharing/install.h"
#include "widgets/editor/commands/include_ticks.h"
#include "widgets/views/agent_ticks.h"
#include "widgets/views/change_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QSettings>

namespace widgets {
namespace {

using namespace skills;

constexpr int homeItem = 0;
constexpr const char* addedFoldersKey = "install/folders";

/// The agents' folders, those that the user has added, and an item that adds another.
QComboBox* addInstallPlaces(ChangeDialog& dialog, const LibrarySource& source)
{
    QComboBox* where = dialog.addChoice("where", Tr::tr("Where"));
    where->addItem(Tr::tr("In my home, for every project"));
    where->addItem(Tr::tr("In the project %1").arg(QDir(source.project()).dirName()));
    for (const OtherPlace& place : otherPlaces()) {
        const QString folder = toQString(place.folder);
        where->addItem(Tr::tr("For %1, in my home").arg(place.title), QDir::home().filePath(folder));
        where->addItem(Tr::tr("For %1, in the project %2").arg(place.title, QDir(source.project()).dirName()),
                       QDir(source.project()).filePath(folder));
    }
    for (const QString& folder : QSettings().value(addedFoldersKey).toStringList())
        where->addItem(Tr::tr("In %1").arg(folder), folder);
    where->addItem(Tr::tr("In another folder…"));
    QObject::connect(where, &QComboBox::activated, &dialog, [&dialog, where](int item) {
        if (item + 1 < where->count())
            return;
        const QString folder = QFileDialog::getExistingDirectory(
            &dialog, Tr::tr("Choose a folder for skills"), QDir::homePath());
        if (!folder.isEmpty() && where->findData(folder) < 0) {
            where->insertItem(item, Tr::tr("In %1").arg(folder), folder);
            QSettings settings;
            settings.setValue(addedFoldersKey, settings.value(addedFoldersKey).toStringList() << folder);
        }
        where->setCurrentIndex(folder.isEmpty() ? homeItem : where->findData(folder));
        dialog.proposeAgain();
    });
    return where;
}

QListWidget* listSkillsOf(const FetchedSource* source, const LibraryReport& report,
                          const SkillLocation& chosen)
{
    auto* list = new QListWidget;
    list->setObjectName("installed");
    list->setFixedHeight(4 * (list->fontMetrics().height() + 8));
    for (std::size_t number = 0; number < report.skills().size(); ++number) {
        const SkillLocation& own = report.skills()[number]->location;
        const bool isChosen = own.path == chosen.path;
        if (!isChosen && (source == nullptr || !isWithin(own.path, source->folder()) ||
                          own.kind != SkillLocation::Kind::Skill))
            continue;
        auto* item = new QListWidgetItem(excerpt(report.skills()[number]->name));
        item->setData(Qt::UserRole, QByteArray::fromStdString(own.path));
        item->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
        list->insertItem(isChosen ? 0 : list->count(), item);
    }
    return list;
}

} // namespace

void runInstallDialog(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    const auto report = workspace.snapshot()->report;
    const auto source = workspace.source().fetchedAt(skill.path);
    ChangeDialog dialog(parent, workspace,
                        source ? Tr::tr("Install from %1").arg(source->title())
                               : Tr::tr("Install %1").arg(toQString(skill.folderName)),
                        Tr::tr("Install"));
    const std::unique_ptr<QListWidget> list(listSkillsOf(source.get(), *report, skill));
    if (list->count() > 1)
        dialog.addInput(Tr::tr("Skills"), list.get());
    QObject::connect(list.get(), &QListWidget::itemChanged, &dialog, &ChangeDialog::proposeAgain);
    const AgentTicks agents(dialog);
    const QComboBox* where = addInstallPlaces(dialog, workspace.source());
    const QCheckBox* links =
        source ? nullptr
               : dialog.addTick(Tr::tr("Link to this folder, so that edits take effect at once"), false);
    const QCheckBox* replaces = dialog.addTick(Tr::tr("Move a skill of the same name to the trash"), false);

    const IncludeTicks included(dialog, skill, {});

    dialog.run([&] {
        InstallPlan plan{.source = source,
                         .included = included.ticked(),
                         .agents = Targets{agents.ticked()}.ids(),
                         .project = workspace.source().project().toStdString(),
                         .isPersonal = where->currentIndex() == homeItem,
                         .into = where->currentData().toString().toStdString(),
                         .links = links != nullptr && links->isChecked(),
                         .replaces = replaces->isChecked()};
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                plan.skills.push_back(list->item(row)->data(Qt::UserRole).toByteArray().toStdString());
        }
        return [plan, root = skill.root](const OverlayTree& tree) mutable {
            if (plan.skills.empty())
                throw Failure(Tr::tr("Tick at least one skill."));
            if (plan.agents.empty() && plan.into.empty())
                throw Failure(Tr::tr("Tick at least one agent."));
            if (!plan.source)
                plan.source = std::make_shared<const FetchedSource>(root, Timeout());
            return proposeInstall(plan, tree.texts());
        };
    });
}

} // namespace widgets
