#include "skills/cost/skill_cost.h"

namespace skills {
namespace {

/// The card is for Codex itself, and dot files are for other tools.
bool isForModel(std::string_view file)
{
    return file != cardFileName && !file.starts_with('.') && !contains(file, "/.");
}

} // namespace

Tokens SkillCounter::wholeFile(Tokenizer tokenizer)
{
    const auto [found, isNew] = wholeFile_.try_emplace(tokenizer);
    if (isNew)
        found->second = countTokens(files_.document().text(), tokenizer);
    return found->second;
}

SkillCost SkillCounter::cost(const Skill& skill, Costing costing)
{
    const auto [bundled, isNew] = bundled_.try_emplace(costing.tokenizer);
    for (std::size_t i = 0; isNew && i < skill.location.files.size(); ++i) {
        const std::string& file = skill.location.files[i];
        const auto text = isForModel(file) ? files_.text(file) : std::nullopt;
        bundled->second.push_back(text ? std::optional(countTokens(*text, costing.tokenizer)) : std::nullopt);
    }
    SkillCost cost{.costing = costing, .files = bundled->second};
    for (const auto& tokens : cost.files)
        cost.onDemand += tokens.value_or(0);

    // A skill that the agent cannot read is costed as it stands, so that its author still sees a figure.
    const Reading& reading = skill.readingBy(*costing.agent);
    const auto sent = reading.loaded ? costing.agent->fullLoad(files_.source(files_.document()), reading, {})
                                     : std::nullopt;
    cost.full = sent ? countTokens(sent->text, costing.tokenizer) : wholeFile(costing.tokenizer);
    return cost;
}

FullLoad fullLoadOf(SkillFiles& files, const Agent& agent, std::string_view arguments)
{
    const SkillSource source = files.source(files.document());
    return agent.fullLoad(source, agent.read(source), arguments).value_or(FullLoad{files.document().text()});
}

} // namespace skills
