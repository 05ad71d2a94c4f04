#include "skills/policy/policy.h"

#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/files/tree/paths.h"

#include <charconv>

namespace skills {

namespace {

class PolicyReader {
public:
    PolicyReader(std::string path, std::string_view text)
        : document_(std::string(text), SkillDocument::Layout::OnlyYaml)
    {
        policy_.path = std::move(path);
    }

    Policy read()
    {
        const auto& error = document_.yaml().error;
        if (const QString reason = describeEncoding(document_.encoding()); !reason.isEmpty())
            complain(0, reason);
        else if (error)
            complain(error->offset, Tr::tr("The YAML is broken: %1.").arg(error->problem));
        else if (const auto& duplicate = document_.yaml().duplicate)
            complain(duplicate->key.span.begin,
                     Tr::tr("“%1” stands twice.").arg(excerpt(duplicate->key.text)));
        if (!error) {
            for (const YamlEntry& entry : entriesOf(document_.fields()))
                readEntry(entry);
        }
        return std::move(policy_);
    }

private:
    void readEntry(const YamlEntry& entry)
    {
        const std::string& key = entry.key.text;
        policy_.keyLines[key] = lineOf(entry.key.span.begin);
        if (key == "agents") {
            for (const YamlNode* id : itemsOf(entry.value)) {
                Targets targets = policy_.targets.value_or(Targets{});
                if (targets.add(id->text))
                    policy_.targets = targets;
                else
                    complain(id->span.begin, Tr::tr("There is no agent “%1”.").arg(excerpt(id->text)));
            }
        } else if (key == "tokenizer") {
            policy_.tokenizer = findTokenizer(entry.value.text);
            if (!policy_.tokenizer)
                complain(entry.key.span.begin, Tr::tr("The tokenizer must be claude-5, claude-3 or o200k."));
        } else if (key == "budgets") {
            std::ranges::for_each(entriesOf(entry.value),
                                  [this](const YamlEntry& budget) { readBudget(budget); });
        } else if (key == "rules") {
            std::ranges::for_each(entriesOf(entry.value), [this](const YamlEntry& rule) { readRule(rule); });
        } else if (key == "ignore") {
            for (const YamlNode* pattern : itemsOf(entry.value))
                policy_.ignored.addLines(pattern->text);
        } else if (key == "allow-overrides") {
            for (const YamlNode* pattern : itemsOf(entry.value))
                policy_.overridable.addLines(pattern->text);
        } else if (key == "fields") {
            for (const YamlNode* field : itemsOf(entry.value))
                policy_.ownFields.push_back(field->text);
        } else if (key == "required") {
            for (const YamlNode* field : itemsOf(entry.value))
                policy_.requiredFields.push_back(field->text);
        } else {
            complain(entry.key.span.begin, Tr::tr("“%1” is not one of: agents, tokenizer, budgets, rules, "
                                                  "ignore, fields, required, allow-overrides.")
                                               .arg(excerpt(key)));
        }
    }

    void readBudget(const YamlEntry& entry)
    {
        const std::string& text = entry.value.text;
        Tokens tokens = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), tokens);
        if (entry.key.text != "index" && entry.key.text != "full")
            complain(entry.key.span.begin,
                     Tr::tr("A budget is “index” or “full”, not “%1”.").arg(excerpt(entry.key.text)));
        else if (error != std::errc() || end != text.data() + text.size() || tokens <= 0)
            complain(entry.key.span.begin,
                     Tr::tr("A budget is a number of tokens in digits alone, not “%1”.").arg(excerpt(text)));
        else if (entry.key.text == "index")
            policy_.indexBudget = tokens;
        else
            policy_.fullBudget = tokens;
    }

    void readRule(const YamlEntry& entry)
    {
        if (holds(std::array{"error", "warning", "note", "off"}, entry.value.text))
            policy_.rules.push_back({entry.key.text, entry.value.text, lineOf(entry.key.span.begin)});
        else
            complain(entry.key.span.begin, Tr::tr("A rule is set to error, warning, note or off, not “%1”.")
                                               .arg(excerpt(entry.value.text)));
    }

    std::span<const YamlEntry> entriesOf(const YamlNode& node)
    {
        if (!node.isMap() && node.type() != YamlNode::Type::Null)
            complain(node.span.begin, Tr::tr("“key: value” lines belong here."));
        return node.entries;
    }

    /// A single text counts as a list of one.
    std::vector<const YamlNode*> itemsOf(const YamlNode& node)
    {
        std::vector<const YamlNode*> items;
        const std::span<const YamlNode> written = node.isList() ? std::span(node.items) : std::span(&node, 1);
        for (const YamlNode& item : written) {
            if (!item.isScalar())
                complain(item.span.begin, Tr::tr("A list of texts belongs here."));
            else if (item.type() != YamlNode::Type::Null)
                items.push_back(&item);
        }
        return items;
    }

    int lineOf(std::size_t offset) const { return PositionFinder(document_.yamlText()).at(offset).line; }
    void complain(std::size_t offset, const QString& message)
    {
        policy_.problems.push_back({policy_.path, lineOf(offset), message});
    }

    SkillDocument document_;
    Policy policy_;
};

} // namespace

bool Policy::ignores(std::string_view absoluteFile) const
{
    if (above)
        return above->ignores(absoluteFile);
    return !ignored.empty() && isWithin(absoluteFile, parentOf(path)) &&
           ignored.matches(pathBelow(absoluteFile, parentOf(path)));
}

std::shared_ptr<const Policy> policyForUntrusted()
{
    static const auto policy = std::make_shared<const Policy>(Policy{.heedsSilencingComments = false});
    return policy;
}

Policy parsePolicy(std::string path, std::string_view text)
{
    return PolicyReader(std::move(path), text).read();
}

} // namespace skills
