#pragma once

#include "skills/discovery/skill_location.h"
#include "skills/files/changes/change_set.h"

namespace skills {

struct FileDigest {
    std::string digest; // empty for a file that does not exist
    bool isExecutable = false;

    static FileDigest of(const std::optional<NewFile>& file);
};

/// Where an installed skill came from. It is kept among the user's own files: the skill stays as it was
/// shipped, and no folder that is opened can name an address to reach.
struct Origin {
    std::string folder; // where it is installed, with links resolved
    std::string source;
    std::string name;
    std::string pathInSource;                  // of its folder
    std::map<std::string, FileDigest> digests; // of each file as it came
    /// The digests that each file had in earlier versions, by which a copy that git has reset is known.
    std::map<std::string, std::set<std::string>> earlier;
    std::string renamedTo;             // by the user; updates keep that name
    std::vector<std::string> included; // on purpose, though they would be left out

    static std::optional<Origin> of(const SkillLocation& skill);
    static std::optional<Origin> at(const std::string& realFolder);

    /// The present digests become earlier ones.
    void noteDigests(const std::vector<NewFile>& files);
    /// Adds the step that records it or, where there is no source, forgets an earlier one. Returns a sentence
    /// if the record cannot be written, which is no reason to refuse the change.
    QString addRecord(ChangeSet& changes) const;
};

} // namespace skills
