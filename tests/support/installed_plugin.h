#pragma once

#include "tests/support/sandbox.h"

namespace tests {

/// Lays the plugin kit@shop, with these skills, as Claude Code leaves one that it has cloned and enabled.
/// Returns its folder in the cache.
inline QString installPlugin(const Sandbox& box, const QStringList& skills,
                             const QByteArray& description = "Sums up logs. Use when asked what changed.")
{
    QString folder = box.home(".claude/plugins/cache/shop/kit/1.0.0");
    const QByteArray market = box.home("market").toUtf8();
    box.write(folder + "/.claude-plugin/plugin.json", R"({"name": "kit"})");
    for (const QString& skill : skills)
        box.addSkill(folder + "/skills/" + skill, description);
    box.write(box.home("market/.claude-plugin/marketplace.json"),
              R"({"name": "shop", "owner": {"name": "Shop"},
                  "plugins": [{"name": "kit", "source": {"source": "url", "url": "file:///kit"}}]})");
    box.write(box.home(".claude/plugins/known_marketplaces.json"),
              R"({"shop": {"source": {"source": "directory", "path": ")" + market +
                  R"("}, "installLocation": ")" + market +
                  R"(", "lastUpdated": "2000-01-01T00:00:00.000Z"}})");
    box.write(box.home(".claude/plugins/installed_plugins.json"),
              R"({"version": 2, "plugins": {"kit@shop": [{"scope": "user", "installPath": ")" +
                  folder.toUtf8() + R"("}]}})");
    box.write(box.home(".claude/settings.json"), R"({"enabledPlugins": {"kit@shop": true}})");
    return folder;
}

} // namespace tests
