#include "skills/analysis/library_scan.h"

#include "skills/analysis/work_queue.h"
#include "skills/base/interruption.h"
#include "skills/base/tr.h"
#include "skills/discovery/agent_use.h"
#include "skills/files/tree/disk_tree.h"

#include <QThread>

#include <atomic>
#include <mutex>

namespace skills {

namespace {

/// A tree in which every read fails. A skill that cannot be analysed is read through it, and so is reported
/// as unreadable.
class UnreadableTree : public DiskTree {
public:
    explicit UnreadableTree(QString reason) : reason_(std::move(reason)) {}

    FileContents read(const std::string& /*path*/) const override { return {.error = reason_}; }

private:
    QString reason_;
};

} // namespace

LibraryReport scanLibrary(const FileTree& tree, AnalysisRequest request, const ScanObserver& observer)
{
    if (request.lint)
        request.lint = request.lint->under(*request.policy(tree));
    DiscoveryRequest search{request.roots, request.untrusted};
    if (request.installation) {
        search.installations = findInstallations(tree, request.agents(), *request.installation);
        search.roots = foldersToSearch(tree, search.installations, *request.installation);
        if (request.searchesProject)
            search.roots.push_back(request.installation->project);
        search.roots.insert(search.roots.end(), request.untrusted.begin(), request.untrusted.end());
        request.roots = search.roots;
    }
    std::vector<SharedSkillReport> reports;
    std::mutex mutex;
    std::atomic<bool> stopped = false;
    const auto analyse = [&](const SkillLocation& location) {
        if (stopped || isInterrupted())
            return;
        SharedSkillReport report;
        try {
            report = analyseSkill(tree, location, request);
        } catch (const std::bad_alloc&) {
            report = analyseSkill(UnreadableTree(Tr::tr("there is not enough memory")), location, request);
        } catch (const std::exception& error) {
            report = analyseSkill(UnreadableTree(Tr::tr("its analysis failed (%1)").arg(error.what())),
                                  location, request);
        }
        const std::scoped_lock lock(mutex);
        if (observer && !observer(report))
            stopped = true;
        reports.push_back(std::move(report));
    };

    WorkQueue<SkillLocation> queue(static_cast<std::size_t>(QThread::idealThreadCount()), analyse);
    std::vector<std::string> ignored;
    AgentUse agentUse(tree, request.installation, search.installations);
    DiscoveryResult discovery = discoverSkills(tree, std::move(search), [&](SkillLocation location) {
        if (request.lint)
            agentUse.describe(location);
        if (location.policy->ignores(location.absoluteFile))
            ignored.push_back(location.path);
        else
            queue.add(std::move(location));
        return !stopped;
    });
    discovery.ignored = std::move(ignored);
    queue.finish();
    stopIfInterrupted();
    return {tree, request, std::move(reports), std::move(discovery)};
}

} // namespace skills
