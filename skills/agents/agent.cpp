#include "skills/agents/agent.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"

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

bool Agent::reads(SkillKind kind) const
{
    return factsOf(kind).isPortable ||
           std::ranges::find(facts_.folders, kind, &SkillsFolder::kind) != facts_.folders.end();
}

std::optional<FullLoad> Agent::fullLoad(const SkillSource& /*source*/, const Reading& /*reading*/,
                                        std::string_view /*arguments*/) const
{
    return std::nullopt;
}

InstalledSkills Agent::findInstalled(const FileTree& tree, const Installation& installation,
                                     const AgentSettings& /*settings*/) const
{
    const std::vector<std::string> projects = facts_.searchesUpward
                                                  ? installation.foldersUpToRepository(tree)
                                                  : std::vector{installation.workingFolder()};
    InstalledSkills installed;
    for (const SkillsFolder& folder : facts_.folders) {
        SearchRules rules = facts_.search;
        rules.readsLooseFiles = folder.readsLooseFiles;
        if (folder.kind == SkillKind::Command)
            rules.depth = SearchRules::anyDepth;
        if (folder.scope == Scope::Personal) {
            installed.search(tree, {personalFolder(folder, installation), folder.scope, folder.kind, rules});
            continue;
        }
        for (const std::string& project : projects)
            installed.search(tree, {joinPath(project, folder.path), folder.scope, folder.kind, rules});
    }
    installed.removeRepeats(tree);
    return installed;
}

std::string Agent::personalFolder(const SkillsFolder& folder, const Installation& installation) const
{
    return joinPath(installation.home, folder.path);
}

std::string Agent::nameOf(const Reading& reading, const Placement& placement) const
{
    return reading.name.empty() ? placement.folderName : reading.name;
}

std::string Agent::nameBeside(const std::string& name, const Placement& /*own*/,
                              const Placement& /*rival*/) const
{
    return name;
}

std::string Agent::aliasOf(const Reading& /*reading*/, const Placement& /*placement*/,
                           const AgentSettings& /*settings*/) const
{
    return {};
}

bool Agent::switchesAlone(const Placement& /*placement*/) const
{
    return true;
}

AgentSettings::Switch Agent::switchOf(const AgentSettings& settings, const std::string& name,
                                      const Placement& placement) const
{
    return settings.switchFor(name, placement.realFile);
}

Index Agent::emptyIndex(Tokenizer tokenizer) const
{
    return {.wrapperTokens = facts_.wrapperTokens.at(static_cast<std::size_t>(tokenizer))};
}

Index Agent::index(std::span<const IndexItem> items, const BudgetSettings& budget,
                   const AgentSettings& /*settings*/) const
{
    Index index = emptyIndex(budget.tokenizer);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string text = entry(items[i]);
        index.entries.push_back({i, IndexEntry::Fate::Whole, text, text});
    }
    return index;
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
