// Builds YamlNode trees from libyaml's events. libyaml gives each value's start, end and style, and is as
// strict as the agents' own parsers.

#include "skills/base/limits.h"
#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/formats/yaml/yaml.h"

#include <yaml.h>

#include <map>
#include <unordered_map>

namespace skills {
namespace {

std::string optionalText(const yaml_char_t* text)
{
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

YamlNode::Style scalarStyle(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return YamlNode::Style::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return YamlNode::Style::DoubleQuoted;
    case YAML_LITERAL_SCALAR_STYLE:
        return YamlNode::Style::Literal;
    case YAML_FOLDED_SCALAR_STYLE:
        return YamlNode::Style::Folded;
    default:
        return YamlNode::Style::Plain;
    }
}

std::size_t weightOf(const YamlNode& node)
{
    std::size_t weight = sizeof(YamlNode) + node.text.size();
    for (const YamlNode& item : node.items)
        weight += weightOf(item);
    for (const YamlEntry& entry : node.entries)
        weight += weightOf(entry.key) + weightOf(entry.value);
    return weight;
}

class YamlParser {
public:
    explicit YamlParser(std::string_view text) : text_(text)
    {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(
            &parser_, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()), text.size());
    }
    ~YamlParser()
    {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }
    Q_DISABLE_COPY_MOVE(YamlParser)

    YamlDocument parse()
    {
        if (text_.size() > limits::yamlBytes)
            refuse(0, Tr::tr("it is larger than %1 KiB").arg(limits::yamlBytes >> 10));
        else if (advance() && advance() && event_.type == YAML_DOCUMENT_START_EVENT && advance())
            readDocument();
        if (document_.error)
            document_.root = {};
        return std::move(document_);
    }

private:
    void readDocument()
    {
        document_.root = readNode(0, 0);
        if (advance() && advance() && event_.type != YAML_STREAM_END_EVENT)
            fail(offsetOf(event_.start_mark), Tr::tr("a second document starts here"));
    }

    bool advance()
    {
        yaml_event_delete(&event_);
        if (document_.error)
            return false;
        if (yaml_parser_parse(&parser_, &event_) != 0)
            return true;
        const QString problem = QString::fromUtf8(parser_.problem);
        if (parser_.error == YAML_READER_ERROR) {
            const std::size_t at = std::min(parser_.problem_offset, text_.size());
            document_.error = {YamlError::Kind::ControlCharacter, at, at, problem};
        } else {
            fail(offsetOf(parser_.problem_mark), problem);
            if (parser_.context != nullptr)
                document_.error->contextOffset = offsetOf(parser_.context_mark);
        }
        return false;
    }

    void fail(std::size_t at, const QString& problem)
    {
        document_.error = {YamlError::Kind::Syntax, at, at, problem};
    }
    void refuse(std::size_t at, const QString& problem)
    {
        document_.error = {YamlError::Kind::Limit, at, at, problem};
    }

    // libyaml counts characters.
    std::size_t offsetOf(const yaml_mark_t& mark)
    {
        for (; characters_ > mark.index; --characters_) {
            while ((text_[--bytes_] & 0xc0) == 0x80 && bytes_ > 0) {
            }
        }
        for (; characters_ < mark.index && bytes_ < text_.size(); ++characters_) {
            while (++bytes_ < text_.size() && (text_[bytes_] & 0xc0) == 0x80) {
            }
        }
        return bytes_;
    }

    /// `indent` is the minimum indentation of this node's continuation lines.
    YamlNode readNode(std::size_t depth, std::size_t indent)
    {
        YamlNode node;
        node.span.begin = offsetOf(event_.start_mark);
        node.span.end = offsetOf(event_.end_mark);
        if (event_.type == YAML_ALIAS_EVENT)
            return readAlias(node.span);
        if (event_.type == YAML_SCALAR_EVENT)
            readScalar(node);
        else if (depth >= limits::yamlDepth)
            refuse(node.span.begin, Tr::tr("it nests deeper than %1 levels").arg(limits::yamlDepth));
        else
            readCollection(node, depth);
        if (document_.error)
            return {};
        if (indent > 0 && (node.isQuoted() || node.style == YamlNode::Style::Flow))
            checkIndent(node, indent);
        if (!node.anchor.empty() && mayCopy(node, node.span.begin))
            anchors_[node.anchor] = node;
        document_.hasCustomTag |= node.tag.size() > 1 && !node.tag.starts_with("tag:yaml.org,2002:");
        return node;
    }

    /// An anchor keeps a copy of its value, and each alias makes another.
    bool mayCopy(const YamlNode& node, std::size_t at)
    {
        aliasBytes_ += weightOf(node);
        if (aliasBytes_ > limits::yamlAliasBytes)
            refuse(at, Tr::tr("its anchors and aliases expand to more than %1 MiB")
                           .arg(limits::yamlAliasBytes >> 20));
        return !document_.error;
    }

    YamlNode readAlias(Span span)
    {
        const std::string name = optionalText(event_.data.alias.anchor);
        const auto found = anchors_.find(name);
        if (found == anchors_.end()) {
            fail(span.begin, Tr::tr("found an alias that names no anchor"));
            return {};
        }
        if (!mayCopy(found->second, span.begin))
            return {};
        document_.usedAnchors.push_back(name);
        YamlNode node = found->second;
        node.isAlias = true;
        node.anchor.clear();
        node.span = span;
        node.contentBegin = span.begin;
        return node;
    }

    void readProperties(YamlNode& node, const yaml_char_t* anchor, const yaml_char_t* tag) const
    {
        node.anchor = optionalText(anchor);
        node.tag = optionalText(tag);
        std::size_t at = node.span.begin;
        for (int left = (anchor != nullptr ? 1 : 0) + (tag != nullptr ? 1 : 0); left > 0; --left)
            at = text_.find_first_not_of(" \t\r\n", text_.find_first_of(" \t\r\n", at));
        node.contentBegin = std::min(at, node.span.end);
    }

    void readScalar(YamlNode& node) const
    {
        const auto& scalar = event_.data.scalar;
        node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
        node.style = scalarStyle(scalar.style);
        readProperties(node, scalar.anchor, scalar.tag);
        // The blank lines after a block belong to the layout, not to the value.
        if (node.isBlockScalar())
            node.span.end = lineAt(text_, text_.find_last_not_of(" \r\n", node.span.end - 1)).end();
    }

    void readCollection(YamlNode& node, std::size_t depth)
    {
        const bool isMap = event_.type == YAML_MAPPING_START_EVENT;
        const bool isFlow = isMap ? event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                  : event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        node.kind = isMap ? YamlNode::Kind::Map : YamlNode::Kind::List;
        node.style = isFlow ? YamlNode::Style::Flow : YamlNode::Style::Block;
        if (isMap)
            readProperties(node, event_.data.mapping_start.anchor, event_.data.mapping_start.tag);
        else
            readProperties(node, event_.data.sequence_start.anchor, event_.data.sequence_start.tag);

        const std::size_t listIndent = event_.start_mark.column + 1;
        while (advance() && event_.type != YAML_MAPPING_END_EVENT && event_.type != YAML_SEQUENCE_END_EVENT) {
            const std::size_t indent = isFlow ? 0 : isMap ? event_.start_mark.column + 1 : listIndent;
            YamlNode first = readNode(depth + 1, isMap || !node.anchor.empty() ? 0 : indent);
            if (!isMap) {
                node.span.end = first.span.end;
                node.items.push_back(std::move(first));
            } else if (advance()) {
                node.entries.push_back({std::move(first), readNode(depth + 1, indent)});
                node.span.end = node.entries.back().span().end;
            }
        }
        if (isFlow && !document_.error)
            node.span.end = offsetOf(event_.end_mark);
        findDuplicate(node);
    }

    void findDuplicate(const YamlNode& map)
    {
        std::unordered_map<std::string_view, const YamlEntry*> seen;
        for (const YamlEntry& entry : map.entries) {
            if (document_.duplicate || !entry.key.isScalar())
                continue;
            if (const auto [earlier, isNew] = seen.try_emplace(entry.key.text, &entry); !isNew)
                document_.duplicate = *earlier->second;
        }
    }

    void checkIndent(const YamlNode& node, std::size_t indent)
    {
        const std::string_view source = Span{node.contentBegin, node.span.end}.of(text_);
        if (document_.underIndentedLine || !contains(source, '\n'))
            return;
        for (const Line& line : linesOf(source)) {
            if (line.begin == 0 || line.isBlank() || line.indent() >= indent)
                continue;
            if (node.isQuoted() || !contains("]}#", line.text[line.indent()])) {
                document_.underIndentedLine = node.contentBegin + line.begin;
                return;
            }
        }
    }

    std::string_view text_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    YamlDocument document_;
    std::map<std::string, YamlNode> anchors_;
    std::size_t aliasBytes_ = 0;
    std::size_t characters_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace

YamlDocument parseYaml(std::string_view text)
{
    return YamlParser(text).parse();
}

} // namespace skills
