#include "skills/document/field_edit.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/formats/yaml/yaml_spelling.h"

namespace skills {
namespace {

template <class Edit>
std::string editFrontmatter(const SkillDocument& document, Edit edit)
{
    if (const QString reason = whyFieldsAreLocked(document); !reason.isEmpty())
        throw Failure(reason);
    const Frame& frame = document.frame();
    if (frame.isClosed()) {
        const std::string_view newline =
            lineEndingOf(std::string_view(document.text()).substr(frame.opener.begin));
        const std::string yaml = edit(YamlSource{document.yamlText(), newline});
        std::string text = applyEdits(document.text(), {{frame.yaml, yaml}});
        const bool hasFences = !frame.closer.empty();
        if (const Frame after = findFrame(text);
            hasFences && (!after.isClosed() || after.yaml.of(text) != yaml))
            throw Failure(
                Tr::tr("The edit would move the end of the frontmatter. Make it in the YAML itself."));
        return text;
    }
    const std::string newline(lineEndingOf(document.text()));
    const std::string yaml = edit(YamlSource{"", newline});
    if (yaml.empty())
        return document.text();
    return applyEdits(document.text(), {{frame.lead, "---" + newline + yaml + "---" + newline}});
}

/// Quotes a plain value that has a comment after it. Unquoted, `#general daily` would look like part of the
/// text.
std::string withCommentKeptApart(std::string yaml, const YamlPath& path)
{
    const YamlDocument parsed = contains(yaml, " #") ? parseYaml(yaml) : YamlDocument{};
    const YamlNode* node = findYamlValue(parsed.root, path);
    if (node == nullptr || node->style != YamlNode::Style::Plain || node->type() != YamlNode::Type::String ||
        node->isAlias)
        return yaml;
    const std::string_view rest = Span{node->span.end, lineAt(yaml, node->span.end).end()}.of(yaml);
    const bool hangsOnItsHash = rest.starts_with(" #") && rest.size() > 2 && rest[2] != ' ';
    return hangsOnItsHash ? applyEdits(yaml, {{{node->contentBegin, node->span.end},
                                               spellInline(node->text, YamlNode::Style::DoubleQuoted)}})
                          : yaml;
}

/// A list that is written as one string stays a string. A new `allowed-tools` is one too, as the
/// specification asks.
std::optional<std::string> asListText(const Field& field, const YamlNode& fields, const TextList& items)
{
    const auto old = fields.scalar(field.key);
    const YamlNode* node = fields.value(field.key);
    const bool isNew = node == nullptr || node->type() == YamlNode::Type::Null;
    if (field.type == Field::Type::List || !(old || (isNew && field.origin == Field::Origin::Specification)))
        return std::nullopt;
    const TextList oldItems = listValue(fields, field.key);
    if (old && oldItems == items)
        return std::string(*old);
    std::string_view separator = field.type == Field::Type::Globs ? ", " : " ";
    if (oldItems.size() > 1) {
        const std::size_t firstEnd = old->find(oldItems[0]) + oldItems[0].size();
        separator = Span{firstEnd, old->find(oldItems[1], firstEnd)}.of(*old);
    }
    std::string text = joined(items, separator);
    return splitListText(text, field.type) == items ? std::optional(text) : std::nullopt;
}

} // namespace

QString whyFieldsAreLocked(const SkillDocument& document)
{
    if (document.encoding() != SkillDocument::Encoding::Utf8)
        return describeEncoding(document.encoding());
    const auto lineOf = [&](std::size_t offset) { return PositionFinder(document.text()).at(offset).line; };
    const Frame& frame = document.frame();
    if (frame.state == Frame::State::Unclosed)
        return Tr::tr("The frontmatter that opens on line %1 has no closing --- line.")
            .arg(lineOf(frame.opener.begin));
    if (const auto& error = document.yaml().error) {
        const std::size_t offset = error->offset < frame.yaml.size() ? error->offset : error->contextOffset;
        return Tr::tr("The YAML is broken on line %1: %2.")
            .arg(lineOf(frame.yaml.begin + offset))
            .arg(error->problem);
    }
    if (!document.fields().isMap() && document.fields().type() != YamlNode::Type::Null)
        return Tr::tr("The frontmatter on line %1 is not a set of “key: value” lines.")
            .arg(lineOf(frame.yaml.begin));
    return {};
}

std::string setField(const SkillDocument& document, const YamlPath& path, YamlValue value)
{
    const Field* field = path.size() == 1 ? findField(path[0]) : nullptr;
    const YamlNode* old = findYamlValue(document.fields(), path);
    if (const auto* text = std::get_if<std::string>(&value); text != nullptr && old != nullptr) {
        if (old->isList() && field != nullptr && field->holdsList())
            value = splitListText(*text, field->type);
        else if (old->type() == YamlNode::Type::Boolean && field == nullptr &&
                 (*text == "true" || *text == "false"))
            value = *text == "true";
    }
    if (const auto* items = std::get_if<TextList>(&value);
        items != nullptr && field != nullptr && field->holdsList()) {
        if (auto text = asListText(*field, document.fields(), *items))
            value = std::move(*text);
    }
    return editFrontmatter(document, [&](const YamlSource& source) {
        return withCommentKeptApart(setYamlValue(source, path, value), path);
    });
}

std::string removeField(const SkillDocument& document, const YamlPath& path)
{
    return editFrontmatter(document, [&](const YamlSource& source) { return removeYamlValue(source, path); });
}

std::string renameField(const SkillDocument& document, const YamlPath& path, const std::string& key)
{
    return editFrontmatter(document,
                           [&](const YamlSource& source) { return renameYamlKey(source, path, key); });
}

YamlPath parseFieldPath(std::string_view key)
{
    const std::size_t dot = key.find('.');
    const Field* field = findField(key.substr(0, dot));
    if (dot == std::string_view::npos || field == nullptr || field->type != Field::Type::TextMap)
        return {std::string(key)};
    return {std::string(field->key), std::string(key.substr(dot + 1))};
}

YamlValue typedFieldValue(const YamlPath& path, const TextList& words)
{
    if (firstBadUtf8(joined(words, " ")) || firstBadUtf8(joined(path, " ")))
        throw Failure(Tr::tr("The value is not valid UTF-8."));
    const Field* field = path.size() == 1 ? findField(path[0]) : nullptr;
    if (path.back().empty())
        throw Failure(Tr::tr("The key is empty."));
    if (const Field* outer = findField(split(path[0], '.').front());
        field == nullptr && outer != nullptr && outer->type == Field::Type::Tree)
        field = outer;
    if (field == nullptr && path.size() == 1)
        return words.size() == 1 ? YamlValue(words[0]) : YamlValue(words);
    const QString key = toQString(joined(path, "."));
    if (field != nullptr && field->holdsList()) {
        const bool isListText = words.size() == 1 && field->type == Field::Type::Words;
        return isListText && field->origin == Field::Origin::Specification ? YamlValue(words[0])
               : isListText ? YamlValue(splitListText(words[0], field->type))
                            : YamlValue(words);
    }
    if (field != nullptr && field->holdsMap()) {
        throw Failure(field->type == Field::Type::TextMap
                          ? Tr::tr("“%1” is a map: set one key with %1.KEY.").arg(key)
                          : Tr::tr("“%1” is a nested map: edit it as YAML.").arg(key));
    }
    if (words.size() != 1)
        throw Failure(Tr::tr("“%1” takes one value. Put text that holds spaces in quotes.").arg(key));
    if (field != nullptr && field->type == Field::Type::Flag) {
        if (const auto flag = parseFlag(words[0]))
            return *flag;
        throw Failure(Tr::tr("“%1” takes true or false, not “%2”.").arg(key, excerpt(words[0])));
    }
    return words[0];
}

} // namespace skills
