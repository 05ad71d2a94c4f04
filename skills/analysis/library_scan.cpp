#include "skills/analysis/library_scan.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace skills {

LibraryReport scanLibrary(const FileTree& tree, const AnalysisRequest& request, const ScanObserver& observer)
{
    std::vector<SharedSkillReport> reports;
    std::mutex mutex;
    std::atomic<bool> stopped = false;
    const auto analyse = [&](const SkillLocation& location) {
        if (stopped)
            return;
        SharedSkillReport report = analyseSkill(tree, location, request);
        const std::scoped_lock lock(mutex);
        if (observer && !observer(report))
            stopped = true;
        reports.push_back(std::move(report));
    };

    QThreadPool pool;
    DiscoveryResult discovery = discoverSkills(tree, request.roots, [&](SkillLocation location) {
        pool.start([&analyse, location = std::move(location)] { analyse(location); });
        return !stopped;
    });
    pool.waitForDone();
    return {tree, request, std::move(reports), std::move(discovery)};
}

} // namespace skills
