#include "skills/authoring/safe_fixes.h"

#include "skills/discovery/skill_boundary.h"
#include "skills/files/changes/text_drafts.h"
#include "skills/files/tree/read_once_tree.h"

namespace skills {
namespace {

OverlayTree::Texts fixedTexts(const FileTree& tree, const SkillLocation& skill,
                              const AnalysisRequest& request)
{
    constexpr int mostRounds = 32;
    OverlayTree::Texts texts;
    for (int round = 0; round < mostRounds; ++round) {
        const SharedSkillReport report = analyseSkill(OverlayTree(tree, texts), skill, request);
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
    }
    return texts;
}

} // namespace

Proposal proposeSafeFixes(const FileTree& tree, const LibraryReport& report,
                          const std::function<bool(std::size_t skill)>& isWanted)
{
    // The files may have changed since the report, so the fixes are worked out anew.
    const ReadOnceTree files(tree);
    TextDrafts drafts(files);
    ChangeSet steps;
    const auto isSafe = [](const Finding& finding) { return finding.fix && finding.fix->isSafe; };
    for (std::size_t skill = 0; skill < report.reports().size(); ++skill) {
        const std::vector<Finding> findings = report.findingsOf(skill);
        const SkillLocation& location = report.skills()[skill]->location;
        if (std::ranges::none_of(findings, isSafe) ||
            !(isWanted ? isWanted(skill) : report.isProjects(location)))
            continue;
        steps.addBoundary(boundaryInLibrary(tree, location));
        for (const auto& fixed : fixedTexts(files, location, {.lint = report.request().lint}))
            drafts.edit(fixed.first, [&](const std::string&) { return *fixed.second; });
        for (const Finding& finding : findings) {
            if (finding.fix && finding.fix->isSafe && finding.fix->step)
                steps.add(*finding.fix->step);
        }
    }
    ChangeSet changes = drafts.changes();
    changes.append(steps);
    return withinBoundaries(tree, {changes, {}});
}

} // namespace skills
