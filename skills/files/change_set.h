#pragma once

#include "skills/files/paths.h"

namespace skills {

/// One file before and after. A side without contents is a file that does not exist.
struct Change {
    std::string path;
    std::optional<std::string> before;
    std::optional<std::string> after;
    std::string movedFrom; // where `before` lies, if not at `path`

    const std::string& source() const { return movedFrom.empty() ? path : movedFrom; }
    /// What it would do, as a heading.
    QString title() const;
    /// What applying it did, as a sentence.
    QString describe() const;
};

/// Changes to several files that happen together. It names the contents that it was made from.
class ChangeSet {
public:
    /// Does nothing if the two are equal.
    void edit(std::string path, std::optional<std::string> before, std::string after);
    void move(std::string from, std::string to, std::string before, std::string after);

    const std::vector<Change>& changes() const { return changes_; }
    bool isEmpty() const { return changes_.empty(); }
    ChangeSet inverse() const;

private:
    std::vector<Change> changes_;
};

/// Writes the changes if every file still is what they were made from. Throws Failure otherwise, or when a
/// write fails, after putting back what it had written.
void applyChanges(const ChangeSet& changes);

} // namespace skills
