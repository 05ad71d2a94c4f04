#pragma once

#include "skills/files/tree/file_tree.h"

#include <map>

namespace skills {

/// Whose an installed skill is.
enum class Scope { Personal, Project, Plugin, Managed };

/// "personal", for scripts.
std::string_view scopeId(Scope scope);
QString scopeTitle(Scope scope);

/// Where an agent is started: what decides which skills and settings it finds.
struct Installation {
    std::string project; // the working folder, as the user gave it
    std::string home;
    std::map<std::string, std::string> environment;

    /// Empty if it is not set.
    std::string variable(const std::string& name) const;
    /// The absolute folder that a variable names, or else this one below the home folder.
    std::string folderFrom(const std::string& variableName, std::string_view inHome) const;
    /// A path below /etc, or below SKILL_STUDIO_ETC where that stands in for it.
    std::string systemPath(std::string_view inEtc) const;

    std::string workingFolder() const { return absolutePath(project); }
    /// The working folder and, inside a repository, each folder above it up to the repository's root.
    std::vector<std::string> foldersUpToRepository(const FileTree& tree) const;

    bool operator==(const Installation&) const = default;
};

/// A project together with the user's home folder and environment.
Installation installationFor(const std::string& project);

} // namespace skills
