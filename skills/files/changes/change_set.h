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
    /// The contents before and after a write. No value means that the file does not exist.
    std::optional<std::string> before;
    std::optional<std::string> after;
    bool isExecutable = false; // the mode that is set, or that of a file which is created or removed
    bool isPrivate = false;    // likewise, for a file that is created or removed

    /// What it would do, as a heading.
    QString title() const;
    /// What applying it did, as a sentence.
    QString describe() const;
    /// Whether it changes only the studio's own stored files. Previews leave such steps out.
    bool isBookkeeping() const;
};

/// Where a change for a skill may write: below `root`, except in git-ignored paths and nested repositories.
struct Boundary {
    std::string root;
    std::string skill; // its folder, or its one file; it may be written even if git ignores it

    auto operator<=>(const Boundary&) const = default;
};

/// Steps that are applied together, in order. Each write records the contents that it expects to replace.
/// Each step must be within one of the boundaries or named targets, or the whole set is refused.
class ChangeSet {
public:
    /// Does nothing if `before` equals `after`.
    void edit(std::string path, std::optional<std::string> before, std::string after);
    void create(std::string_view folder, NewFile file);
    /// A file, a link or a whole folder.
    void move(std::string from, std::string to);
    void link(std::string path, std::string target);
    void unlink(std::string path, std::string target);
    void setExecutable(std::string path, bool isExecutable);
    void trash(std::string path);
    void add(Change change) { changes_.push_back(std::move(change)); }
    /// Adds the other set's steps, boundaries and targets.
    void append(const ChangeSet& other);

    void addBoundary(Boundary boundary) { boundaries_.insert(std::move(boundary)); }
    /// Allows changes to a path outside the boundaries, because the user or an agent's layout names it
    /// explicitly.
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
