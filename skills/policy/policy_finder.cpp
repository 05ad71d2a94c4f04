#include "skills/policy/policy_finder.h"

#include "skills/base/tr.h"
#include "skills/files/git/git_ignore.h"

namespace skills {
namespace {

void tightenTargets(Policy& policy, const Policy& above)
{
    if (!policy.targets) {
        policy.targets = above.targets;
        return;
    }
    Targets& targets = *policy.targets;
    const std::size_t named = targets.agents.size() + targets.validators.size();
    const Targets required = above.targets.value_or(Targets::byDefault());
    for (const Agent* agent : required.agents) {
        if (!holds(required.advisory, agent))
            targets.add(agent->id());
    }
    for (const Validator* validator : required.validators)
        targets.add(validator->id);
    if (targets.agents.size() + targets.validators.size() > named)
        policy.overruledKeys.emplace_back("agents");
    // An advisory agent is still checked, but leaving it out is not a loosening.
    for (const Agent* agent : required.advisory) {
        if (!holds(targets.agents, agent)) {
            targets.agents.push_back(agent);
            targets.advisory.push_back(agent);
        }
    }
}

void tightenBudgets(Policy& policy, const Policy& above)
{
    const auto exceeds = [](std::optional<Tokens> own, std::optional<Tokens> allowed) {
        return own && allowed && *own > *allowed;
    };
    if (exceeds(policy.fullBudget, above.fullBudget) || exceeds(policy.indexBudget, above.indexBudget))
        policy.overruledKeys.emplace_back("budgets");
    if (!policy.fullBudget || exceeds(policy.fullBudget, above.fullBudget))
        policy.fullBudget = above.fullBudget;
    // The tokenizer is inherited too: a different one could count fewer tokens and so evade the budget.
    if (above.tokenizer || above.fullBudget) {
        if (policy.tokenizer && policy.tokenizer != above.tokenizer)
            policy.overruledKeys.emplace_back("tokenizer");
        policy.tokenizer = above.tokenizer;
    }
}

/// Drops each setting of a policy that is looser than the policy above it.
void tighten(Policy& policy, const Policy& above)
{
    tightenTargets(policy, above);
    tightenBudgets(policy, above);
    if (!policy.ignored.empty())
        policy.overruledKeys.emplace_back("ignore");
    if (!std::ranges::all_of(policy.ownFields,
                             [&](const std::string& key) { return holds(above.ownFields, key); }))
        policy.overruledKeys.emplace_back("fields");
    policy.ownFields = above.ownFields;
    std::ranges::copy_if(above.requiredFields, std::back_inserter(policy.requiredFields),
                         [&](const std::string& key) { return !holds(policy.requiredFields, key); });
}

} // namespace

std::shared_ptr<const Policy> PolicyFinder::policyFor(const std::string& path)
{
    if (std::ranges::any_of(untrusted_, [&](const std::string& folder) { return isWithin(path, folder); }))
        return policyForUntrusted();
    if (const auto known = byFolder_.find(path); known != byFolder_.end())
        return known->second;
    const std::string file = joinPath(path, policyFileName);
    if (!tree_.entry(file).exists())
        return byFolder_[path] = parentOf(path) == path ? std::make_shared<const Policy>()
                                                        : policyFor(std::string(parentOf(path)));
    const FileContents contents = tree_.read(file);
    Policy policy = parsePolicy(file, contents.bytes);
    if (!contents.ok())
        policy.problems.push_back({file, 1, Tr::tr("The file cannot be read: %1.").arg(contents.error)});
    policy.above = policyThatBinds(file);
    if (policy.above)
        tighten(policy, *policy.above);
    return byFolder_[path] = found_.emplace_back(std::make_shared<const Policy>(std::move(policy)));
}

/// The nearest parent policy in the same repository that does not allow overrides here. Null if there is
/// none.
std::shared_ptr<const Policy> PolicyFinder::policyThatBinds(const std::string& file)
{
    const std::string repository = repositoryAround(tree_, parentOf(file));
    for (std::string_view folder = parentOf(file); !repository.empty() && folder != repository;) {
        folder = parentOf(folder);
        if (!tree_.entry(joinPath(folder, policyFileName)).exists())
            continue;
        std::shared_ptr<const Policy> above = policyFor(std::string(folder));
        while (above && above->overridable.matches(pathBelow(file, parentOf(above->path))))
            above = above->above;
        return above;
    }
    return nullptr;
}

} // namespace skills
