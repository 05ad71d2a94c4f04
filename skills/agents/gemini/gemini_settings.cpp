#include "skills/agents/gemini/gemini_settings.h"

#include "skills/agents/gemini/gemini_extensions.h"
#include "skills/agents/loader_parts.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/formats/json_edit.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace skills {
namespace {

/// Each overrides those before it.
std::vector<std::string> settingsFiles(const Installation& installation)
{
    const auto fileFrom = [&](const std::string& variable, const std::string& usual) {
        return installation.variable(variable).empty() ? usual : installation.folderFrom(variable, "");
    };
    const std::string system =
        fileFrom("GEMINI_CLI_SYSTEM_SETTINGS_PATH", installation.systemPath("gemini-cli/settings.json"));
    return {fileFrom("GEMINI_CLI_SYSTEM_DEFAULTS_PATH", joinPath(parentOf(system), "system-defaults.json")),
            joinPath(geminiHome(installation), ".gemini/settings.json"),
            joinPath(installation.project, ".gemini/settings.json"), system};
}

} // namespace

const GeminiSettings& GeminiSettings::of(const AgentSettings& settings)
{
    static const GeminiSettings defaults;
    const auto* own = std::any_cast<GeminiSettings>(&settings.own);
    return own != nullptr ? *own : defaults;
}

bool GeminiSettings::disables(std::string_view name) const
{
    return !hasSkills || disabled.contains(toQString(name).toLower());
}

std::string geminiHome(const Installation& installation)
{
    return normalPath(installation.folderFrom("GEMINI_CLI_HOME", "."));
}

AgentSettings readGeminiSettings(const FileTree& tree, const Installation& installation)
{
    AgentSettings settings;
    GeminiSettings own;
    ExtensionLimits limits;
    for (const std::string& file : settingsFiles(installation)) {
        const QJsonObject json = readJsonObject(tree, file, settings.problems, true);
        own.hasSkills = json["skills"]["enabled"].toBool(own.hasSkills);
        for (const QString& name : json["skills"]["disabled"].toVariant().toStringList()) {
            own.disabled.insert(name.toLower());
            settings.byName[name.toStdString()] = AgentSettings::Switch::Off;
        }
        limits.blocksGit = json["security"]["blockGitExtensions"].toBool(limits.blocksGit);
        if (const QJsonValue allowed = json["security"]["allowedExtensions"]; allowed.isArray())
            limits.allowedSources = allowed.toVariant().toStringList();
    }
    own.extensions = findGeminiExtensions(tree, joinPath(geminiHome(installation), ".gemini/extensions"),
                                          installation.workingFolder(), limits, settings.problems);
    settings.own = std::move(own);
    return settings;
}

std::string withGeminiSwitches(std::string_view text, std::span<const SwitchWish> wishes)
{
    const QJsonDocument json =
        QJsonDocument::fromJson(QByteArray::fromStdString(withCommentsBlanked(std::string(text))));
    const QStringList before = json["skills"]["disabled"].toVariant().toStringList();
    QStringList names = before;
    for (const SwitchWish& wish : wishes) {
        // Its skills are switched one by one, so this is a wish to revive an extension, which another file
        // decides.
        if (!wish.pluginId.empty())
            throw Failure(Tr::tr("The extension is switched off. Run “gemini extensions enable %1” first.")
                              .arg(toQString(wish.pluginId)));
        const QString name = toQString(wish.name);
        if (wish.setting != AgentSettings::Switch::Off)
            names.removeIf([&](const QString& other) { return other.toLower() == name.toLower(); });
        else if (!names.contains(name, Qt::CaseInsensitive))
            names << name;
    }
    if (names == before)
        return std::string(text);
    return setJsonMember(text, {"skills", "disabled"}, QJsonArray::fromStringList(names));
}

} // namespace skills
