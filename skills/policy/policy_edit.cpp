#include "skills/policy/policy_edit.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/document/card_fields.h"
#include "skills/document/field_edit.h"

namespace skills {

namespace {

SkillDocument asPolicyDocument(const std::string& text)
{
    return SkillDocument(text, SkillDocument::Layout::OnlyYaml);
}

// Removes the quotes that the field editor puts around a number, since a budget must be a YAML number.
std::string withNumberBare(const std::string& text, const YamlPath& path)
{
    const SkillDocument document = asPolicyDocument(text);
    const YamlNode& node = *findYamlValue(document.fields(), path);
    return std::ranges::all_of(node.text, isAsciiDigit)
               ? applyEdits(text, {{document.inFile(node.span), node.text}})
               : text;
}

} // namespace

PolicyValues PolicyValues::of(const std::string& text)
{
    const SkillDocument document = asPolicyDocument(text);
    if (const QString reason = whyFieldsAreLocked(document); !reason.isEmpty())
        throw Failure(reason);
    PolicyValues values;
    for (const YamlEntry& entry : document.fields().entries) {
        for (const YamlEntry& inner : entry.value.entries)
            values.scalars[entry.key.text + '.' + inner.key.text] = inner.value.text;
        for (const YamlNode& item : entry.value.items)
            values.lists[entry.key.text].push_back(item.text);
        if (entry.key.text == "tokenizer")
            values.scalars[entry.key.text] = entry.value.text;
        else if (entry.value.type() == YamlNode::Type::String)
            values.lists[entry.key.text] = {entry.value.text};
    }
    return values;
}

std::string withPolicyValues(std::string text, const PolicyValues& wanted)
{
    PolicyValues old = PolicyValues::of(text);
    const std::size_t mistakes = parsePolicy({}, text).problems.size();
    for (const auto& [key, items] : wanted.lists) {
        if (items != old.lists[key])
            text = items.empty() ? removeField(asPolicyDocument(text), {key})
                                 : setField(asPolicyDocument(text), {key}, items);
    }
    for (const auto& [key, value] : wanted.scalars) {
        if (const YamlPath path = cardPath(key); value != old.scalars[key])
            text = value.empty() ? removeField(asPolicyDocument(text), path)
                                 : withNumberBare(setField(asPolicyDocument(text), path, value), path);
    }
    if (const Policy policy = parsePolicy({}, text); policy.problems.size() > mistakes)
        throw Failure(policy.problems.back().message);
    return text;
}

} // namespace skills
