#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace skills {

/// One step on the disk.
struct Change {
    enum class Kind { Write, Move, Link, Unlink, SetMode, MakeFolder, RemoveEmptyFolder, Trash };

    Kind kind = Kind::Write;
    std::string path;
    std::string other; // where a move leads, or what a link holds
    /// Of a write. A side without contents is a file that does not exist.
    std::optional<std::string> before;
    std::optional<std::string> after;
    bool isExecutable = false; // the mode that is set, or that of a file which is created or removed

    /// What it would do, as a heading.
    QString title() const;
    /// What applying it did, as a sentence.
    QString describe() const;
};

/// Steps that happen together, in order. It names the contents that it was made from.
class ChangeSet {
public:
    /// Does nothing if the two are equal.
    void edit(std::string path, std::optional<std::string> before, std::string after);
    void create(std::string path, std::string bytes, bool isExecutable = false);
    /// A file, a link or a whole folder.
    void move(std::string from, std::string to);
    void link(std::string path, std::string target);
    void unlink(std::string path, std::string target);
    void setExecutable(std::string path, bool isExecutable);
    void trash(std::string path);
    void add(Change change) { changes_.push_back(std::move(change)); }

    const std::vector<Change>& changes() const { return changes_; }
    bool isEmpty() const { return changes_.empty(); }
    /// Where a file lies once the moves are made.
    std::string destinationOf(std::string path) const;

private:
    std::vector<Change> changes_;
};

} // namespace skills
