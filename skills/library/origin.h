#pragma once

#include "skills/authoring/bundled_files.h"

namespace skills {

struct FilePrint {
    std::string digest; // empty for a file that does not exist
    bool isExecutable = false;

    static FilePrint of(const std::optional<NewFile>& file);
};

/// Where an installed skill came from. It is kept among the user's own files: the skill stays as it was
/// shipped, and no folder that is opened can name an address to reach.
struct Origin {
    std::string folder; // where it is installed, with links resolved
    std::string source;
    std::string name;
    std::string pathInSource;                // of its folder
    std::map<std::string, FilePrint> prints; // of each file as it came

    static std::optional<Origin> of(const SkillLocation& skill);

    void notePrints(const std::vector<NewFile>& files);
    /// Adds the step that records it or, where there is no source, forgets an earlier one.
    void addRecord(ChangeSet& changes) const;
};

} // namespace skills
