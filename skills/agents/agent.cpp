#include "skills/agents/agent.h"

#include "skills/document/tr.h"
#include "skills/document/unicode.h"

namespace skills {

AgentSettings::Switch AgentSettings::switchFor(const std::string& name, const std::string& realFile) const
{
    if (const auto found = byPath.find(realFile); found != byPath.end())
        return found->second;
    const auto found = byName.find(name);
    return found != byName.end() ? found->second : Switch::On;
}

QString Agent::title() const
{
    return Tr::tr(facts_.title);
}

QString Agent::titleWithVersion() const
{
    return (title() + ' ' + toQString(facts_.version)).trimmed();
}

std::optional<std::string> Agent::fullLoad(const SkillSource& /*source*/, const Reading& /*reading*/) const
{
    return std::nullopt;
}

Index Agent::index(std::span<const IndexItem> items, const BudgetSettings& /*settings*/) const
{
    Index index;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string text = entry(items[i]);
        index.entries.push_back({i, IndexEntry::Fate::Whole, text, text});
    }
    return index;
}

Tokens Agent::wrapperTokens(std::span<const std::string> /*skillsFolders*/, Tokenizer tokenizer) const
{
    return facts_.wrapperTokens.at(static_cast<std::size_t>(tokenizer));
}

std::int64_t Agent::defaultWindow(Tokenizer /*tokenizer*/) const
{
    return facts_.window;
}

AgentSettings Agent::readSettings(const FileTree& /*tree*/, const Installation& /*installation*/) const
{
    return {};
}

std::string Agent::switchesPath(const Installation& /*installation*/) const
{
    return {};
}

std::string Agent::withSwitches(std::string text, std::span<const SwitchWish> /*wishes*/,
                                const FileTree& /*tree*/) const
{
    return text;
}

QString Agent::budgetSettingFor(std::int64_t /*needed*/, const BudgetSettings& /*settings*/) const
{
    return {};
}

} // namespace skills
