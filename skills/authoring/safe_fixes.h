#pragma once

#include "skills/analysis/library_report.h"
#include "skills/files/changes/proposal.h"

namespace skills {

/// Every fix that surely keeps what the author meant, repeated until none is left: in the wanted skills, or
/// else in the project's own. The remark names the files
/// that lie outside the library's boundary.
Proposal proposeSafeFixes(const FileTree& tree, const LibraryReport& report,
                          const std::function<bool(std::size_t skill)>& isWanted = {});

} // namespace skills
