#pragma once

#include "skills/agents/agents.h"
#include "skills/files/tree/ignore_rules.h"

namespace skills {

inline constexpr std::string_view policyFileName = ".skill-studio.yaml";

/// A team's settings for the skills at and below one folder. One that lies below another holds the stricter
/// of both, in all but `rules` and `indexBudget`, for which the policies above are asked too.
struct Policy {
    struct RuleSetting {
        std::string rule;
        std::string level; // "error", "warning", "note" or "off"
        int line = 1;
    };

    std::string path;                    // absolute; empty where there is no file
    std::shared_ptr<const Policy> above; // the one that it may only make stricter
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

/// For skills that are under review, and so have no say in it: no settings, and no silencing comments.
std::shared_ptr<const Policy> policyForUntrusted();

/// Mistakes go into `problems`; the rest of the file still counts.
Policy parsePolicy(std::string path, std::string_view text);

} // namespace skills
