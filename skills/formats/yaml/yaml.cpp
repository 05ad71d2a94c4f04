#include "skills/formats/yaml/yaml.h"

#include <QRegularExpression>

namespace skills {

bool needsYamlEscape(char32_t code)
{
    return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7f && code <= 0x9f) ||
           code == 0x2028 || code == 0x2029 || code == 0xfeff || code == 0xfffe || code == 0xffff;
}

YamlNode::Type YamlNode::type() const
{
    if (!isScalar())
        return Type::Collection;
    if (style != Style::Plain || tag == "tag:yaml.org,2002:str" || tag.starts_with('!'))
        return Type::String;
    if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL")
        return Type::Null;
    if (text == "true" || text == "True" || text == "TRUE" || text == "false" || text == "False" ||
        text == "FALSE")
        return Type::Boolean;
    if (!contains("0123456789+-.", text.front()))
        return Type::String;
    static const QRegularExpression number(QRegularExpression::anchoredPattern(
        R"([-+]?(\.\d+|\d++(\.\d*)?)([eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))"));
    return number.match(toQString(text)).hasMatch() ? Type::Number : Type::String;
}

const YamlEntry* YamlNode::entry(std::string_view key) const
{
    const auto found = std::find_if(entries.rbegin(), entries.rend(), [&](const YamlEntry& entry) {
        return entry.key.isScalar() && entry.key.text == key;
    });
    return found == entries.rend() ? nullptr : &*found;
}

const YamlNode* YamlNode::value(std::string_view key) const
{
    const YamlEntry* found = entry(key);
    return found != nullptr ? &found->value : nullptr;
}

std::optional<std::string_view> YamlNode::scalar(std::string_view key) const
{
    const YamlNode* found = value(key);
    if (found == nullptr || !found->isScalar() || found->type() == Type::Null)
        return std::nullopt;
    return found->text;
}

} // namespace skills
