// The places where a text names a file or calls a skill.

#pragma once

#include "skills/base/text.h"

namespace skills {

struct PathMention {
    enum class Kind {
        Link,    // a Markdown link's target
        Word,    // a path in prose or code
        InSkill, // after a variable for the skill's own folder
        Abroad,  // after any other variable, a tilde or a slash
    };

    Kind kind = Kind::Word;
    Span span; // of the path, without any variable or anchor
    std::string path;
    std::string anchor;
    std::size_t end = 0; // past the anchor
};

/// Links, and words that hold a slash or a suffix, in the order of the text. Web addresses are left out.
std::vector<PathMention> findPathMentions(std::string_view text, bool isMarkdown);

/// Whether a variable such as `${SKILL_DIR}` or `{baseDir}` stands for the skill's own folder.
bool namesOwnFolder(std::string_view variable);

/// Escapes a path for use as a link's target.
std::string asLinkTarget(std::string_view path);

/// `/name`, `$name`, `/skill:name` or `plugin:name`.
struct SkillCall {
    Span name;
    std::string_view scope; // what stands before the colon
};

/// In code, `$name` and `/name` are mostly variables and folders, so only unambiguous calls count there.
std::vector<SkillCall> findSkillCalls(std::string_view text);

} // namespace skills
