// The texts around a skill that a rename or a move has to update.
#pragma once

#include "skills/files/changes/boundary.h"

namespace skills {

using TextVisitor = std::function<void(const std::string& path, const std::string& text)>;

/// Visits each text file below a real folder that the boundary allows writing to. Links are skipped.
void forEachTextIn(const FileTree& tree, const Boundary& boundary, const std::string& folder,
                   const TextVisitor& visit);

/// The folders that a path in a file may be relative to: its skill's first, then each parent up to `root`.
std::vector<std::string> pathBasesOf(const FileTree& tree, const std::string& file, std::string_view root);

/// Whether a file is part of a skill, a command, or an agent's instructions. Only in those is `/deploy`
/// certainly a call and not a web route.
bool isWrittenForAgents(const FileTree& tree, const std::string& file, std::string_view root);

bool isPluginManifest(std::string_view file);

/// Gathers the lines that still name something after a change, for the user to look at.
class RemainingMentions {
public:
    explicit RemainingMentions(std::string root) : root_(std::move(root)) {}

    /// Records where `name` appears like a path or a call. A name with a hyphen or a dot is recorded
    /// anywhere.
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
