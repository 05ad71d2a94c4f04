#include "skills/agents/agents.h"

#include "skills/document/tr.h"

namespace skills {

std::span<const Agent* const> allAgents()
{
    static const std::array agents{&claudeCodeAgent(), &codexAgent(), &codexWithDescriptionsAgent(),
                                   &geminiAgent(),     &piAgent(),    &genericAgent()};
    return agents;
}

const Agent* findAgent(std::string_view id)
{
    const auto found = std::ranges::find(allAgents(), id, &Agent::id);
    return found == allAgents().end() ? nullptr : *found;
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
    return targets;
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
