#pragma once

#include "skills/testing/skill_matcher.h"

namespace skills {

/// One thing that passes between an agent and its model.
struct ExchangeStep {
    enum class Kind { Index, Request, Load, Text, Read, Command, Refusal, Answer };

    Kind kind;
    std::string text;
    Tokens tokens = 0;
    QString subject; // the skill, file or command
    std::optional<std::size_t> skill;

    std::string_view kindId() const;
    QString title() const;
};

/// Writes down an exchange, and counts each step.
class Exchange {
public:
    /// It begins with the index, which is the same for every request.
    Exchange(const SkillMatcher& matcher, Tokenizer tokenizer);
    /// A copy that goes on with a request. Those of its matches that wait on `paths` join the index.
    Exchange withRequest(const SkillMatcher& matcher, const QString& request,
                         const std::vector<std::string>& files, const std::vector<SkillMatch>& matches) const;

    const std::vector<ExchangeStep>& steps() const { return steps_; }
    const std::string& index() const { return steps_.front().text; }
    const std::string& request() const { return steps_.at(1).text; }
    /// The skills that the index names.
    const std::map<QString, std::size_t>& offered() const { return offered_; }

    /// Credentials are masked. Returns the text as it is written down.
    const std::string& add(ExchangeStep::Kind kind, std::string_view text, const QString& subject = {},
                           std::optional<std::size_t> skill = {});
    /// Adds the call for a skill, and the text that answers it.
    const std::string& load(const FileTree& tree, const SkillMatcher& matcher, std::size_t skill);

private:
    Tokenizer tokenizer_;
    std::vector<ExchangeStep> steps_;
    std::map<QString, std::size_t> offered_;
};

} // namespace skills
