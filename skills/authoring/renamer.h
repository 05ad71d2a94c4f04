#pragma once

#include "skills/base/text_edit.h"
#include "skills/discovery/skill_location.h"
#include "skills/document/mentions.h"

#include <set>

namespace skills {

/// Rewrites texts and links for one skill's new name. Only the name's own bytes change.
class Renamer {
public:
    /// `places` are the real folder and each link or mirror that is renamed with it. `root` is as far up as a
    /// path may start. Throws Failure.
    Renamer(const FileTree& tree, const SkillLocation& skill, std::string name, std::set<std::string> places,
            std::string root);

    /// The folder's first, then the field's if that differs.
    const std::vector<std::string>& oldNames() const { return oldNames_; }

    /// `file` is a real path. Throws Failure.
    std::string rewritten(const std::string& file, const std::string& text) const;
    /// What a symbolic link in that folder must hold afterwards.
    std::string retargeted(std::string_view folder, const std::string& target) const;

private:
    std::vector<std::string> basesFor(const std::string& file, std::string_view text,
                                      const PathMention& mention) const;
    /// Whether the old name, after `before`, is one of the places. Nothing if no base has such an entry.
    std::optional<bool> isPlace(const std::vector<std::string>& bases, std::string_view before) const;
    void addPath(TextEdits& edits, const std::string& file, std::string_view text, const PathMention& mention,
                 bool isForAgents) const;
    void addCalls(TextEdits& edits, const std::string& file, std::string_view text) const;
    void addSettings(TextEdits& edits, const std::string& file, const std::string& text) const;
    bool meansNamesake(const std::string& file) const;
    bool meansCommand(const std::string& file) const;

    const FileTree& tree_;
    std::string plugin_;
    std::string pluginFolder_;
    std::string name_;
    std::string folder_;
    std::set<std::string> places_;
    std::string root_;
    std::vector<std::string> oldNames_;
};

} // namespace skills
