#include "skills/agents/codex/codex.h"

#include "skills/agents/codex/codex_config.h"
#include "skills/agents/codex/codex_reader.h"

#include <numeric>

namespace skills {
namespace {

class Codex : public Agent {
public:
    Codex(std::string_view id, const char* title, bool sendsDescriptions)
        : Agent({
              .id = id,
              .title = title,
              .version = "0.177.4",
              .tokenizer = Tokenizer::O200k,
              .window = 272'000,
              .wrapperTokens = {120, 89, 85},
              .folders = {{".codex/skills", Scope::Project},
                          {".agents/skills", Scope::Project},
                          {".codex/skills", Scope::Personal},
                          {".agents/skills", Scope::Personal}},
              .search = {.depth = 6, .entersSkills = true, .followsLinkedFile = false},
              .fields = {"name", "description"},
              .readsCard = true,
              .allowsSharedNames = true,
              .sendsDescriptions = sendsDescriptions,
              .isCheckedByDefault = !sendsDescriptions,
              .hidingField = {"policy.allow_implicit_invocation", false, true},
              .callPattern = "$%1",
              .budgetUnit = QT_TRANSLATE_NOOP("Tr", "tokens at 4 bytes each"),
          })
    {
    }

    Reading read(const SkillSource& source) const override
    {
        Reading reading = readAsCodex(source);
        if (facts().sendsDescriptions && characterCount(reading.description) > longestDescription) {
            reading.cutAt = longestDescription - 3;
            reading.cutText =
                reading.description.substr(firstCharacters(reading.description, reading.cutAt).size());
        }
        return reading;
    }

    std::string entry(const IndexItem& item) const override { return entryWith(item, descriptionOf(item)); }

    Index index(std::span<const IndexItem> items, const BudgetSettings& settings,
                const AgentSettings& /*own*/) const override
    {
        std::vector<std::size_t> order(items.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t i) -> const std::string& { return items[i].name; });

        Index index = emptyIndex(settings.tokenizer);
        if (!items.empty())
            index.wrapperTokens += countTokens(items.front().placement->skillsFolder, settings.tokenizer);
        Budget budget{.limit = settings.window * 2 / 100};
        std::int64_t bare = 0;
        for (const std::size_t i : order) {
            IndexEntry& added = index.entries.emplace_back(
                IndexEntry{i, IndexEntry::Fate::Whole, entry(items[i]), entryWith(items[i], "")});
            added.size = costOf(added.needed.size());
            budget.needed += added.size;
            bare += costOf(added.sent.size());
        }
        if (bare <= budget.limit)
            growDescriptions(index, items, budget.limit - bare);
        for (IndexEntry& listed : index.entries) {
            if (budget.used + costOf(listed.sent.size()) > budget.limit) {
                listed.fate = IndexEntry::Fate::Dropped;
                listed.sent.clear();
                continue;
            }
            budget.used += costOf(listed.sent.size());
            if (listed.sent != listed.needed)
                listed.fate = listed.keptCharacters > 0 ? IndexEntry::Fate::Cut : IndexEntry::Fate::NameOnly;
        }
        index.budget = budget;
        return index;
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        return readCodexConfig(tree, installation);
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return codexConfigPath(installation);
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& tree) const override
    {
        return withCodexSwitches(text, wishes, tree);
    }

    QString budgetSettingFor(std::int64_t needed, const BudgetSettings& /*settings*/) const override
    {
        return Tr::tr("Or use a model with a window of at least %1 tokens: the budget is 2% of it.")
            .arg(grouped(needed * 50));
    }

private:
    static constexpr std::size_t longestDescription = 1024;

    /// An entry costs its bytes and its line feed, divided by four and rounded up.
    static std::int64_t costOf(std::size_t bytes) { return static_cast<std::int64_t>((bytes + 1 + 3) / 4); }

    std::string descriptionOf(const IndexItem& item) const
    {
        const Reading& reading = *item.reading;
        if (!facts().sendsDescriptions)
            return {};
        return reading.description.substr(0, reading.description.size() - reading.cutText.size()) +
               (reading.cutText.empty() ? "" : "...");
    }

    static std::string entryWith(const IndexItem& item, const std::string& description)
    {
        return "- " + item.name + ": " + description + (description.empty() ? "" : " ") + "(file: r" +
               std::to_string(item.folderNumber) + '/' + item.placement->file + ')';
    }

    // Round after round, each description gains one character if what that adds still fits.
    void growDescriptions(Index& index, std::span<const IndexItem> items, std::int64_t room) const
    {
        struct Growth {
            IndexEntry* entry;
            std::string description;
            std::size_t kept = 0;
        };
        std::vector<Growth> all;
        for (IndexEntry& listed : index.entries)
            all.push_back({&listed, descriptionOf(items[listed.item])});
        std::vector<Growth*> growing;
        for (Growth& growth : all)
            growing.push_back(&growth);

        const auto stops = [&](Growth* growth) {
            const std::size_t added =
                firstCharacters(std::string_view(growth->description).substr(growth->kept), 1).size();
            const std::size_t bare = growth->entry->sent.size();
            const std::int64_t extra = costOf(bare + 1 + growth->kept + added) -
                                       costOf(growth->kept > 0 ? bare + 1 + growth->kept : bare);
            if (added == 0 || extra > room)
                return true;
            room -= extra;
            growth->kept += added;
            ++growth->entry->keptCharacters;
            return false;
        };
        while (!growing.empty())
            std::erase_if(growing, stops);
        for (const Growth& growth : all)
            growth.entry->sent =
                entryWith(items[growth.entry->item], growth.description.substr(0, growth.kept));
    }
};

} // namespace

const Agent& codexAgent()
{
    static const Codex agent("codex", "Codex", false);
    return agent;
}

const Agent& codexWithDescriptionsAgent()
{
    static const Codex agent("codex-descriptions", QT_TRANSLATE_NOOP("Tr", "Codex with descriptions"), true);
    return agent;
}

} // namespace skills
