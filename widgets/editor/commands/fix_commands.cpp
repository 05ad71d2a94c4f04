#include "skills/discovery/skill_boundary.h"
#include "skills/files/tree/disk_tree.h"
#include "widgets/controls/prompts.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/views/change_dialog.h"

namespace widgets {

using namespace skills;

void applyFix(QWidget* parent, Workspace& workspace, const Finding& finding)
{
    const auto skill = workspace.ownerOf(finding.path);
    if (!skill || !workspace.snapshot())
        return;
    if (const QString reason = workspace.whyReadOnly(finding.path); !reason.isEmpty())
        return tell(parent, reason);
    if (finding.fix && finding.fix->step) {
        Proposal proposal;
        proposal.changes.addBoundary(boundaryOf(DiskTree(), workspace.skills()[*skill]->skill.location));
        proposal.changes.add(*finding.fix->step);
        ChangeDialog(parent, workspace, finding.fix->title, finding.fix->title).run(proposal);
        return;
    }
    emit workspace.placeWanted({finding.path});
    Document& document = workspace.openFile(finding.path);
    // The remedy is worked out anew, since its offsets hold only for the very text that it was made from.
    OverlayTree::Texts texts = workspace.documents().unsavedTexts();
    texts[document.path()] = document.text();
    const DiskTree disk;
    const SharedSkillReport fresh =
        analyseSkill(OverlayTree(disk, texts), workspace.skills()[*skill]->skill.location,
                     {.lint = workspace.snapshot()->report->request().lint});
    const auto same = std::ranges::find_if(fresh->findings, [&](const Finding& other) {
        return other.fix && other.rule == finding.rule && other.path == finding.path &&
               other.position == finding.position;
    });
    if (same != fresh->findings.end())
        document.setText(applyEdits(*document.text(), same->fix.value().edits));
}

} // namespace widgets
