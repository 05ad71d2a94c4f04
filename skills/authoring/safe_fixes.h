#pragma once

#include "skills/analysis/library_report.h"
#include "skills/files/change_set.h"

namespace skills {

/// Every fix that surely keeps what the author meant, made again and again until none is left.
ChangeSet safeFixes(const FileTree& tree, const LibraryReport& report,
                    const std::function<bool(std::size_t skill)>& isWanted = {});

} // namespace skills
