#include "skills/authoring/renamed_switches.h"

#include "skills/agents/agents.h"
#include "skills/authoring/repository_texts.h"
#include "skills/base/text_edit.h"
#include "skills/discovery/installed.h"
#include "skills/files/tree/read_once_tree.h"

namespace skills {
namespace {

/// The installation in which the agent has this skill, if any.
std::optional<Installation> installationWith(const FileTree& tree, const Agent& agent,
                                             const SkillFolder& folder)
{
    std::vector<std::string> places{folder.path};
    std::ranges::transform(folder.links, std::back_inserter(places), &SkillFolder::Link::path);
    for (const std::string& place : places) {
        const Installation installation = installationFor(projectAround(tree, place));
        for (const SkillsRoot& own :
             agent.findInstalled(tree, installation, agent.readSettings(tree, installation)).roots) {
            if (isWithin(place, tree.realPath(own.path)))
                return installation;
        }
    }
    return std::nullopt;
}

} // namespace

// Each agent spells a switch in its own way. So each place where its settings hold the old name is tried with
// the new one, and the agent says whether that carries the switch over.
std::vector<std::string> renameSwitches(TextDrafts& drafts, const FileTree& tree, const SkillFolder& folder,
                                        const std::vector<std::string>& oldNames, const std::string& name)
{
    const std::string oldFile = joinPath(folder.path, skillFileName);
    const std::string newFile = joinPath(joinPath(parentOf(folder.path), name), skillFileName);
    std::vector<std::string> edited;
    for (const Agent* agent : allAgents()) {
        const std::optional<Installation> installation = installationWith(tree, *agent, folder);
        if (!installation)
            continue;
        const ReadOnceTree settingsFiles(tree);
        const AgentSettings settings = agent->readSettings(settingsFiles, *installation);
        for (const std::string& old : oldNames) {
            const AgentSettings::Switch setting = settings.switchFor(old, oldFile);
            if (setting == AgentSettings::Switch::On || setting == settings.switchFor(name, newFile))
                continue;
            for (const auto& file : settingsFiles.filesRead()) {
                for (const Span span : findWholeName(file.second.bytes, old)) {
                    const auto text =
                        std::make_shared<const std::string>(applyEdits(file.second.bytes, {{span, name}}));
                    const OverlayTree tried(tree, {{file.first, text}});
                    if (holds(edited, file.first) ||
                        agent->readSettings(tried, *installation).switchFor(name, newFile) != setting)
                        continue;
                    drafts.edit(file.first, [&](const std::string&) { return *text; });
                    edited.push_back(file.first);
                }
            }
        }
    }
    return edited;
}

} // namespace skills
