#pragma once

// Options that several commands share, each with the code that acts on it.

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "skills/analysis/library_choice.h"
#include "skills/analysis/library_report.h"
#include "skills/base/timeout.h"

namespace cli {

struct FormatOption {
    std::string name = "text";

    void declare(CLI::App& command, const std::vector<std::string>& further = {});
    bool isJson() const { return name == "json"; }
};

struct TokenizerOption {
    std::string id;

    void declare(CLI::App& command);
    skills::Tokenizer orElse(skills::Tokenizer fallback) const;
};

struct AgentOption {
    std::string id;

    void declare(CLI::App& command);
    const skills::Agent& agent() const;
};

/// PATH… and --installed.
struct LibraryOptions : skills::LibraryChoice {
    void declare(CLI::App& command);
    /// Throws Failure for a path that does not exist.
    skills::LibraryReport scan(skills::AnalysisRequest request) const;
};

/// --allow-empty, for a command that CI relies on to fail.
struct AllowEmptyOption {
    bool isGiven = false;

    void declare(CLI::App& command);
    /// Throws Failure with `whyEmpty`, the reason why nothing was checked, unless it is empty or
    /// --allow-empty was given.
    void refuse(const QString& whyEmpty) const;
};

/// --include, for a command that ships a skill's files.
void declareInclude(CLI::App& command, std::vector<std::string>& paths);

/// --agent, --tokenizer and --window.
struct BudgetOptions {
    AgentOption agent;
    TokenizerOption tokenizer;
    std::int64_t window = 0;

    void declare(CLI::App& command);
    /// A copy that uses the policy's first agent and its tokenizer where the options give none.
    BudgetOptions orFromPolicyOf(const LibraryOptions& library) const;
    skills::Costing costing() const;
    skills::BudgetSettings settings(bool countsBuiltIns) const;
};

/// --timeout, for a command that waits for another program.
struct TimeoutOption {
    skills::Timeout value;

    void declare(CLI::App& command);
};

/// Throws Failure unless each name belongs to a skill.
void requireSkillsNamed(const skills::LibraryReport& report, const std::vector<std::string>& names);
bool hasOneOfNames(const skills::Skill& skill, const std::vector<std::string>& names);

std::vector<std::string> agentIds();

void printProblem(const skills::FileProblem& problem);
/// Says on standard error which of the agent's settings files were left out.
void printSettingsProblems(const skills::Roster& roster);

QJsonObject withShare(QJsonObject object, const skills::CostShare& share);

/// The keys that say which skill a JSON object is about.
QJsonObject identify(const skills::Skill& skill, std::string_view name);

} // namespace cli
