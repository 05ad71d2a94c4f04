#include "skills/agents/generic/generic.h"

#include "skills/agents/loader_parts.h"

namespace skills {
namespace {

/// A home-made agent: it reads what the studio reads, and sends a plain list under one heading.
class Generic : public Agent {
public:
    Generic()
        : Agent({
              .id = "generic",
              .title = QT_TRANSLATE_NOOP("Tr", "Generic agent"),
              .window = 200'000,
              .search = {.entersDotFolders = true},
              .fields = {"name", "description", "paths", "triggers", "tools_required"},
              .allowsSharedNames = true,
              .isCheckedByDefault = false,
          })
    {
    }

    Reading read(const SkillSource& source) const override
    {
        const SkillDocument& document = source.document;
        ScannedFields fields;
        if (document.fields().isMap())
            fields = {std::string(document.fields().scalar("name").value_or("")),
                      std::string(document.fields().scalar("description").value_or(""))};
        else
            fields = scanFieldLines(document.yamlText().substr(0, limits::yamlBytes));
        Reading reading{.loaded = true, .description = std::string(trimmed(fields.description.value_or("")))};
        reading.name = reading.declaredName = collapsed(fields.name.value_or(""));
        return reading;
    }

    std::string entry(const IndexItem& item) const override
    {
        return "- **" + item.name + "**: " + collapsed(item.reading->description);
    }

    Index index(std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings) const override
    {
        Index index = Agent::index(items, budget, settings);
        index.wrapperTokens = countTokens(genericIndexHeading, budget.tokenizer);
        return index;
    }
};

} // namespace

const Agent& genericAgent()
{
    static const Generic agent;
    return agent;
}

} // namespace skills
