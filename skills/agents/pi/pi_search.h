#pragma once

// How Pi finds the skill files in one folder.

#include "skills/agents/installed_skills.h"

namespace skills {

/// A file that Pi has come across, before any clash of names.
struct PiFile {
    std::string root; // absolute
    std::string file; // below it
    Scope scope = Scope::Project;
    InstalledPlugin package;
    bool isEnabled = true;

    std::string path() const { return joinPath(root, file); }
};

/// Where a Markdown file of any name is a skill, unless a SKILL.md lies beside or above it.
enum class PiLooseFiles { AtTop, BelowTop };

SearchRules piSearchRules();

std::vector<PiFile> piFilesIn(const FileTree& tree, const std::string& folder, PiLooseFiles looseFiles);
/// For paths that a setting or a manifest lists, which may be files or folders.
std::vector<PiFile> piFilesAt(const FileTree& tree, const std::vector<std::string>& paths);

} // namespace skills
