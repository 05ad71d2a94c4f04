#include "skills/agents/codex/codex_config.h"

#include "skills/base/failure.h"
#include "skills/base/lines.h"
#include "skills/base/text_edit.h"
#include "skills/base/tr.h"

#include <sstream>
#include <toml++/toml.h>

namespace skills {

std::string codexConfigPath(const Installation& installation)
{
    return joinPath(installation.home, ".codex/config.toml");
}

AgentSettings readCodexConfig(const FileTree& tree, const Installation& installation)
{
    AgentSettings settings;
    const std::string path = codexConfigPath(installation);
    const FileContents contents = tree.read(path);
    if (!contents.ok() && !contents.isMissing)
        settings.problems.push_back({path, 1, Tr::tr("The file cannot be read: %1.").arg(contents.error)});
    try {
        const toml::table config = toml::parse(contents.bytes);
        const toml::array* tables = config["skills"]["config"].as_array();
        for (std::size_t i = 0; tables != nullptr && i < tables->size(); ++i) {
            const toml::node_view table(tables->get(i));
            const auto state =
                table["enabled"].value_or(true) ? AgentSettings::Switch::On : AgentSettings::Switch::Off;
            if (const auto file = table["path"].value<std::string>())
                settings.byPath[tree.realPath(*file)] = state;
            else if (const auto name = table["name"].value<std::string>())
                settings.byName[*name] = state;
        }
    } catch (const toml::parse_error& error) {
        settings.problems.push_back(
            {path, static_cast<int>(error.source().begin.line),
             Tr::tr("The file is not valid TOML: %1.").arg(toQString(error.description()))});
    }
    return settings;
}

std::string withCodexSwitches(const std::string& text, std::span<const SwitchWish> wishes,
                              const FileTree& tree)
{
    const std::string newline(lineEndingOf(text));
    const std::vector<Line> lines = linesOf(text);
    const auto offsetOf = [&](toml::source_position position) {
        const Line& line = lines.at(position.line - 1);
        return line.begin + firstCharacters(line.text, position.column - 1).size();
    };
    try {
        const toml::table config = toml::parse(text);
        const toml::array* tables = config["skills"]["config"].as_array();
        TextEdits edits;
        std::string added;
        for (const SwitchWish& wish : wishes) {
            const std::string enabled = wish.setting == AgentSettings::Switch::Off ? "false" : "true";
            bool isSet = false;
            for (std::size_t i = 0; tables != nullptr && i < tables->size(); ++i) {
                const toml::node_view table(tables->get(i));
                const auto file = table["path"].value<std::string>();
                const toml::node* flag = table["enabled"].node();
                if (flag != nullptr && (file ? tree.realPath(*file) == wish.realFile
                                             : table["name"].value<std::string>() == wish.name)) {
                    edits.push_back(
                        {{offsetOf(flag->source().begin), offsetOf(flag->source().end)}, enabled});
                    isSet = true;
                }
            }
            std::ostringstream path;
            path << toml::toml_formatter(toml::value(wish.realFile),
                                         toml::format_flags::allow_unicode_strings);
            if (!isSet)
                added +=
                    replaced("\n[[skills.config]]\npath = " + path.str() + "\nenabled = " + enabled + '\n',
                             "\n", newline);
        }
        const bool lacksEnding = !added.empty() && !text.empty() && !text.ends_with('\n');
        std::string result = applyEdits(text, edits) + (lacksEnding ? newline : "") +
                             added.substr(text.empty() ? newline.size() : 0);
        // A list that is written inline cannot take another table.
        std::ignore = toml::parse(result);
        return result;
    } catch (const toml::parse_error& error) {
        throw Failure(Tr::tr("It would not be valid TOML on line %1: %2.")
                          .arg(error.source().begin.line)
                          .arg(toQString(error.description())));
    }
}

} // namespace skills
