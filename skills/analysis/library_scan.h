#pragma once

#include "skills/analysis/library_report.h"

namespace skills {

/// Called for each finished skill, from any thread but never concurrently. Returning false stops the scan.
using ScanObserver = std::function<bool(const SharedSkillReport&)>;

/// Finds the skills under the request's roots and analyses them on all cores, while the search goes on.
LibraryReport scanLibrary(const FileTree& tree, AnalysisRequest request, const ScanObserver& observer = {});

} // namespace skills
