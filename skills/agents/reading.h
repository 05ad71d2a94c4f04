#pragma once

#include "skills/document/kinds.h"
#include "skills/document/skill_document.h"

#include <span>

namespace skills {

/// One file as an agent gets it.
struct SkillSource {
    const SkillDocument& document;
    std::string_view folderName; // for a command, its name
    std::string_view folder;     // absolute; empty for a command that is a single file
    SkillKind kind = SkillKind::Skill;
    std::string_view card;                  // the text of agents/openai.yaml
    std::span<const std::string> fileNames; // bundled files, relative to the folder and sorted
    std::string_view file;                  // absolute
    std::string_view pluginFolder;          // absolute; empty outside a plugin
};

/// What an agent makes of one file, wherever it lies.
struct Reading {
    enum class Visibility { Listed, Hidden, WaitingOnPaths };

    bool loaded = false;
    std::string name; // empty where the agent goes by the folder
    std::string declaredName;
    bool declaredNameIsText = false; // and not a number or a boolean
    std::string description;         // as the agent holds it for its index
    std::string cutText;   // the end of the description that is past the agent's limit for one entry
    std::size_t cutAt = 0; // the characters before it
    bool descriptionIsMadeUp = false;
    bool saysWhenToUse = false; // in a field of its own
    bool fieldsLost = false;
    Visibility visibility = Visibility::Listed;
    std::size_t bodyBegin = 0;
};

/// What an agent sends when a skill is loaded.
struct FullLoad {
    std::string text;
    std::vector<Span> replaced; // in `text`: arguments and variables that the agent has filled in
    std::vector<Span> commands; // in `text`: what the agent would run first, and replace by its output
};

} // namespace skills
