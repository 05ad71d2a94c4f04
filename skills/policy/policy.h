#pragma once

#include "skills/agents/agents.h"
#include "skills/files/ignore_rules.h"

namespace skills {

inline constexpr std::string_view policyFileName = ".skill-studio.yaml";

/// A team's settings for the skills at and below one folder.
struct Policy {
    struct RuleSetting {
        std::string rule;
        std::string level; // "error", "warning", "note" or "off"
        int line = 1;
    };

    std::string path; // absolute; empty where there is no file
    std::optional<Targets> targets;
    std::optional<Tokenizer> tokenizer;
    std::optional<Tokens> indexBudget; // for the library, with nothing cut
    std::optional<Tokens> fullBudget;  // for each skill
    std::vector<RuleSetting> rules;
    IgnoreRules ignored;
    std::vector<std::string> ownFields;
    std::vector<std::string> requiredFields;
    std::vector<FileProblem> problems;

    bool ignores(std::string_view absoluteFile) const;
};

/// Mistakes go into `problems`; the rest of the file still counts.
Policy parsePolicy(std::string path, std::string_view text);

/// Finds the nearest policy upward, reading each once.
class PolicyFinder {
public:
    explicit PolicyFinder(const FileTree& tree) : tree_(tree) {}

    /// `path` is an absolute file or folder. The result is never null.
    std::shared_ptr<const Policy> policyFor(const std::string& path);
    const std::vector<std::shared_ptr<const Policy>>& found() const { return found_; }

private:
    const FileTree& tree_;
    std::map<std::string, std::shared_ptr<const Policy>> byFolder_;
    std::vector<std::shared_ptr<const Policy>> found_;
};

} // namespace skills
