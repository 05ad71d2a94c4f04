#include "skills/analysis/skill_uses.h"
#include "skills/authoring/scaffold.h"
#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/files/atomic_write.h"
#include "skills/shipping/archive.h"
#include "skills/shipping/install.h"
#include "skills/shipping/pack.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/theme/prompts.h"
#include "widgets/views/agent_ticks.h"
#include "widgets/views/change_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>

namespace widgets {

using namespace skills;

namespace {

void packSkill(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    const auto report = workspace.snapshot()->report;
    const OverlayTree tree = workspace.filesWithEdits();
    Shipment shipment;
    if (!attempt(parent, [&] { shipment = gatherShipment(tree, skill, Evals::LeftOut); }))
        return;
    QStringList cautions;
    if (!shipment.leftOut.isEmpty())
        cautions << Tr::tr("Left out: %1.").arg(shipment.leftOut.join(", "));
    for (const Finding& finding : uploadFindings(tree, skill))
        cautions << workspace.source().shortened(finding.message);
    for (const std::size_t used : skillsUsedBy(tree, *report, report->numberOf(skill.path).value_or(0)))
        cautions << Tr::tr("It uses %1, which the archive does not hold.")
                        .arg(excerpt(report->skills()[used]->name));
    if (!cautions.isEmpty() &&
        ask(parent, Tr::tr("Pack it as it is?"), cautions.mid(0, 6).join('\n'), {Tr::tr("Pack")}) != 0)
        return;
    const QString path = QFileDialog::getSaveFileName(
        parent, Tr::tr("Pack the skill"), QDir::home().filePath(toQString(skill.folderName) + ".skill"));
    if (path.isEmpty())
        return;
    attempt(parent, [&] {
        writeAtomically(path.toStdString(), zipOf(underOneFolder(std::move(shipment.files), skill)));
    });
}

void installSkill(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    const auto report = workspace.snapshot()->report;
    ChangeDialog dialog(parent, workspace, Tr::tr("Install %1").arg(toQString(skill.folderName)),
                        Tr::tr("Install"));
    const AgentTicks agents(dialog);
    QComboBox* where = dialog.addChoice("where", Tr::tr("Where"));
    where->addItem(Tr::tr("In my home, for every project"), QDir::homePath());
    where->addItem(Tr::tr("In the project %1").arg(QDir(workspace.source().project()).dirName()),
                   workspace.source().project());
    const QCheckBox* links =
        dialog.addTick(Tr::tr("Link to this folder, so that edits take effect at once"), false);
    const QCheckBox* replaces = dialog.addTick(Tr::tr("Move a skill of the same name to the trash"), false);
    dialog.run([&] {
        const InstallPlan wanted{
            {report->numberOf(skill.path).value_or(0)}, {}, links->isChecked(), replaces->isChecked()};
        return
            [report, wanted, agents = agents.ticked(), base = where->currentData().toString().toStdString(),
             scope = where->currentIndex() == 0 ? SkillsFolder::Scope::Personal
                                                : SkillsFolder::Scope::Project](const FileTree& tree) {
                if (agents.empty())
                    throw Failure(Tr::tr("Tick at least one agent."));
                InstallPlan plan = wanted;
                plan.folders = skillsFoldersFor(tree, agents, base, scope);
                return proposeInstall(tree, *report, plan);
            };
    });
}

} // namespace

void addShippingCommands(const Menus& menus, Page& page, CurrentFile& current)
{
    const auto isSkill = [](const SkillLocation& location) {
        return location.kind == SkillLocation::Kind::Skill;
    };
    menus.skill->addSeparator();
    addSkillCommand(*menus.skill, page, current, {Tr::tr("Pack…"), {}, packSkill, isSkill});
    addSkillCommand(*menus.skill, page, current, {Tr::tr("Install…"), {}, installSkill, isSkill});
}

} // namespace widgets
