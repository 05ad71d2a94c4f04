#include "skills/review/earlier_library.h"

#include "skills/analysis/library_scan.h"
#include "skills/base/failure.h"
#include "skills/base/hidden_text.h"
#include "skills/base/tr.h"
#include "skills/files/changes/change_diff.h"
#include "skills/files/git/earlier_tree.h"
#include "skills/files/tree/overlay_tree.h"
#include "skills/policy/policy_finder.h"

#include <set>

namespace skills {
namespace {

class UnderEarlierPolicy : public OverlayTree {
public:
    UnderEarlierPolicy(const FileTree& present, const FileTree& earlier)
        : OverlayTree(present, {}), earlier_(earlier)
    {
    }

    FileEntry entry(const std::string& path) const override
    {
        return nameOf(path) == policyFileName ? earlier_.entry(path) : OverlayTree::entry(path);
    }
    FileContents read(const std::string& path) const override
    {
        return nameOf(path) == policyFileName ? earlier_.read(path) : OverlayTree::read(path);
    }

private:
    const FileTree& earlier_;
};

std::unique_ptr<FileTree> openBase(const AnalysisRequest& request, const std::string& base)
{
    if (request.roots.empty())
        throw Failure(Tr::tr("There is no folder to compare."));
    return openEarlierTree(request.installation ? std::vector{request.installation->project} : request.roots,
                           base);
}

LibraryReport scanEarlier(const FileTree& earlier, AnalysisRequest request)
{
    request.rosters = request.agents();
    request.makesProfiles = true;
    std::erase_if(request.roots, [&](const std::string& root) { return !earlier.entry(root).exists(); });
    return scanLibrary(earlier, request);
}

} // namespace

EarlierLibrary::EarlierLibrary(std::string base, const LibraryReport& present)
    : base_(std::move(base)), tree_(openBase(present.request(), base_)),
      report_(scanEarlier(*tree_, present.request()))
{
}

std::vector<std::pair<std::string, std::string>>
EarlierLibrary::policyDiffs(const FileTree& present, const LibraryReport& report) const
{
    std::set<std::string> paths;
    for (const LibraryReport* side : {&report, &report_}) {
        for (const auto& [path, policy] : side->discovery().policies)
            paths.insert(path);
    }
    // A new root was not scanned in the earlier state, but a policy above it may have existed, so look it up.
    PolicyFinder above(*tree_, report.request().untrusted);
    for (const std::string& root : report.request().roots) {
        if (!tree_->entry(root).exists())
            above.policyFor(absolutePath(root));
    }
    for (const auto& policy : above.found()) {
        if (!present.entry(policy->path).exists())
            paths.insert(policy->path);
    }

    std::vector<std::pair<std::string, std::string>> diffs;
    for (const std::string& path : paths) {
        const std::string diff =
            hunksOf({.before = tree_->read(path).bytes, .after = present.read(path).bytes});
        if (!diff.empty() || tree_->entry(path).exists() != present.entry(path).exists())
            diffs.emplace_back(path, withHiddenTextShown(diff));
    }
    return diffs;
}

LibraryReport EarlierLibrary::judge(const FileTree& present, const AnalysisRequest& request) const
{
    return scanLibrary(UnderEarlierPolicy(present, *tree_), request);
}

} // namespace skills
