#include "skills/formats/yaml/yaml_edit.h"

#include "skills/base/failure.h"
#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/formats/yaml/yaml_rewrite.h"
#include "skills/formats/yaml/yaml_spelling.h"

#include <span>

namespace skills {
namespace {

using Steps = std::span<const std::string>;

bool isItemNumber(const std::string& step)
{
    return !step.empty() && step.size() < 9 && std::ranges::all_of(step, isAsciiDigit);
}

std::optional<std::size_t> memberIndex(const YamlNode& collection, const std::string& step)
{
    if (collection.isList() && isItemNumber(step) && std::stoul(step) < collection.items.size())
        return std::stoul(step);
    if (const YamlEntry* entry = collection.entry(step))
        return static_cast<std::size_t>(entry - collection.entries.data());
    return std::nullopt;
}

template <class Node>
Node& memberAt(Node& collection, std::size_t index)
{
    return collection.isList() ? collection.items[index] : collection.entries[index].value;
}

template <class Node>
Node* nodeAt(Node& root, Steps path)
{
    Node* node = &root;
    for (const std::string& step : path) {
        const auto index = memberIndex(*node, step);
        if (!index)
            return nullptr;
        node = &memberAt(*node, *index);
    }
    return node;
}

bool sameMeaning(const YamlNode& a, const YamlNode& b)
{
    // Two aliases count as equal: an alias is meant to change with its anchor.
    if (a.isAlias && b.isAlias)
        return true;
    return a.kind == b.kind && a.text == b.text && a.type() == b.type() &&
           std::ranges::equal(a.items, b.items, sameMeaning) &&
           std::ranges::equal(a.entries, b.entries, [](const YamlEntry& x, const YamlEntry& y) {
               return sameMeaning(x.key, y.key) && sameMeaning(x.value, y.value);
           });
}

YamlNode textNode(const std::string& text)
{
    return {.style = YamlNode::Style::DoubleQuoted, .text = text};
}

/// The tree that `value` should read back as, under the keys `steps`.
YamlNode expectedNode(Steps steps, const YamlValue& value)
{
    if (!steps.empty())
        return {.kind = YamlNode::Kind::Map,
                .entries = {{textNode(steps[0]), expectedNode(steps.subspan(1), value)}}};
    if (const auto* text = std::get_if<std::string>(&value))
        return textNode(*text);
    if (const auto* flag = std::get_if<bool>(&value))
        return {.text = *flag ? "true" : "false"};
    YamlNode list{.kind = YamlNode::Kind::List};
    std::ranges::transform(std::get<TextList>(value), std::back_inserter(list.items), textNode);
    return list;
}

YamlDocument parseForEditing(const YamlSource& source)
{
    YamlDocument document = parseYaml(source.text);
    if (document.error)
        throw Failure(Tr::tr("The YAML cannot be read: %1.").arg(document.error->problem));
    if (document.root.type() == YamlNode::Type::Null)
        document.root = {.kind = YamlNode::Kind::Map, .style = YamlNode::Style::Block};
    if (!document.root.isMap())
        throw Failure(Tr::tr("The YAML is not a set of “key: value” lines."));
    return document;
}

std::size_t countDashRuns(std::string_view text)
{
    return text.size() - replaced(text, "---", "--").size();
}

std::string firstThatReadsAs(const YamlSource& source, const Rewrites& rewrites, const YamlNode& expected)
{
    for (const TextEdits& edits : rewrites) {
        std::string text = applyEdits(source.text, edits);
        const YamlDocument document = parseYaml(text);
        if (document.error && document.error->kind == YamlError::Kind::Limit)
            throw Failure(
                Tr::tr("The YAML could not be read after this change: %1.").arg(document.error->problem));
        const bool bothEmpty = document.root.type() == YamlNode::Type::Null && memberCount(expected) == 0;
        // An edit can join dashes into `---`, where Claude Code stops reading the frontmatter.
        if (!document.error && (bothEmpty || sameMeaning(document.root, expected)) &&
            countDashRuns(text) <= countDashRuns(source.text))
            return text;
    }
    throw Failure(Tr::tr("This value cannot be changed without changing others. Edit it as YAML."));
}

/// `key: value` for the first step, holding the further steps; a text value is left empty, to be set next.
std::string spellMember(const YamlSource& source, Steps steps, bool inFlow, std::size_t column)
{
    std::string member = spellInline(steps[0], YamlNode::Style::Plain, inFlow) + ':';
    if (steps.size() == 1)
        return member + " ~";
    const std::string inner = spellMember(source, steps.subspan(1), inFlow, column + 2);
    return inFlow ? member + " {" + inner + '}'
                  : member + std::string(source.newline) + std::string(column + 2, ' ') + inner;
}

YamlSlot slotAt(const YamlDocument& document, Steps path)
{
    const YamlNode& parent = *nodeAt(document.root, path.first(path.size() - 1));
    const YamlNode& node = *nodeAt(document.root, path);
    return {parent, node, parent.entry(path.back()), holds(document.usedAnchors, node.anchor)};
}

/// Adds the missing steps of a path, with a null at its end.
std::string addPath(const YamlSource& source, const YamlDocument& document, Steps path)
{
    std::size_t known = 0;
    while (nodeAt(document.root, path.first(known + 1)) != nullptr)
        ++known;
    const YamlNode& parent = *nodeAt(document.root, path.first(known));
    const bool addsItem = isItemNumber(path[known]) && known + 1 < path.size() && !parent.isMap();
    const Steps keys = path.subspan(known + (addsItem ? 1 : 0));
    const bool isNull = parent.type() == YamlNode::Type::Null;
    if (!isNull && !(addsItem ? parent.isList() : parent.isMap()))
        throw Failure(Tr::tr("“%1” holds a value, not further keys.").arg(toQString(path[known - 1])));

    YamlNode expected = document.root;
    YamlNode added = expectedNode(keys, false);
    *nodeAt(added, keys) = {.text = "~"};
    YamlNode& target = *nodeAt(expected, path.first(known));
    if (isNull)
        target = {.kind = addsItem ? YamlNode::Kind::List : YamlNode::Kind::Map};
    if (addsItem)
        target.items.push_back(added);
    else
        target.entries.push_back(added.entries[0]);

    const std::size_t dash = addsItem ? 2 : 0;
    const std::string flowMember = spellMember(source, keys, true, 0);
    if (isNull) {
        const YamlSlot slot = slotAt(document, path.first(known));
        const std::string member =
            spellMember(source, keys, false, memberColumn(source, slot.parent) + 2 + dash);
        return firstThatReadsAs(
            source,
            {rewriteBelow(source, slot, {(addsItem ? "- " : "") + member}),
             rewriteInline(source, slot, addsItem ? "[{" + flowMember + "}]" : '{' + flowMember + '}')},
            expected);
    }
    const std::string member = parent.style != YamlNode::Style::Flow
                                   ? spellMember(source, keys, false, memberColumn(source, parent) + dash)
                               : addsItem ? '{' + flowMember + '}'
                                          : flowMember;
    const std::size_t end = source.text.size();
    const std::string lastLine =
        std::string(memberColumn(source, parent), ' ') + member + std::string(source.newline);
    // The second candidate appends at the very end, so that a final `|+` block keeps its trailing blank
    // lines.
    return firstThatReadsAs(
        source, {{insertMembers(source, parent, memberCount(parent), {member})}, {{{end, end}, lastLine}}},
        expected);
}

void refuseAliases(const YamlNode& root, Steps path)
{
    for (std::size_t length = 1; length < path.size(); ++length) {
        if (const YamlNode* node = nodeAt(root, path.first(length)); node != nullptr && node->isAlias)
            throw Failure(Tr::tr("“%1” is an alias of another value. Edit it as YAML.")
                              .arg(toQString(path[length - 1])));
    }
}

} // namespace

const YamlNode* findYamlValue(const YamlNode& root, const YamlPath& path)
{
    return nodeAt(root, path);
}

std::string setYamlValue(const YamlSource& source, const YamlPath& path, const YamlValue& value)
{
    const YamlDocument document = parseForEditing(source);
    refuseAliases(document.root, path);
    if (nodeAt(document.root, path) == nullptr) {
        // A missing list on the path is added alone first; the recursive call then adds its item.
        const auto item = std::find_if(path.begin(), path.end() - 1, isItemNumber);
        const YamlPath list(path.begin(), item);
        const YamlPath& added =
            item != path.end() - 1 && nodeAt(document.root, list) == nullptr ? list : path;
        const std::string withPath = addPath(source, document, added);
        if (findYamlValue(parseYaml(withPath).root, added) == nullptr)
            throw Failure(Tr::tr("The list has no item at “%1”.").arg(toQString(joined(path, "."))));
        return setYamlValue({withPath, source.newline}, path, value);
    }

    const YamlSlot slot = slotAt(document, path);
    const YamlNode wanted = expectedNode({}, value);
    const bool readsAlikeEverywhere =
        !slot.node.isScalar() || slot.node.isAlias || wanted.style != YamlNode::Style::DoubleQuoted ||
        (slot.node.style == YamlNode::Style::Plain ? spellScalar(wanted.text, slot.node.style, {}).has_value()
                                                   : !contains(slot.node.span.of(source.text), "---"));
    if (sameMeaning(slot.node, wanted) && readsAlikeEverywhere)
        return std::string(source.text);

    YamlNode expected = document.root;
    *nodeAt(expected, path) = wanted;
    if (const auto* text = std::get_if<std::string>(&value))
        return firstThatReadsAs(source, rewritesToText(source, slot, *text), expected);
    if (const auto* items = std::get_if<TextList>(&value))
        return firstThatReadsAs(source, rewritesToList(source, slot, *items), expected);
    return firstThatReadsAs(source, {rewriteInline(source, slot, wanted.text)}, expected);
}

std::string removeYamlValue(const YamlSource& source, YamlPath path)
{
    const YamlDocument document = parseForEditing(source);
    refuseAliases(document.root, path);
    if (nodeAt(document.root, path) == nullptr)
        return std::string(source.text);
    while (path.size() > 1 && memberCount(slotAt(document, path).parent) == 1)
        path.pop_back();

    const YamlNode& parent = slotAt(document, path).parent;
    const std::size_t index = *memberIndex(parent, path.back());
    YamlNode expected = document.root;
    YamlNode& target = *nodeAt(expected, Steps(path).first(path.size() - 1));
    if (target.isList())
        target.items.erase(target.items.begin() + static_cast<std::ptrdiff_t>(index));
    else
        target.entries.erase(target.entries.begin() + static_cast<std::ptrdiff_t>(index));
    std::string text = firstThatReadsAs(source, {removeMembers(source, parent, index, index + 1)}, expected);
    // Removes duplicates of the key too, or an earlier one would take effect.
    return target.entry(path.back()) != nullptr ? removeYamlValue({text, source.newline}, path) : text;
}

std::string renameYamlKey(const YamlSource& source, const YamlPath& path, const std::string& key)
{
    const YamlDocument document = parseForEditing(source);
    refuseAliases(document.root, path);
    if (nodeAt(document.root, path) == nullptr || key == path.back())
        return std::string(source.text);
    const YamlSlot slot = slotAt(document, path);
    if (slot.entry == nullptr || slot.parent.entry(key) != nullptr)
        throw Failure(Tr::tr("There is a key “%1” already.").arg(toQString(key)));
    YamlNode expected = document.root;
    nodeAt(expected, Steps(path).first(path.size() - 1))
        ->entries[*memberIndex(slot.parent, path.back())]
        .key = textNode(key);
    const std::string spelling =
        spellInline(key, slot.entry->key.style, slot.parent.style == YamlNode::Style::Flow);
    return firstThatReadsAs(source, {{{slot.entry->key.span, spelling}}}, expected);
}

} // namespace skills
