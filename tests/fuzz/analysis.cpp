// Input: the files of a skill and its policy. Every agent reads it, every rule runs, and the fixes settle.

#include "skills/authoring/safe_fixes.h"
#include "tests/fuzz/target.h"
#include "tests/support/memory_tree.h"

namespace tests {
namespace {

using namespace skills;

/// Without the scan's threads, which would make coverage differ from run to run.
LibraryReport analyseAll(const MemoryTree& tree)
{
    AnalysisRequest request{.roots = {"/library"},
                            .lint = LintOptions{.keepsTargets = true},
                            .costings = {{allAgents().front()}},
                            .keepsFrontmatter = true,
                            .makesProfiles = true};
    request.lint->targets.agents.assign(allAgents().begin(), allAgents().end());
    for (const Validator& validator : allValidators())
        request.lint->targets.add(validator.id);
    std::vector<SharedSkillReport> reports;
    DiscoveryResult discovery = discoverSkills(tree, {request.roots}, [&](const SkillLocation& location) {
        reports.push_back(analyseSkill(tree, location, request));
        return true;
    });
    return {tree, request, std::move(reports), std::move(discovery)};
}

void fuzzAnalysis(std::string_view input)
{
    constexpr std::array names{
        "notes/SKILL.md",       "notes/agents/openai.yaml", "notes/references/guide.md",
        "notes/scripts/run.sh", "notes/scripts/run.py",     ".skill-studio.yaml"};
    const std::vector<std::string> parts = partsOf(input, names.size());
    MemoryTree tree;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i == 0 || !parts[i].empty())
            tree.files[joinPath("/library", names.at(i))] = parts[i];
    }

    const LibraryReport report = analyseAll(tree);
    for (const Finding& finding : report.allFindings()) {
        const std::size_t size = toValidUtf8(tree.read(finding.path).bytes).size();
        require(finding.span.begin <= finding.span.end && finding.span.end <= size,
                "a finding lies in its file", finding.rule->id);
        for (const TextEdit& edit : finding.fix ? finding.fix->edits : TextEdits())
            require(edit.span.begin <= edit.span.end && edit.span.end <= size, "a fix lies in its file",
                    finding.rule->id);
    }

    const auto applyFixes = [&](const LibraryReport& found) {
        const ChangeSet fixes = proposeSafeFixes(tree, found).changes;
        return std::ranges::count_if(fixes.changes(), [&](const Change& change) {
            if (change.after)
                tree.files[change.path] = *change.after;
            return change.after.has_value();
        });
    };
    if (applyFixes(report) > 0)
        require(applyFixes(analyseAll(tree)) == 0, "fixes settle", tree.files["/library/notes/SKILL.md"]);
}

FUZZ_TARGET(fuzzAnalysis)

} // namespace
} // namespace tests
