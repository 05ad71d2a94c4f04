// Which skills call or link to which. It is worked out on request, from their Markdown.

#pragma once

#include "skills/analysis/library_report.h"

namespace skills {

/// The skills that `skill` uses.
std::vector<std::size_t> skillsUsedBy(const FileTree& tree, const LibraryReport& report, std::size_t skill);
/// The skills that use `skill`.
std::vector<std::size_t> skillsUsing(const FileTree& tree, const LibraryReport& report, std::size_t skill);

} // namespace skills
