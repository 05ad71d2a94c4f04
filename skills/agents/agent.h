#pragma once

#include "skills/agents/index.h"
#include "skills/files/file_tree.h"

#include <limits>
#include <map>

namespace skills {

struct SkillsFolder {
    enum class Scope { Personal, Project };

    std::string_view path; // below the home folder or the project
    Scope scope = Scope::Project;
    bool holdsCommands = false;
    bool readsLooseFiles = false;
};

/// How an agent searches one of its skills folders.
struct SearchRules {
    std::size_t depth = 1;
    bool entersDotFolders = false;
    bool entersSkills = false;
    bool followsLinkedFile = true;
    bool searchesUpward = false; // from the working folder to the repository's root
    std::vector<std::string_view> ignoreFiles;
};

/// The field with which a skill keeps itself out of an agent's index.
struct HidingField {
    std::string_view key; // empty if there is none
    bool value = true;
    bool isInCard = false;
};

struct AgentFacts {
    std::string_view id;
    const char* title = "";
    std::string_view version; // the one whose behaviour is modelled
    Tokenizer tokenizer = Tokenizer::Claude5;
    bool tokenizerIsStandIn = false;
    std::int64_t window = 0;
    /// The agent's own sentences around the entries, for each tokenizer.
    std::array<Tokens, allTokenizers.size()> wrapperTokens{};
    std::vector<SkillsFolder> folders; // where two skills share a name, the earlier folder's wins
    SearchRules search;
    bool allowsSharedNames = false;
    bool readsPlugins = false;
    bool readsPaths = false;
    bool readsTriggers = false;
    bool replacesArguments = false;
    bool sendsDescriptions = true;
    bool isCheckedByDefault = true;
    bool hasNameOnlySwitch = false;
    HidingField hidingField;
    std::string_view
        callPattern; // how a person calls a skill, with %1 for its name; empty if only the model does
    Tokens keptAfterCompaction = 0;     // of a loaded skill; 0 where that is not known
    const char* budgetUnit = nullptr;   // a translation source; null without a budget
    const char* budgetCaveat = nullptr; // the same: what the picture of an index over budget cannot know
};

/// What the user's own settings say.
struct AgentSettings {
    enum class Switch { On, NameOnly, Off };

    std::map<std::string, Switch> byName;
    std::map<std::string, Switch> byPath; // of the SKILL.md, links resolved
    std::optional<double> budgetFraction;
    std::optional<std::int64_t> budgetLimit;
    std::vector<FileProblem> problems; // settings files that cannot be read

    Switch switchFor(const std::string& name, const std::string& realFile) const;
};

struct SwitchWish {
    std::string name;
    std::string realFile;
    AgentSettings::Switch setting;
};

/// The folders in which installed skills and settings are looked for.
struct Installation {
    std::string project;
    std::string home;
    std::map<std::string, std::string> environment;

    bool operator==(const Installation&) const = default;
};

/// One program's way with skills. Limits and folders are facts; quirks live in the overrides.
class Agent {
public:
    explicit Agent(AgentFacts facts) : facts_(std::move(facts)) {}
    virtual ~Agent() = default;

    const AgentFacts& facts() const { return facts_; }
    std::string_view id() const { return facts_.id; }
    QString title() const;
    QString titleWithVersion() const;

    virtual Reading read(const SkillSource& source) const = 0;
    /// What a full load sends; nothing where that is the file as it stands.
    virtual std::optional<std::string> fullLoad(const SkillSource& source, const Reading& reading) const;

    /// One entry before any budget.
    virtual std::string entry(const IndexItem& item) const = 0;
    /// By default every entry is sent, in the order of the items.
    virtual Index index(std::span<const IndexItem> items, const BudgetSettings& settings) const;
    virtual Tokens wrapperTokens(std::span<const std::string> skillsFolders, Tokenizer tokenizer) const;
    virtual std::int64_t defaultWindow(Tokenizer tokenizer) const;

    virtual AgentSettings readSettings(const FileTree& tree, const Installation& installation) const;
    /// The settings file in which skills are switched; empty if there is none.
    virtual std::string switchesPath(const Installation& installation) const;
    /// That file's text with the wishes granted, and all else as it was. Throws Failure.
    virtual std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                                     const FileTree& tree) const;
    /// How to get a budget of `needed`, as a sentence.
    virtual QString budgetSettingFor(std::int64_t needed, const BudgetSettings& settings) const;

private:
    AgentFacts facts_;
};

} // namespace skills
