#include "skills/agents/agents.h"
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
              .allowsSharedNames = true,
              .readsPaths = true,
              .readsTriggers = true,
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

    Tokens wrapperTokens(std::span<const std::string> /*skillsFolders*/, Tokenizer tokenizer) const override
    {
        return countTokens(genericIndexHeading, tokenizer);
    }
};

} // namespace

const Agent& genericAgent()
{
    static const Generic agent;
    return agent;
}

} // namespace skills
