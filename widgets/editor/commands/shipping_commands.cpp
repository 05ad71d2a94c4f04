#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/sharing/update.h"
#include "widgets/controls/prompts.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/editor/commands/install_dialog.h"
#include "widgets/editor/commands/pack_dialog.h"
#include "widgets/views/change_dialog.h"
#include "widgets/views/waiting.h"

#include <QCheckBox>
#include <QMenu>

namespace widgets {

using namespace skills;

namespace {

void updateSkill(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    const std::optional<Origin> origin = Origin::of(skill);
    if (!origin)
        return tell(
            parent, Tr::tr("Where %1 came from is not known.").arg(toQString(skill.folderName)),
            Tr::tr("That is recorded when a skill is installed from a folder, an archive or a git URL."));
    const auto check = waitToMake<UpdateCheck>(parent, Tr::tr("Fetching %1…").arg(toQString(origin->source)),
                                               std::vector{skill});
    if (!check)
        return;
    ChangeDialog dialog(parent, workspace, Tr::tr("Update %1").arg(toQString(skill.folderName)),
                        Tr::tr("Update"));
    const QCheckBox* replaces =
        dialog.addTick(Tr::tr("Where both have changed a file, move mine to the trash"), false);
    dialog.run([&] {
        return [check, replaces = replaces->isChecked()](const OverlayTree& tree) {
            UpdateCheck::Outcome outcome = check->propose(replaces, tree.texts());
            if (!outcome.failures.isEmpty())
                throw Failure(outcome.failures.join('\n'));
            return std::move(outcome.proposal);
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
    addSkillCommand(*menus.skill, page, current, {Tr::tr("Pack…"), {}, runPackDialog, isSkill});
    addSkillCommand(*menus.skill, page, current, {Tr::tr("Install…"), {}, runInstallDialog, isSkill});
    addSkillCommand(*menus.skill, page, current, {Tr::tr("Check for Updates…"), {}, updateSkill, isSkill});
}

} // namespace widgets
