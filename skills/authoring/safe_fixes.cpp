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

ChangeSet safeFixes(const FileTree& tree, const LibraryReport& report,
                    const std::function<bool(std::size_t skill)>& isWanted)
{
    TextDrafts drafts(tree);
    std::vector<Change> steps;
    for (std::size_t skill = 0; skill < report.reports().size(); ++skill) {
        if (isWanted && !isWanted(skill))
            continue;
        for (const auto& fixed : fixedTexts(tree, report.reports()[skill], report.request()))
            drafts.edit(fixed.first, [&](const std::string&) { return *fixed.second; });
        for (const Finding& finding : report.findingsOf(skill)) {
            if (finding.fix && finding.fix->isSafe && finding.fix->step)
                steps.push_back(*finding.fix->step);
        }
    }
    ChangeSet changes = drafts.changes();
    std::ranges::for_each(steps, [&](const Change& step) { changes.add(step); });
    return changes;
}

} // namespace skills
