#include "skills/authoring/safe_fixes.h"

#include "skills/files/overlay_tree.h"

namespace skills {
namespace {

OverlayTree::Texts fixedTexts(const FileTree& tree, SharedSkillReport report, const AnalysisRequest& request)
{
    constexpr int mostRounds = 32;
    OverlayTree::Texts texts;
    for (int round = 0; round < mostRounds; ++round) {
        std::map<std::string, TextEdits> edits;
        for (const Finding& finding : report->findings) {
            if (finding.fix && finding.fix->isSafe)
                std::ranges::copy(finding.fix->edits, std::back_inserter(edits[finding.path]));
        }
        if (edits.empty())
            break;
        for (const auto& [path, fileEdits] : edits)
            texts[path] = std::make_shared<const std::string>(applyEdits(OverlayTree(tree, texts).read(path).bytes, fileEdits));
        report = analyseSkill(OverlayTree(tree, texts), report->skill.location, request);
    }
    return texts;
}

} // namespace

ChangeSet safeFixes(const FileTree& tree, const LibraryReport& report)
{
    ChangeSet changes;
    std::unordered_set<std::string> written;
    for (const SharedSkillReport& skill : report.reports()) {
        const SkillLocation& location = skill->skill.location;
        OverlayTree::Texts texts = fixedTexts(tree, skill, report.request());
        if (location.kind == SkillLocation::Kind::Misnamed && equalIgnoringAsciiCase(nameOf(location.path), skillFileName)) {
            changes.move(location.path, location.pathOf(skillFileName), tree.read(location.path).bytes,
                         OverlayTree(tree, texts).read(location.path).bytes);
            texts.erase(location.path);
        }
        for (const auto& [path, text] : texts) {
            // Two skills may link to one file.
            if (written.insert(tree.realPath(path)).second)
                changes.edit(path, tree.read(path).bytes, *text);
        }
    }
    return changes;
}

} // namespace skills
