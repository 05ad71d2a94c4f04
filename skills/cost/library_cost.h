#pragma once

#include "skills/cost/agent_view.h"
#include "skills/cost/skill_cost.h"

namespace skills {

struct CostShare {
    Tokens index = 0; // the entry before any budget
    Tokens full = 0;
    Tokens onDemand = 0;
};

/// The three costs of a library for one agent, window and tokenizer.
struct LibraryCost : AgentView {
    Costing costing;
    BudgetSettings settings;
    std::vector<CostShare> skills; // zeros for those that the agent does not have

    Tokens wrapper = 0;
    Tokens index = 0; // what is sent of these skills: wrapper included, budget obeyed
    Tokens sent = 0;  // the same with the agent's built-in skills
    Tokens indexNeeded = 0;
    Tokens full = 0;
    Tokens onDemand = 0;
    bool isInstalled = false;

    /// The figure to lead with: for an installation all that is sent, and for a library its own part.
    Tokens headline() const { return isInstalled ? sent : index; }
    /// That figure with nothing cut from these skills.
    Tokens headlineNeeded() const { return indexNeeded + headline() - index; }
    /// How much less the index costs than loading everything; negative if it costs more.
    int savedPercent() const;
    /// "index 7,410, against 296,300 if everything were loaded: 97% saved"; over budget, the loss instead.
    QString summary() const;
};

LibraryCost costLibrary(Roster roster, std::span<const Skill* const> skills,
                        std::span<const SkillCost* const> costs, const BudgetSettings& settings);

/// What the index needs of the budget in the agent's own unit, as a sentence; empty without a budget.
QString describeBudget(const LibraryCost& cost);

/// "Claude 5 tokens", marked where the vocabulary only stands in for the agent's own.
QString describeTokens(Costing costing);

} // namespace skills
