#pragma once

#include "skills/files/changes/journal.h"

#include <map>

namespace skills {

/// Simulates steps in memory, on top of the disk, to check that each would find the files that it expects.
class Rehearsal {
public:
    /// Both return false if the files are not as the step expects.
    bool play(const Journal::Step& step);
    /// Simulates undoing a step that has been done. Call it for the latest step first.
    bool playBackward(const Change& step);

private:
    /// What is at a path in the simulation.
    struct Item {
        std::string onDisk; // its path on the disk, unless a step created or removed it
        std::optional<std::string> bytes;
        std::optional<std::string> linkTarget;
    };

    struct Effect {
        std::size_t order;
        Item item;
        std::string movedFrom;
    };

    /// The state of a path after the first `before` effects.
    Item itemAt(const std::string& path, std::size_t before) const;
    bool isVacant(const std::string& path) const;
    bool write(const std::string& path, const std::optional<std::string>& expected,
               const std::optional<std::string>& bytes);
    bool move(const std::string& from, const std::string& to);
    bool link(const std::string& path, const std::string& target);
    bool unlink(const std::string& path, const std::string& target);
    void put(const std::string& path, Item item, std::string movedFrom = {});

    std::multimap<std::string, Effect, std::less<>> effects_;
};

} // namespace skills
