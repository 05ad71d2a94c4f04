#pragma once

#include "skills/agents/index.h"
#include "skills/agents/installed_skills.h"

#include <any>
#include <map>

namespace skills {

/// One of an agent's usual folders. In a library, a skill that lies in one is judged as lying there.
struct SkillsFolder {
    std::string_view path; // below the home folder or the project
    Scope scope = Scope::Project;
    SkillKind kind = SkillKind::Skill;
    bool readsLooseFiles = false;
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
    bool searchesUpward = false;          // from the working folder to the repository's root
    std::vector<std::string_view> fields; // the frontmatter keys that it acts on
    bool readsCard = false;               // agents/openai.yaml
    bool allowsSharedNames = false;
    bool offSkillKeepsName = true;    // one that is switched off still shadows others of its name
    bool unlistedSkillsShadow = true; // one that is kept out of the index still hides others of its name
    bool readsPlugins = false;        // in a library, a plugin's skills are judged as that plugin's
    bool replacesArguments = false;
    bool sendsDescriptions = true;
    bool indexHeedsUnlisted = false; // hidden and switched-off skills bear on its index, so `index` gets them
    bool isCheckedByDefault = true;
    /// What harms only this agent is a note, unless the user names it or has one of its own folders.
    bool isAdvisoryByDefault = false;
    bool hasNameOnlySwitch = false;
    HidingField hidingField;
    std::string_view
        callPattern; // how a person calls a skill, with %1 for its name; empty if only the model does
    Tokens keptAfterCompaction = 0;     // of a loaded skill; 0 where that is not known
    const char* budgetUnit = nullptr;   // a translation source; null without a budget
    const char* budgetCaveat = nullptr; // the same: what the picture of an index over budget cannot know
    std::string_view program;           // its command
    std::string_view package;           // its npm package
};

/// What the user's own settings say.
struct AgentSettings {
    enum class Switch { On, NameOnly, Off };

    std::map<std::string, Switch> byName;
    std::map<std::string, Switch> byPath; // of the SKILL.md, links resolved
    std::optional<double> budgetFraction;
    std::optional<std::int64_t> budgetLimit;
    std::optional<std::int64_t> window;
    std::string switchesPath;          // set where a file other than the agent's usual one has the last word
    std::vector<FileProblem> problems; // settings files that cannot be read
    std::any own;                      // what only that agent makes sense of

    Switch switchFor(const std::string& name, const std::string& realFile) const;
};

struct SwitchWish {
    std::string name;
    std::string realFile;
    AgentSettings::Switch setting;
    std::string pluginId; // set where the wish is for a whole plugin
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

    bool reads(SkillKind kind) const;
    bool readsField(std::string_view key) const { return holds(facts_.fields, key); }

    virtual Reading read(const SkillSource& source) const = 0;
    /// What a call with these arguments sends; nothing where that is the file as it stands.
    virtual std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                             std::string_view arguments) const;

    /// By default, what `facts().folders` hold.
    virtual InstalledSkills findInstalled(const FileTree& tree, const Installation& installation,
                                          const AgentSettings& settings) const;
    /// Where one of its usual personal folders really lies, which a variable may change.
    virtual std::string personalFolder(const SkillsFolder& folder, const Installation& installation) const;
    /// What it calls a skill. By default, the name that it has read or else the folder's.
    virtual std::string nameOf(const Reading& reading, const Placement& placement) const;
    /// What it calls a skill whose name a rival has too. By default the same, so that one shadows the other.
    virtual std::string nameBeside(const std::string& name, const Placement& own,
                                   const Placement& rival) const;
    /// A second name that it would list beside the first, if no other skill has it. By default none.
    virtual std::string aliasOf(const Reading& reading, const Placement& placement,
                                const AgentSettings& settings) const;
    /// Whether its settings can switch this skill by itself, and not only with its plugin.
    virtual bool switchesAlone(const Placement& placement) const;
    virtual AgentSettings::Switch switchOf(const AgentSettings& settings, const std::string& name,
                                           const Placement& placement) const;

    /// One entry before any budget.
    virtual std::string entry(const IndexItem& item) const = 0;
    /// The items come in the order in which they win a name. By default each is sent, in that order.
    virtual Index index(std::span<const IndexItem> items, const BudgetSettings& budget,
                        const AgentSettings& settings) const;
    virtual std::int64_t defaultWindow(Tokenizer tokenizer) const;

    virtual AgentSettings readSettings(const FileTree& tree, const Installation& installation) const;
    /// The settings file in which skills are switched; empty if there is none.
    virtual std::string switchesPath(const Installation& installation) const;
    /// That file's text with the wishes granted, and all else as it was. Throws Failure.
    virtual std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                                     const FileTree& tree) const;
    /// How to get a budget of `needed`, as a sentence.
    virtual QString budgetSettingFor(std::int64_t needed, const BudgetSettings& settings) const;

protected:
    /// With the usual wrapper, and no entries yet.
    Index emptyIndex(Tokenizer tokenizer) const;

private:
    AgentFacts facts_;
};

} // namespace skills
