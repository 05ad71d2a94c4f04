#pragma once

#include "skills/files/changes/journal.h"

#include <map>

namespace skills {

/// Plays steps in memory, on top of the disk, to learn whether each would find what it expects.
class Rehearsal {
public:
    /// Both return false if it does not.
    bool play(const Journal::Step& step);
    /// For a step that has been made. Later ones come first.
    bool playBackward(const Change& step);

private:
    /// What a path holds by now.
    struct Item {
        std::string onDisk; // where it really lies, if no step has made or removed it
        std::optional<std::string> bytes;
        std::optional<std::string> linkTarget;
    };

    struct Effect {
        std::size_t order;
        Item item;
        std::string movedFrom;
    };

    /// As the effects before the one numbered `before` left it.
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
