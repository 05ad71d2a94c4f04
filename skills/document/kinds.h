// The kinds of file that a library holds, and all that differs between them.
#pragma once

#include "skills/base/tr.h"

#include <array>

namespace skills {

inline constexpr std::string_view skillFileName = "SKILL.md";
inline constexpr std::string_view cardFileName = "agents/openai.yaml";

enum class SkillKind {
    Skill,
    Command,  // a legacy command
    Loose,    // a Markdown file where a skill's folder should be
    Misnamed, // skill.md, SKILL.md.txt…
};

struct KindFacts {
    // Untranslated; pass them to tr().
    const char* one = QT_TRANSLATE_NOOP("Tr", "1 skill");
    const char* many = QT_TRANSLATE_NOOP("Tr", "%1 skills");
    const char* tag = nullptr; // what lists show beside its name

    bool isInPlace = true;  // it has the file name and folder that its kind requires
    bool isPortable = true; // meant for every agent; otherwise only for those that have a folder for it
    bool followsSpecification = true; // it needs a name and a description, within their limits
    bool isNamedByPath = false;       // its `name` field means nothing
    bool isChosenByModel = true;      // rather than called by a person
    bool obeysPaths = true;
};

inline const KindFacts& factsOf(SkillKind kind)
{
    static constexpr std::array table{
        KindFacts{},
        KindFacts{.one = QT_TRANSLATE_NOOP("Tr", "1 legacy command"),
                  .many = QT_TRANSLATE_NOOP("Tr", "%1 legacy commands"),
                  .tag = QT_TRANSLATE_NOOP("Tr", "legacy"),
                  .isPortable = false,
                  .followsSpecification = false,
                  .isNamedByPath = true,
                  .isChosenByModel = false,
                  .obeysPaths = false},
        KindFacts{.isInPlace = false},
        KindFacts{.isInPlace = false},
    };
    return table.at(static_cast<std::size_t>(kind));
}

/// "deploy (legacy)".
inline QString withKindTag(const QString& name, SkillKind kind)
{
    const char* tag = factsOf(kind).tag;
    return tag != nullptr ? Tr::tr("%1 (%2)").arg(name, Tr::tr(tag)) : name;
}

/// "12 skills and 3 legacy commands".
QString describeCount(const std::vector<SkillKind>& kinds);

} // namespace skills
