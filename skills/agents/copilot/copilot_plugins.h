#pragma once

#include "skills/agents/copilot/copilot_settings.h"

#include <QJsonObject>

namespace skills::copilot {

/// What all settings files together say of plugins.
struct PluginChoices {
    QJsonObject enabled;      // by `name@marketplace`
    QJsonObject marketplaces; // by name
};

/// Those that were copied into its home, then those that it reads where a marketplace on this machine has
/// them. Disabled ones come last.
std::vector<PluginContents> findPlugins(const FileTree& tree, const Installation& installation,
                                        const PluginChoices& choices, std::vector<FileProblem>& problems);

/// A path from a settings file or a manifest, which may be relative to `folder`.
std::string resolved(std::string_view path, std::string_view folder);

} // namespace skills::copilot
