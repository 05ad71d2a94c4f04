#include "skills/lint/refused_fields.h"

namespace skills {
namespace {

constexpr std::size_t mostFieldsTried = 64;

/// A plain skill with this one entry, spelt as its author did.
SkillDocument skillWith(std::string_view key, std::string_view entry)
{
    std::string text = "---\n";
    if (key != "name")
        text += "name: demo\n";
    if (key != "description")
        text += "description: A demo.\n";
    return SkillDocument(text.append(entry).append("\n---\nA demo.\n"));
}

std::vector<std::string> keysRefusedBy(const Agent& agent, SkillFiles& files, const SkillDocument& document)
{
    const auto loads = [&](const SkillDocument& trial) { return agent.read(files.source(trial)).loaded; };
    if (!loads(skillWith("", "")))
        return {};
    const std::span entries(document.fields().entries);
    std::vector<std::string> keys;
    for (const YamlEntry& entry : entries.first(std::min(entries.size(), mostFieldsTried))) {
        const SkillDocument trial = skillWith(entry.key.text, entry.span().of(document.yamlText()));
        // An entry that uses an alias does not parse by itself.
        if (!trial.yaml().error && !loads(trial))
            keys.push_back(entry.key.text);
    }
    return keys;
}

} // namespace

void RefusedFields::find(SkillFiles& files, const SkillDocument& document,
                         const std::vector<std::pair<const Agent*, Reading>>& readings)
{
    for (const auto& [agent, reading] : readings) {
        if (reading.loaded)
            continue;
        const std::vector<std::string> keys = keysRefusedBy(*agent, files, document);
        for (const std::string& key : keys)
            refusals_.push_back({agent, key});
        if (keys.empty())
            refusals_.push_back({agent, {}});
    }
}

bool RefusedFields::blamesOnlyOthers(const Agent& agent, std::string_view key) const
{
    bool blamesOthers = false;
    for (const Refusal& refusal : refusals_) {
        if (refusal.agent != &agent)
            continue;
        if (refusal.key.empty() || refusal.key == key)
            return false;
        blamesOthers = true;
    }
    return blamesOthers;
}

void RefusedFields::moveInto(Harm& harm, std::string_view key)
{
    for (const Refusal& refusal : refusals_) {
        if (refusal.key == key)
            harm.addSkipped(*refusal.agent);
    }
    std::erase_if(refusals_, [&](const Refusal& refusal) { return refusal.key == key; });
}

std::optional<std::string> RefusedFields::nextKey() const
{
    if (refusals_.empty())
        return std::nullopt;
    return refusals_.front().key;
}

} // namespace skills
