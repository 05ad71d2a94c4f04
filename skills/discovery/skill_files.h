#pragma once

#include "skills/agents/reading.h"
#include "skills/discovery/skill_location.h"

#include <map>
#include <set>

namespace skills {

/// The files of one skill during one analysis. Each is read when first asked for, and only once.
class SkillFiles {
public:
    SkillFiles(const FileTree& tree, const SkillLocation& location);

    const FileTree& tree() const { return tree_; }
    const SkillLocation& location() const { return location_; }
    /// Why the main file cannot be read, as a clause; empty if it can.
    const QString& error() const { return error_; }
    const SkillDocument& document() const { return document_; }

    /// A bundled file. One that must not be read has an error.
    const FileContents& contents(const std::string& file);
    /// The same if it is UTF-8 text.
    std::optional<std::string_view> text(const std::string& file);

    /// Also text in an older encoding, which a shell still runs; empty for any other file.
    std::string_view anyText(const std::string& file);
    std::size_t hashOf(const std::string& file);
    bool isUnread(std::string_view file) const { return unread_.contains(file); }
    /// Whether a bundled file is a link to somewhere outside the library.
    bool leadsOutOfLibrary(const std::string& file) const;

    /// The skill as an agent gets it, with `document` as its main file.
    SkillSource source(const SkillDocument& document);

private:
    struct Bundled {
        FileContents contents;
        bool isText = false;
        std::size_t binaryHash = 0;
    };

    SkillFiles(const FileTree& tree, const SkillLocation& location, FileContents main);
    const Bundled& load(const std::string& file);

    const FileTree& tree_;
    const SkillLocation& location_;
    QString error_;
    SkillDocument document_;
    std::set<std::string_view> unread_;
    std::map<std::string, Bundled> bundled_;
    std::size_t heldBytes_ = 0;
};

} // namespace skills
