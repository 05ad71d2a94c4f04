#include "skills/analysis/skill_uses.h"
#include "skills/document/tr.h"
#include "skills/files/atomic_write.h"
#include "skills/shipping/archive.h"
#include "skills/shipping/pack.h"
#include "skills/shipping/update.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/editor/commands/install_dialog.h"
#include "widgets/theme/prompts.h"
#include "widgets/views/waiting.h"

#include <QCheckBox>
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
    QStringList uses;
    for (const std::size_t used : skillsUsedBy(tree, *report, report->numberOf(skill.path).value_or(0)))
        uses << excerpt(report->skills()[used]->name);
    QStringList cautions = describeOmissions(shipment, uses);
    for (const Finding& finding : uploadFindings(tree, skill))
        cautions << workspace.source().shortened(finding.message);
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

void updateSkill(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    const std::optional<Origin> origin = Origin::of(skill);
    if (!origin)
        return tell(
            parent, Tr::tr("Where %1 came from is not known.").arg(toQString(skill.folderName)),
            Tr::tr("That is recorded when a skill is installed from a folder, an archive or a git URL."));
    const auto source = waitToMake<FetchedSource>(
        parent, Tr::tr("Fetching %1…").arg(toQString(origin->source)), origin->source);
    if (!source)
        return;
    DeliveryDialog dialog(parent, workspace, Tr::tr("Update %1").arg(toQString(skill.folderName)),
                          Tr::tr("Update"));
    const QCheckBox* replaces =
        dialog.addTick(Tr::tr("Where both have changed a file, move mine to the trash"), false);
    dialog.deliver([&] {
        return [origin = *origin, source, replaces = replaces->isChecked()](const FileTree& tree) {
            return proposeUpdate(tree, origin, *source, replaces);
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
    addSkillCommand(*menus.skill, page, current, {Tr::tr("Install…"), {}, runInstallDialog, isSkill});
    addSkillCommand(*menus.skill, page, current, {Tr::tr("Check for Updates…"), {}, updateSkill, isSkill});
}

} // namespace widgets
