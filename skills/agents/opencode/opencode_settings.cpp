#include "skills/agents/opencode/opencode_settings.h"

#include "skills/agents/loader_parts.h"
#include "skills/agents/opencode/opencode_config.h"
#include "skills/agents/opencode/opencode_places.h"
#include "skills/formats/json_edit.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace skills {
namespace {

std::string asStrictJson(std::string text)
{
    return withTrailingCommasBlanked(withCommentsBlanked(std::move(text)));
}

/// Fills in each {env:NAME}.
std::string withVariables(std::string_view text, const Installation& installation)
{
    constexpr std::string_view opener = "{env:";
    std::string filled;
    for (std::size_t at = text.find(opener); at != std::string_view::npos; at = text.find(opener)) {
        const std::size_t end = text.find('}', at);
        if (end == std::string_view::npos)
            break;
        filled.append(text.substr(0, at));
        filled.append(installation.variable(std::string(Span{at + opener.size(), end}.of(text))));
        text.remove_prefix(end + 1);
    }
    return filled.append(text);
}

OpenCodeConfig mergedConfig(const FileTree& tree, const Installation& installation,
                            std::vector<FileProblem>& problems)
{
    const auto parse = [&](const std::string& text, const std::string& source) {
        const std::string json = asStrictJson(withVariables(text, installation));
        if (parseJsonObject(json, source, problems).isEmpty())
            return OpenCodeConfig();
        return OpenCodeConfig::fromJson(std::string_view(json).substr(json.find('{')));
    };
    const auto fromFile = [&](const std::string& path) {
        return parse(readSettingsText(tree, path, problems), path);
    };
    const auto fromVariable = [&](const std::string& name) {
        return parse(installation.variable(name), name);
    };

    OpenCodeConfig config;
    for (const std::string& file : openCodeSettingsFiles(tree, installation))
        config.merge(fromFile(file));
    config.merge(fromVariable("OPENCODE_CONFIG_CONTENT"));
    config.merge(fromFile(installation.systemPath("opencode/opencode.json")));
    config.merge(fromFile(installation.systemPath("opencode/opencode.jsonc")));
    config.mergeMember("permission", fromVariable("OPENCODE_PERMISSION"));
    return config;
}

/// `*` is any text and `?` any character. A final " *" may also be nothing.
QRegularExpression wildcard(std::string_view pattern)
{
    const bool hasOptionalTail = pattern.ends_with(" *");
    pattern.remove_suffix(hasOptionalTail ? 2 : 0);
    QString expression = QRegularExpression::escape(toQString(pattern).replace('\\', '/'));
    expression.replace("\\*", ".*").replace("\\?", ".").append(hasOptionalTail ? "( .*)?" : "");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::DotMatchesEverythingOption);
}

/// Each pattern of skills that the whole settings, or those of one of its agents, rule on, and whether to
/// deny.
std::vector<std::pair<std::string, bool>> skillPermissions(const OpenCodeConfig& config)
{
    // `tools` is the older way to say the same, and gives way.
    OpenCodeConfig permission;
    for (const std::string& tool : config["tools"].keys())
        permission.mergeMember(tool,
                               OpenCodeConfig(config["tools"][tool].plain().toBool() ? "allow" : "deny"));
    permission.merge(config["permission"]);

    std::vector<std::pair<std::string, bool>> patterns;
    for (const std::string& tool : permission.keys()) {
        if (!wildcard(tool).match("skill").hasMatch())
            continue;
        const OpenCodeConfig& rule = permission[tool];
        if (!rule.isObject())
            patterns.emplace_back("*", rule.plain() == "deny");
        for (const std::string& pattern : rule.keys())
            patterns.emplace_back(pattern, rule[pattern].plain() == "deny");
    }
    return patterns;
}

} // namespace

const OpenCodeSettings& OpenCodeSettings::of(const AgentSettings& settings)
{
    static const OpenCodeSettings none;
    const auto* own = std::any_cast<OpenCodeSettings>(&settings.own);
    return own != nullptr ? *own : none;
}

bool OpenCodeSettings::denies(std::string_view name) const
{
    const QString spelt = toQString(name).replace('\\', '/');
    const auto last = std::find_if(rules.rbegin(), rules.rend(),
                                   [&](const Rule& rule) { return rule.names.match(spelt).hasMatch(); });
    return last != rules.rend() && last->denies;
}

AgentSettings readOpenCodeSettings(const FileTree& tree, const Installation& installation)
{
    AgentSettings settings;
    const OpenCodeConfig config = mergedConfig(tree, installation, settings.problems);
    OpenCodeSettings own;
    const OpenCodeConfig& paths = config["skills"].isObject() ? config["skills"]["paths"] : config["skills"];
    for (const auto& path : paths.plain().toArray()) {
        if (path.isString())
            own.paths.push_back(path.toString().toStdString());
    }
    const std::string agent = config["default_agent"].plain().toString("build").toStdString();
    for (const OpenCodeConfig* part : {&config, &config["agent"][agent]}) {
        for (const auto& [pattern, denies] : skillPermissions(*part)) {
            own.rules.push_back({wildcard(pattern), denies});
            settings.byName[pattern] = denies ? AgentSettings::Switch::Off : AgentSettings::Switch::On;
        }
    }
    settings.own = std::move(own);
    return settings;
}

std::string withOpenCodeSwitches(std::string text, std::span<const SwitchWish> wishes)
{
    // One word for all tools, or for all skills, is spelt out to make room for rules beside it.
    const QJsonValue permission =
        QJsonDocument::fromJson(QByteArray::fromStdString(asStrictJson(text)))["permission"];
    if (permission.isString())
        text = setJsonMember(text, {"permission"}, QJsonObject{{"*", permission}});
    else if (permission["skill"].isString())
        text = setJsonMember(text, {"permission", "skill"}, QJsonObject{{"*", permission["skill"]}});
    for (const SwitchWish& wish : wishes) {
        text = setJsonMember(text, {"permission", "skill", wish.name},
                             wish.setting == AgentSettings::Switch::Off ? "deny" : "allow");
    }
    return text;
}

} // namespace skills
