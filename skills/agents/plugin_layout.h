#pragma once

// Which files of a plugin Claude Code loads, and why not the others. Installed plugins and those in a library
// are both judged by this.

#include "skills/agents/plugins.h"
#include "skills/document/kinds.h"

namespace skills {

/// The files that a plugin offers from one folder, relative to it and in the order of the index.
struct PluginPart {
    std::string folder; // absolute
    SkillKind kind = SkillKind::Skill;
    std::vector<std::string> files;
};

std::vector<PluginPart> partsOf(const FileTree& tree, const Plugin& plugin);

/// For an absolute file in the plugin's folder that no part has. `None` if it only shares a repository with
/// the plugin.
PluginOmission whyOmitted(const FileTree& tree, const Plugin& plugin, const std::string& file);

/// Whether the plugin lies among plain skills. Its own SKILL.md is then one of those.
bool liesAmongSkills(const Plugin& plugin);

/// A skill's name with `-` for each character that a plugin's skill may not have.
std::string pluginSkillName(std::string_view name);

} // namespace skills
