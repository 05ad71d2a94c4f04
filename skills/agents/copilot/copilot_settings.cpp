#include "skills/agents/copilot/copilot_settings.h"

#include "skills/agents/copilot/copilot_plugins.h"
#include "skills/agents/loader_parts.h"
#include "skills/files/git/git_ignore.h"
#include "skills/formats/json_edit.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace skills::copilot {
namespace {

/// A setting that has an older spelling, which counts where the newer is absent.
struct RenamedKey {
    const char* newer;
    const char* older;

    QString in(const QJsonObject& json) const
    {
        return json.contains(older) && !json.contains(newer) ? older : newer;
    }
};

constexpr RenamedKey disabledSkills{"disabledSkills", "disabled_skills"};
constexpr RenamedKey skillDirectories{"skillDirectories", "skill_directories"};

QStringList listAt(const QJsonObject& json, const QString& key)
{
    return QJsonValue(json[key].toArray()).toVariant().toStringList();
}

std::vector<std::string> customFolders(const QJsonObject& user, const Installation& installation)
{
    std::vector<std::string> folders;
    for (const QString& listed : toQString(installation.variable("COPILOT_SKILLS_DIRS")).split(',') +
                                     listAt(user, skillDirectories.in(user))) {
        // A `~` means nothing here.
        if (const std::string folder = listed.trimmed().toStdString(); !folder.empty())
            folders.push_back(resolved(folder, installation.workingFolder()));
    }
    return folders;
}

std::vector<std::string> ignoredFolders(const QJsonObject& user, const Installation& installation)
{
    std::vector<std::string> folders;
    for (const QString& listed : listAt(user, "ignoredSkillsLocations")) {
        std::string folder = listed.toStdString();
        if (isWithin(folder, "~"))
            folder.replace(0, 1, installation.home);
        if (folder.starts_with('/'))
            folders.push_back(normalPath(folder));
    }
    return folders;
}

/// The files that overrule the user's as to plugins, weakest first. They have no say on single skills.
std::vector<std::string> overrulingFiles(const FileTree& tree, const Installation& installation)
{
    std::vector<std::string> files;
    // A repository's are looked for in the working folder, and not at its root.
    if (const std::string working = installation.workingFolder(); !repositoryAround(tree, working).empty()) {
        for (const char* file : {".claude/settings.json", ".claude/settings.local.json",
                                 ".github/copilot/settings.json", ".github/copilot/settings.local.json"})
            files.push_back(joinPath(working, file));
    }
    files.push_back(installation.systemPath("github-copilot/managed-settings.json"));
    return files;
}

void addMembers(QJsonObject& all, const QJsonValue& more)
{
    const QJsonObject members = more.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        all.insert(member.key(), member.value());
}

void addChoices(PluginChoices& choices, const QJsonObject& settings)
{
    addMembers(choices.enabled, settings["enabledPlugins"]);
    addMembers(choices.marketplaces, settings["extraKnownMarketplaces"]);
}

} // namespace

std::string homeOf(const Installation& installation)
{
    return installation.folderFrom(homeVariable, ".copilot");
}

std::string userSettingsPath(const Installation& installation)
{
    return joinPath(homeOf(installation), "settings.json");
}

AgentSettings readSettings(const FileTree& tree, const Installation& installation)
{
    AgentSettings settings;
    const QJsonObject user = readJsonObject(tree, userSettingsPath(installation), settings.problems, true);
    for (const QString& name : listAt(user, disabledSkills.in(user)))
        settings.byName[name.toStdString()] = AgentSettings::Switch::Off;
    if (const std::int64_t limit = std::strtoll(installation.variable(budgetVariable).c_str(), nullptr, 10);
        limit > 0)
        settings.budgetLimit = limit;

    PluginChoices choices;
    addChoices(choices, user);
    for (const std::string& file : overrulingFiles(tree, installation))
        addChoices(choices, readJsonObject(tree, file, settings.problems, true));
    settings.own = OwnSettings{customFolders(user, installation), ignoredFolders(user, installation),
                               findPlugins(tree, installation, choices, settings.problems)};
    return settings;
}

const OwnSettings& ownSettings(const AgentSettings& settings)
{
    static const OwnSettings none;
    const auto* own = std::any_cast<OwnSettings>(&settings.own);
    return own != nullptr ? *own : none;
}

std::string withSwitches(std::string text, std::span<const SwitchWish> wishes)
{
    const QJsonObject user =
        QJsonDocument::fromJson(QByteArray::fromStdString(withCommentsBlanked(text))).object();
    const QString key = disabledSkills.in(user);
    QStringList names = listAt(user, key);
    for (const SwitchWish& wish : wishes) {
        const bool isOff = wish.setting == AgentSettings::Switch::Off;
        if (!wish.pluginId.empty())
            text = setJsonMember(text, {"enabledPlugins", wish.pluginId}, !isOff);
        else if (!isOff)
            names.removeAll(toQString(wish.name));
        else if (!names.contains(toQString(wish.name)))
            names << toQString(wish.name);
    }
    if (names == listAt(user, key))
        return text;
    return setJsonMember(text, {key.toStdString()}, QJsonArray::fromStringList(names));
}

} // namespace skills::copilot
