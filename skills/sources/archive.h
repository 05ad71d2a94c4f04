#pragma once

#include "skills/files/tree/new_file.h"

namespace skills {

/// A zip whose bytes depend only on the files' names, contents and modes.
std::string zipOf(const std::vector<NewFile>& files);

/// All files of a zip, in memory. Throws Failure if it is broken or past a limit, or if an entry is a link or
/// would leave its folder.
std::vector<NewFile> readZip(const std::string& path);

} // namespace skills
