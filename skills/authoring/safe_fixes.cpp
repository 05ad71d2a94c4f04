#include "skills/authoring/safe_fixes.h"

#include "skills/files/overlay_tree.h"
#include "skills/files/text_drafts.h"

namespace skills {
namespace {

OverlayTree::Texts fixedTexts(const FileTree& tree, SharedSkillReport report, const AnalysisRequest& request)
{
    constexpr int mostRounds = 32;
    OverlayTree::Texts texts;
    for (int round = 0; round < mostRounds; ++round) {
        std::map<std::string, TextEdits> edits;
        for (const Finding& finding : report->findings) {
            if (finding.fix && finding.fix->isSafe && !finding.fix->edits.empty())
                std::ranges::copy(finding.fix->edits, std::back_inserter(edits[finding.path]));
        }
        if (edits.empty())
            break;
        for (const auto& [path, fileEdits] : edits)
            texts[path] = std::make_shared<const std::string>(
                applyEdits(OverlayTree(tree, texts).read(path).bytes, fileEdits));
        report = analyseSkill(OverlayTree(tree, texts), report->skill.location, request);
    }
    return texts;
}

} // namespace

ChangeSet safeFixes(const FileTree& tree, const LibraryReport& report)
{
    TextDrafts drafts(tree);
    for (const SharedSkillReport& skill : report.reports()) {
        for (const auto& fixed : fixedTexts(tree, skill, report.request()))
            drafts.edit(fixed.first, [&](const std::string&) { return *fixed.second; });
    }
    ChangeSet changes = drafts.changes();
    for (const Finding& finding : report.allFindings()) {
        if (finding.fix && finding.fix->isSafe && finding.fix->step)
            changes.add(*finding.fix->step);
    }
    return changes;
}

} // namespace skills
