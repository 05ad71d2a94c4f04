#pragma once

#include "skills/analysis/library_report.h"

namespace skills {

/// Told of each skill as it is done, from any thread but one at a time. False stops the scan.
using ScanObserver = std::function<bool(const SharedSkillReport&)>;

/// Finds the skills under the request's roots and analyses them on all cores, while the search goes on.
LibraryReport scanLibrary(const FileTree& tree, AnalysisRequest request, const ScanObserver& observer = {});

} // namespace skills
