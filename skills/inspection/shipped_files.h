// The one rule on what leaves a skill's folder: in an archive, an install, an MCP answer or a model's read.
#pragma once

#include "skills/discovery/skill_location.h"
#include "skills/files/git/git_ignore.h"

namespace skills {

struct LeftOut {
    enum class Reason {
        VersionControl,
        InstalledCopy,
        LinkOutside,
        Credentials,
        GitIgnored,
        Generated,
        Tests
    };

    std::string name; // of a file or a whole folder, relative to the skill's
    Reason reason;

    bool canBeIncluded() const { return reason >= Reason::Credentials; }
    /// "token.json (git ignores it)".
    QString describe() const;
};

/// A sentence that names them, less version control; empty if there are none.
QString describeLeftOut(const std::vector<LeftOut>& leftOut);

struct ShippingOptions {
    bool keepsTests = true;
    /// Outside a repository too. What an archive holds was put there on purpose.
    bool obeysOwnIgnoreFile = true;
    /// Files and folders that go along on purpose. The rule still holds for what lies in such a folder.
    std::vector<std::string> included;
    /// Real paths that the skill is about to be copied to, and which must not be copied with it.
    std::vector<std::string> destinations;
};

/// Names are sorted, and relative to the skill's folder. A link within the library stands for a copy.
struct ShippedFiles {
    std::vector<std::string> files;
    std::vector<LeftOut> leftOut;
};

/// Throws Failure if a folder cannot be read, or the skill is past a limit.
ShippedFiles listShippedFiles(const FileTree& tree, const SkillLocation& skill,
                              const ShippingOptions& options);

} // namespace skills
