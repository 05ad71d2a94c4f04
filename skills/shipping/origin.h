#pragma once

#include "skills/authoring/bundled_files.h"

namespace skills {

/// Where an installed skill came from. It is kept among the user's own files: the skill stays as it was
/// shipped, and no folder that is opened can name an address to reach.
struct Origin {
    std::string folder; // where it is installed
    std::string source;
    std::string name;
    std::string pathInSource;                  // of its folder
    std::map<std::string, std::string> prints; // of each file as it came

    static std::optional<Origin> of(const SkillLocation& skill);
    static std::string printOf(const NewFile& file);

    void notePrints(const std::vector<NewFile>& files);
    /// Throws Failure.
    void remember() const;
};

} // namespace skills
