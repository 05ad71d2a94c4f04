#include "skills/agents/codex/codex_switches.h"

#include "skills/agents/codex/codex_plugins.h"
#include "skills/base/failure.h"
#include "skills/base/lines.h"
#include "skills/base/text_edit.h"
#include "skills/base/tr.h"

#include <sstream>
#include <toml++/toml.h>

namespace skills {
namespace {

std::string tomlString(const std::string& text)
{
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

std::string flagFor(const SwitchWish& wish)
{
    return wish.setting == AgentSettings::Switch::Off ? "false" : "true";
}

/// Gathers the changes to one config.toml. Throws toml::parse_error.
class SwitchWriter {
public:
    SwitchWriter(const std::string& text, const FileTree& tree)
        : text_(text), tree_(tree), config_(toml::parse(text)), lines_(linesOf(text)),
          newline_(lineEndingOf(text))
    {
    }

    void switchSkill(const SwitchWish& wish)
    {
        // A plugin's path changes with each of its versions, and the skill's name does not.
        const bool goesByName = !marketplaceCacheOf(wish.realFile).empty();
        const toml::table* rule = lastRuleFor(wish);
        // A rule for the name may be meant for other skills too, so a later one overrides it.
        if (rule != nullptr && rule->contains("enabled") && (goesByName || rule->contains("path")))
            setFlag(*rule->get("enabled"), wish);
        else if (goesByName)
            addTable("[[skills.config]]\nname = " + tomlString(wish.name), wish);
        else
            addTable("[[skills.config]]\npath = " + tomlString(wish.realFile), wish);
    }

    void switchPlugin(const SwitchWish& wish)
    {
        if (holds(switchedPlugins_, wish.pluginId))
            return;
        switchedPlugins_.push_back(wish.pluginId);
        const toml::table* plugin = config_["plugins"][wish.pluginId].as_table();
        if (plugin != nullptr && plugin->contains("enabled")) {
            setFlag(*plugin->get("enabled"), wish);
        } else if (plugin != nullptr && hasOwnHeader(*plugin)) {
            const std::size_t end = lineOf(plugin->source().begin).end();
            edits_.push_back({{end, end}, newline_ + "enabled = " + flagFor(wish)});
        } else {
            addTable("[plugins." + tomlString(wish.pluginId) + ']', wish);
        }
    }

    std::string result() const
    {
        std::string text = applyEdits(text_, edits_);
        for (const std::string& table : added_) {
            if (!text.empty())
                text += text.ends_with('\n') ? newline_ : newline_ + newline_;
            text += replaced(table, "\n", newline_);
        }
        // A list that is written inline cannot take another table.
        std::ignore = toml::parse(text);
        return text;
    }

private:
    const toml::table* lastRuleFor(const SwitchWish& wish) const
    {
        const toml::table* last = nullptr;
        const toml::array* tables = config_["skills"]["config"].as_array();
        for (std::size_t i = 0; tables != nullptr && i < tables->size(); ++i) {
            const toml::node_view table(tables->get(i));
            const auto file = table["path"].value<std::string>();
            const auto name = table["name"].value<std::string>();
            if (file ? !name && tree_.realPath(*file) == wish.realFile : name == wish.name)
                last = table.as_table();
        }
        return last;
    }

    const Line& lineOf(toml::source_position position) const { return lines_.at(position.line - 1); }

    std::size_t offsetOf(toml::source_position position) const
    {
        const Line& line = lineOf(position);
        return line.begin + firstCharacters(line.text, position.column - 1).size();
    }

    /// A table may also be written inline, or only be implied by the header of one inside it.
    bool hasOwnHeader(const toml::table& table) const
    {
        const toml::source_index line = table.source().begin.line;
        return !table.is_inline() && std::none_of(table.begin(), table.end(), [&](const auto& member) {
            return member.second.source().begin.line == line;
        });
    }

    void setFlag(const toml::node& flag, const SwitchWish& wish)
    {
        edits_.push_back({{offsetOf(flag.source().begin), offsetOf(flag.source().end)}, flagFor(wish)});
    }

    void addTable(const std::string& start, const SwitchWish& wish)
    {
        added_.push_back(start + "\nenabled = " + flagFor(wish) + '\n');
    }

    const std::string& text_;
    const FileTree& tree_;
    toml::table config_;
    std::vector<Line> lines_;
    std::string newline_;
    TextEdits edits_;
    std::vector<std::string> added_;
    std::vector<std::string> switchedPlugins_;
};

} // namespace

std::string withCodexSwitches(const std::string& text, std::span<const SwitchWish> wishes,
                              const FileTree& tree)
{
    try {
        SwitchWriter writer(text, tree);
        for (const SwitchWish& wish : wishes) {
            if (wish.pluginId.empty())
                writer.switchSkill(wish);
            else
                writer.switchPlugin(wish);
        }
        return writer.result();
    } catch (const toml::parse_error& error) {
        throw Failure(Tr::tr("It would not be valid TOML on line %1: %2.")
                          .arg(error.source().begin.line)
                          .arg(toQString(error.description())));
    }
}

} // namespace skills
