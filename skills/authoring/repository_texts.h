// The texts around a skill, which a rename or a move has to mend.
#pragma once

#include "skills/files/changes/boundary.h"

namespace skills {

using TextVisitor = std::function<void(const std::string& path, const std::string& text)>;

/// Visits each file below a real folder that the boundary lets a change write, less links and binary files.
void forEachTextIn(const FileTree& tree, const Boundary& boundary, const std::string& folder,
                   const TextVisitor& visit);

/// The folders from which a path in a file may start: its own skill's first, then each above it up to `root`.
std::vector<std::string> pathBasesOf(const FileTree& tree, const std::string& file, std::string_view root);

/// Whether a file is part of a skill, a command, or a file of instructions for an agent. Only there is
/// `/deploy` sure to be a call and no web route.
bool isWrittenForAgents(const FileTree& tree, const std::string& file, std::string_view root);

bool isPluginManifest(std::string_view file);

/// Gathers the lines that still name something after a change, for the user to look at.
class RemainingMentions {
public:
    explicit RemainingMentions(std::string root) : root_(std::move(root)) {}

    /// Notes where `name` stands as a path or a call might. One with a hyphen or a dot counts anywhere.
    void search(const std::string& file, std::string_view text, std::string_view name);
    /// A heading and a line for each; nothing if there are none.
    QStringList describe() const;

private:
    std::string root_;
    QStringList lines_;
};

/// Where `name` stands with no letter, digit, hyphen or underscore next to it.
std::vector<Span> findWholeName(std::string_view text, std::string_view name);

} // namespace skills
