#include "skills/agents/agents.h"

#include "skills/agents/claude_code/claude_code.h"
#include "skills/agents/codex/codex.h"
#include "skills/agents/copilot/copilot.h"
#include "skills/agents/gemini/gemini.h"
#include "skills/agents/generic/generic.h"
#include "skills/agents/opencode/opencode.h"
#include "skills/agents/pi/pi.h"
#include "skills/base/tr.h"
#include "skills/document/card_fields.h"

namespace skills {

std::span<const Agent* const> allAgents()
{
    static const std::array agents{&claudeCodeAgent(), &codexAgent(),  &codexWithDescriptionsAgent(),
                                   &geminiAgent(),     &piAgent(),     &copilotAgent(),
                                   &openCodeAgent(),   &genericAgent()};
    return agents;
}

const Agent* findAgent(std::string_view id)
{
    const auto found = std::ranges::find(allAgents(), id, &Agent::id);
    return found == allAgents().end() ? nullptr : *found;
}

const std::vector<std::string>& agentsFolders(SkillKind kind)
{
    static const auto byKind = [] {
        std::map<SkillKind, std::vector<std::string>> all;
        for (const OtherPlace& place : otherPlaces())
            all[SkillKind::Skill].push_back('/' + std::string(place.folder));
        for (const Agent* agent : allAgents()) {
            for (const SkillsFolder& folder : agent->facts().folders) {
                if (const std::string path = '/' + std::string(folder.path); !holds(all[folder.kind], path))
                    all[folder.kind].push_back(path);
            }
        }
        return all;
    }();
    return byKind.at(kind);
}

QString agentsThat(const std::function<bool(const Agent&)>& test)
{
    QStringList titles;
    for (const Agent* agent : Targets::byDefault().agents) {
        if (test(*agent))
            titles << agent->title();
    }
    return joinedWithAnd(titles);
}

QString helpFor(const Field& field)
{
    const bool isOfSkill = &field == findField(field.key);
    const auto readsIt = [&](const Agent& agent) {
        return isOfSkill ? agent.readsField(field.key) : agent.facts().readsCard;
    };
    const std::vector<const Agent*> usual = Targets::byDefault().agents;
    const auto readers = std::ranges::count_if(usual, [&](const Agent* agent) { return readsIt(*agent); });
    QString who = Tr::tr("Read by %1.").arg(agentsThat(readsIt));
    if (readers == std::ssize(usual))
        who = Tr::tr("Every agent reads it.");
    else if (readers == 0)
        who = readsIt(genericAgent()) ? Tr::tr("Only home-made agents read it.")
                                      : Tr::tr("No agent acts on it.");
    return joinedSentences({who, Tr::tr(field.helpSource)});
}

std::span<const OtherPlace> otherPlaces()
{
    static constexpr std::array places{OtherPlace{"cursor", "Cursor", ".cursor/skills"}};
    return places;
}

QString Validator::title() const
{
    return Tr::tr(titleSource);
}

std::span<const Validator> allValidators()
{
    static constexpr std::array validators{
        Validator{"spec", QT_TRANSLATE_NOOP("Tr", "The reference validator")},
        Validator{"claude-upload", QT_TRANSLATE_NOOP("Tr", "Claude's upload"), true},
    };
    return validators;
}

Targets Targets::byDefault()
{
    Targets targets;
    std::ranges::copy_if(allAgents(), std::back_inserter(targets.agents),
                         [](const Agent* agent) { return agent->facts().isCheckedByDefault; });
    std::ranges::copy_if(targets.agents, std::back_inserter(targets.advisory),
                         [](const Agent* agent) { return agent->facts().isAdvisoryByDefault; });
    return targets;
}

std::vector<std::string> Targets::allIds()
{
    Targets all{{allAgents().begin(), allAgents().end()}, {}};
    for (const Validator& validator : allValidators())
        all.validators.push_back(&validator);
    return all.ids();
}

std::vector<std::string> Targets::ids() const
{
    std::vector<std::string> all;
    for (const Agent* agent : agents)
        all.emplace_back(agent->id());
    for (const Validator* validator : validators)
        all.emplace_back(validator->id);
    return all;
}

bool Targets::add(std::string_view id)
{
    const Agent* agent = findAgent(id);
    if (agent != nullptr && !holds(agents, agent))
        agents.push_back(agent);
    const auto validator = std::ranges::find(allValidators(), id, &Validator::id);
    if (validator != allValidators().end() && !holds(validators, &*validator))
        validators.push_back(&*validator);
    return agent != nullptr || validator != allValidators().end();
}

} // namespace skills
