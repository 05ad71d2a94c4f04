#include "skills/formats/json_edit.h"

#include "skills/base/failure.h"
#include "skills/base/lines.h"
#include "skills/base/text_edit.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <span>

namespace skills {
namespace {

constexpr std::string_view jsonBlanks = " \t\r\n";

struct JsonMember {
    Span key;
    Span value;
};

std::string spellJson(const QJsonValue& value)
{
    const std::string list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).toStdString();
    return list.substr(1, list.size() - 2);
}

/// Qt has already validated the text, so only strings and brackets need tracking.
std::size_t endOfJsonValue(std::string_view text, std::size_t at)
{
    if (!contains("\"[{", text[at]))
        return text.find_first_of(",]} \t\r\n", at);
    int depth = 0;
    bool isInString = false;
    do {
        const char c = text[at];
        at += isInString && c == '\\' ? 2 : 1;
        isInString = isInString != (c == '"');
        if (!isInString && contains("[{}]", c))
            depth += contains("[{", c) ? 1 : -1;
    } while (isInString || depth > 0);
    return at;
}

std::vector<JsonMember> membersOf(std::string_view text, std::size_t open)
{
    std::vector<JsonMember> members;
    for (std::size_t at = text.find_first_of("\"}", open); text[at] != '}';
         at = text.find_first_of("\"}", members.back().value.end)) {
        const Span key{at, endOfJsonValue(text, at)};
        const std::size_t value = text.find_first_not_of(jsonBlanks, text.find(':', key.end) + 1);
        members.push_back({key, {value, endOfJsonValue(text, value)}});
    }
    return members;
}

std::string keyOf(const JsonMember& member, std::string_view text)
{
    const std::string list = '[' + std::string(member.key.of(text)) + ']';
    return QJsonDocument::fromJson(QByteArray::fromStdString(list))[0].toString().toStdString();
}

std::string indentAt(std::string_view text, std::size_t at)
{
    const Line line = lineAt(text, at);
    return std::string(line.text.substr(0, line.indent()));
}

/// Adds `"key": value` after the last member, with the same layout.
TextEdit addJsonMember(std::string_view text, std::size_t open, const std::vector<JsonMember>& members,
                       const std::string& member)
{
    if (!members.empty()) {
        const std::size_t key = members.back().key.begin;
        const std::size_t afterLast = text.find_last_not_of(jsonBlanks, key - 1) + 1;
        const Line line = lineAt(text, key);
        const Span gap{line.begin > afterLast ? lineAt(text, line.begin - 1).end() : afterLast, key};
        return {{members.back().value.end, members.back().value.end},
                ',' + std::string(gap.of(text)) + member};
    }
    const std::string newline = std::string(lineEndingOf(text)) + indentAt(text, open);
    const std::string step = indentAt(text, std::min(text.find('"'), text.size()));
    return {{open + 1, open + 1}, newline + (step.empty() ? "  " : step) + member + newline};
}

} // namespace

std::string withCommentsBlanked(std::string text)
{
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        isInString = isInString != (rest[0] == '"');
        at += isInString && rest[0] == '\\' ? 1 : 0;
        if (isInString || (!rest.starts_with("//") && !rest.starts_with("/*")))
            continue;
        const std::size_t length = rest[1] == '/' ? std::min(rest.find('\n'), rest.size())
                                                  : std::min(rest.find("*/", 2), rest.size() - 2) + 2;
        for (char& c : std::span(text).subspan(at, length)) {
            if (c != '\n' && c != '\r')
                c = ' ';
        }
    }
    return text;
}

std::string withTrailingCommasBlanked(std::string text)
{
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        isInString = isInString != (text[at] == '"');
        if (isInString) {
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == ',') {
            const std::size_t next = text.find_first_not_of(jsonBlanks, at + 1);
            if (next != std::string::npos && contains("]}", text[next]))
                text[at] = ' ';
        }
    }
    return text;
}

std::vector<std::pair<std::string, std::string_view>> membersOfJsonObject(std::string_view text)
{
    std::vector<std::pair<std::string, std::string_view>> members;
    for (const JsonMember& member : membersOf(text, text.find('{')))
        members.emplace_back(keyOf(member, text), member.value.of(text));
    return members;
}

std::string setJsonMember(std::string_view text, const std::vector<std::string>& path,
                          const QJsonValue& value)
{
    std::string written(trimmed(text).empty() ? "{}\n" : text);
    std::string json = withTrailingCommasBlanked(withCommentsBlanked(written));
    QJsonParseError error{};
    if (!QJsonDocument::fromJson(QByteArray::fromStdString(json), &error).isObject())
        throw Failure(Tr::tr("It is not a JSON object: see line %1.")
                          .arg(PositionFinder(json).at(static_cast<std::size_t>(error.offset)).line));
    std::size_t open = json.find('{');
    for (std::size_t step = 0; step < path.size();) {
        const bool isLast = step + 1 == path.size();
        const std::vector<JsonMember> members = membersOf(json, open);
        const auto found = std::find_if(members.rbegin(), members.rend(), [&](const JsonMember& member) {
            return keyOf(member, json) == path[step];
        });
        if (found == members.rend()) {
            written = applyEdits(
                written, {addJsonMember(json, open, members, spellJson(toQString(path[step])) + ": {}")});
            json = withTrailingCommasBlanked(withCommentsBlanked(written));
            continue;
        }
        if (isLast)
            return applyEdits(written, {{found->value, spellJson(value)}});
        open = found->value.begin;
        if (json[open] != '{')
            throw Failure(Tr::tr("“%1” in it is not an object.").arg(toQString(path[step])));
        ++step;
    }
    return written;
}

std::vector<Span> itemsOfJsonList(std::string_view text)
{
    if (!QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text))).isArray())
        throw Failure(Tr::tr("It is not a JSON list."));
    std::vector<Span> items;
    for (std::size_t at = text.find('[') + 1; text[at = text.find_first_not_of(", \t\r\n", at)] != ']';
         at = items.back().end)
        items.push_back({at, endOfJsonValue(text, at)});
    return items;
}

std::string appendJsonItem(std::string_view text, const QJsonValue& item)
{
    std::string list(trimmed(text).empty() ? "[\n]\n" : text);
    const std::vector<Span> items = itemsOfJsonList(list);
    const std::string indent = items.empty() ? "" : indentAt(list, items.back().begin);
    return list.insert(items.empty() ? list.find('[') + 1 : items.back().end,
                       (items.empty() ? "" : ",") + std::string(lineEndingOf(list)) +
                           (indent.empty() ? "  " : indent) + spellJson(item));
}

std::string removeJsonItem(std::string_view text, std::size_t number)
{
    const std::vector<Span> items = itemsOfJsonList(text);
    const Span gone =
        number + 1 < items.size()
            ? Span{items[number].begin, items[number + 1].begin}
            : Span{number > 0 ? items.at(number - 1).end : text.find('[') + 1, items.at(number).end};
    return applyEdits(text, {{gone, ""}});
}

} // namespace skills
