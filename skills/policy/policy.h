#pragma once

#include "skills/agents/agents.h"
#include "skills/files/tree/ignore_rules.h"

namespace skills {

inline constexpr std::string_view policyFileName = ".skill-studio.yaml";

/// A team's settings for the skills at and below one folder. A nested policy holds the stricter of its own
/// and its parent's values. `rules` and `indexBudget` are not merged: callers check `above` for those.
struct Policy {
    struct RuleSetting {
        std::string rule;
        std::string level; // "error", "warning", "note" or "off"
        int line = 1;
    };

    std::string path;                    // absolute; empty where there is no file
    std::shared_ptr<const Policy> above; // the parent policy, which this one can only tighten
    std::optional<Targets> targets;
    std::optional<Tokenizer> tokenizer;
    std::optional<Tokens> indexBudget; // for the library, with nothing cut
    std::optional<Tokens> fullBudget;  // for each skill
    std::vector<RuleSetting> rules;
    IgnoreRules ignored;
    std::vector<std::string> ownFields;
    std::vector<std::string> requiredFields;
    IgnoreRules overridable; // the folders whose own policies may be looser
    bool heedsSilencingComments = true;

    std::vector<FileProblem> problems;
    std::map<std::string, int> keyLines;
    std::vector<std::string> overruledKeys; // those that are looser than the policy above

    bool ignores(std::string_view absoluteFile) const;
    bool isAtOrBelow(const Policy& other) const
    {
        return this == &other || (above && above->isAtOrBelow(other));
    }
};

/// The policy for skills under review, which must not influence it: no settings, and no silencing comments.
std::shared_ptr<const Policy> policyForUntrusted();

/// Mistakes go into `problems`; the rest of the file still counts.
Policy parsePolicy(std::string path, std::string_view text);

} // namespace skills
