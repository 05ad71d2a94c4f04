#include "skills/agents/claude_code/claude_code_settings.h"

#include "skills/agents/claude_code/claude_code_workflows.h"
#include "skills/agents/loader_parts.h"
#include "skills/document/fields.h"
#include "skills/formats/json_edit.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace skills {
namespace {

constexpr std::string_view localSettingsFile = ".claude/settings.local.json";

std::string claudeManagedFolder(const Installation& installation)
{
    return installation.systemPath("claude-code");
}

/// Later files override earlier ones.
std::vector<std::string> settingsFiles(const FileTree& tree, const Installation& installation)
{
    const std::string managed = claudeManagedFolder(installation);
    std::vector<std::string> files{joinPath(claudeHome(installation), "settings.json"),
                                   joinPath(installation.project, ".claude/settings.json"),
                                   joinPath(installation.project, localSettingsFile)};
    if (const auto upward = installation.foldersUpToRepository(tree); upward.size() > 1)
        files.push_back(joinPath(upward.back(), localSettingsFile));
    files.push_back(joinPath(managed, "managed-settings.json"));
    const std::string dropIns = joinPath(managed, "managed-settings.d");
    for (const FileEntry& entry : tree.list(dropIns).entries) {
        if (entry.name.ends_with(".json") && !entry.name.starts_with('.'))
            files.push_back(joinPath(dropIns, entry.name));
    }
    return files;
}

std::optional<AgentSettings::Switch> switchNamed(const QString& word)
{
    if (word == "on")
        return AgentSettings::Switch::On;
    if (word == "name-only")
        return AgentSettings::Switch::NameOnly;
    if (word == "off" || word == "user-invocable-only")
        return AgentSettings::Switch::Off;
    return std::nullopt;
}

/// The first of the keys read here whose value makes Claude Code ignore the whole file; null if none does.
const char* invalidKey(const QJsonObject& json)
{
    const QJsonObject overrides = json["skillOverrides"].toObject();
    const double fraction = json["skillListingBudgetFraction"].toDouble();
    const std::array<std::pair<const char*, bool>, 5> checks{{
        {"skillOverrides",
         json["skillOverrides"].isObject() &&
             std::all_of(overrides.begin(), overrides.end(),
                         [](const QJsonValue& value) { return switchNamed(value.toString()).has_value(); })},
        {"skillListingBudgetFraction", fraction > 0 && fraction <= 1},
        {"skillListingMaxDescChars", json["skillListingMaxDescChars"].toInt() > 0},
        {"disableBundledSkills", json["disableBundledSkills"].isBool()},
        {"model", json["model"].isString()},
    }};
    for (const auto& [key, isValid] : checks) {
        if (json.contains(key) && !isValid)
            return key;
    }
    return nullptr;
}

/// Plugins load in the order in which they are first written, which a QJsonObject forgets.
void mergePluginSwitches(ClaudeSettings& own, const QJsonObject& switches, std::string_view text)
{
    QStringList ids = switches.keys();
    const std::size_t begin = text.find("\"enabledPlugins\"");
    std::ranges::stable_sort(
        ids, {}, [&](const QString& id) { return text.find('"' + id.toStdString() + '"', begin); });
    for (const QString& id : ids) {
        const bool isOn = switches[id].toBool(switches[id].isArray());
        const auto known =
            std::ranges::find(own.plugins, id.toStdString(), &ClaudeSettings::PluginSwitch::id);
        if (known != own.plugins.end())
            known->isOn = isOn;
        else
            own.plugins.push_back({id.toStdString(), isOn});
    }
}

/// A call counts half as much for each week since the last one, but never less than a tenth.
std::map<std::string, double> readUsage(const FileTree& tree, const Installation& installation,
                                        std::vector<FileProblem>& problems)
{
    constexpr double week = 7 * 24 * 3600 * 1000.0;
    const bool isMoved = !installation.variable("CLAUDE_CONFIG_DIR").empty();
    const std::string path = joinPath(isMoved ? claudeHome(installation) : installation.home, ".claude.json");
    const QJsonObject used = readJsonObject(tree, path, problems).value("skillUsage").toObject();
    const auto now = static_cast<double>(QDateTime::currentMSecsSinceEpoch());
    std::map<std::string, double> usage;
    for (const QString& name : used.keys()) {
        const double weeks = (now - used[name]["lastUsedAt"].toDouble()) / week;
        usage[name.toStdString()] = used[name]["usageCount"].toDouble() * std::max(std::pow(0.5, weeks), 0.1);
    }
    return usage;
}

bool isOlderModel(const QString& model)
{
    static const QRegularExpression older(R"(claude-(3|[a-z]+-4(-[0-6]\b|-\d{8}|$|[@\[])))");
    return model.contains(older);
}

} // namespace

const ClaudeSettings& ClaudeSettings::of(const AgentSettings& settings)
{
    static const ClaudeSettings defaults;
    const auto* own = std::any_cast<ClaudeSettings>(&settings.own);
    return own != nullptr ? *own : defaults;
}

std::string claudeHome(const Installation& installation)
{
    return installation.folderFrom("CLAUDE_CONFIG_DIR", ".claude");
}

// The search goes up to the repository's root or else the machine's, and stops short of the home folder.
std::vector<ClaudeFolder> claudeFolders(const FileTree& tree, const Installation& installation)
{
    std::vector<ClaudeFolder> folders{
        {joinPath(claudeManagedFolder(installation), ".claude"), Scope::Managed},
        {claudeHome(installation), Scope::Personal}};
    for (std::string folder = installation.workingFolder(); folder != installation.home;
         folder = std::string(parentOf(folder))) {
        folders.push_back({joinPath(folder, ".claude"), Scope::Project});
        if (tree.entry(joinPath(folder, ".git")).exists() || parentOf(folder) == folder)
            break;
    }
    return folders;
}

AgentSettings readClaudeSettings(const FileTree& tree, const Installation& installation)
{
    AgentSettings settings;
    ClaudeSettings own;
    Installation started = installation; // with the variables that the settings set
    QString model;
    for (const std::string& path : settingsFiles(tree, installation)) {
        const QJsonObject json = readJsonObject(tree, path, settings.problems);
        if (const char* key = invalidKey(json)) {
            settings.problems.push_back(
                {path, 1, Tr::tr("The value of %1 is not valid, so Claude Code ignores the file.").arg(key)});
            continue;
        }
        const QJsonObject overrides = json["skillOverrides"].toObject();
        for (const QString& name : overrides.keys())
            settings.byName[name.toStdString()] =
                switchNamed(overrides[name].toString()).value_or(AgentSettings::Switch::On);
        const QJsonObject variables = json["env"].toObject();
        for (const QString& name : variables.keys())
            started.environment[name.toStdString()] = variables[name].toVariant().toString().toStdString();
        if (json.contains("enabledPlugins"))
            mergePluginSwitches(own, json["enabledPlugins"].toObject(), tree.read(path).bytes);
        if (json.contains("skillListingBudgetFraction"))
            settings.budgetFraction = json["skillListingBudgetFraction"].toDouble();
        if (json.contains("skillListingMaxDescChars"))
            own.longestText = static_cast<std::size_t>(json["skillListingMaxDescChars"].toInt());
        own.hasBundledSkills = !json["disableBundledSkills"].toBool(!own.hasBundledSkills);
        own.hasWorkflows = !json["disableWorkflows"].toBool(!own.hasWorkflows);
        model = json["model"].toString(model);
    }

    if (const qint64 limit = toQString(started.variable(claudeBudgetVariable)).toLongLong(); limit > 0)
        settings.budgetLimit = limit;
    if (parseFlag(started.variable("CLAUDE_CODE_DISABLE_BUNDLED_SKILLS")).value_or(false))
        own.hasBundledSkills = false;
    if (const std::string chosen = started.variable("ANTHROPIC_MODEL"); !chosen.empty())
        model = toQString(chosen);
    own.hasOlderModel = isOlderModel(model);
    if (own.hasOlderModel)
        settings.window = model.endsWith("[1m]") ? 1'000'000 : 200'000;
    // The repository's local settings beat those of a folder in it.
    if (const auto upward = installation.foldersUpToRepository(tree); upward.size() > 1)
        settings.switchesPath = joinPath(upward.back(), localSettingsFile);
    own.usage = readUsage(tree, installation, settings.problems);
    if (own.hasWorkflows)
        own.workflows = findClaudeWorkflows(tree, installation, own);
    settings.own = std::move(own);
    return settings;
}

std::string claudeSwitchesPath(const Installation& installation)
{
    if (installation.workingFolder() == installation.home)
        return joinPath(claudeHome(installation), "settings.json");
    return joinPath(installation.project, localSettingsFile);
}

std::string withClaudeSwitches(std::string text, std::span<const SwitchWish> wishes)
{
    constexpr std::array words{"on", "name-only", "off"};
    for (const SwitchWish& wish : wishes) {
        if (wish.pluginId.empty())
            text = setJsonMember(text, {"skillOverrides", wish.name},
                                 words.at(static_cast<std::size_t>(wish.setting)));
        else
            text = setJsonMember(text, {"enabledPlugins", wish.pluginId},
                                 wish.setting != AgentSettings::Switch::Off);
    }
    return text;
}

} // namespace skills
