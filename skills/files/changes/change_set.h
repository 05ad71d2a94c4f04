#pragma once

#include "skills/files/tree/new_file.h"

#include <optional>
#include <set>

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
    bool isPrivate = false;    // of such a file too

    /// What it would do, as a heading.
    QString title() const;
    /// What applying it did, as a sentence.
    QString describe() const;
    /// Whether it is to one of the studio's own stored files, which previews leave out.
    bool isBookkeeping() const;
};

/// Where a change on behalf of a skill may write: below `root`, less what git ignores and other repositories.
struct Boundary {
    std::string root;
    std::string skill; // its folder, or its one file; it may be written even if git ignores it

    auto operator<=>(const Boundary&) const = default;
};

/// Steps that happen together, in order. It names the contents that it was made from. Each step must lie
/// within one of its boundaries or its named targets, or the set is refused.
class ChangeSet {
public:
    /// Does nothing if the two are equal.
    void edit(std::string path, std::optional<std::string> before, std::string after);
    void create(std::string_view folder, NewFile file);
    /// A file, a link or a whole folder.
    void move(std::string from, std::string to);
    void link(std::string path, std::string target);
    void unlink(std::string path, std::string target);
    void setExecutable(std::string path, bool isExecutable);
    void trash(std::string path);
    void add(Change change) { changes_.push_back(std::move(change)); }
    /// Its steps, boundaries and targets.
    void append(const ChangeSet& other);

    void addBoundary(Boundary boundary) { boundaries_.insert(std::move(boundary)); }
    /// A file or folder that the user, or an agent's own layout, names outright. No boundary holds for it.
    void nameTarget(std::string_view path) { targets_.insert(absolutePath(path)); }

    const std::vector<Change>& changes() const { return changes_; }
    const std::set<Boundary>& boundaries() const { return boundaries_; }
    const std::set<std::string>& targets() const { return targets_; }
    /// The same boundaries and targets, with no steps.
    ChangeSet withoutSteps() const;
    /// Whether it leaves the user's files as they are.
    bool isEmpty() const { return std::ranges::all_of(changes_, &Change::isBookkeeping); }
    /// Where a file lies once the moves are made.
    std::string destinationOf(std::string path) const;

private:
    std::vector<Change> changes_;
    std::set<Boundary> boundaries_;
    std::set<std::string> targets_;
};

} // namespace skills
