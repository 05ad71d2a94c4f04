#include "skills/document/mentions.h"

#include "skills/base/unicode.h"
#include "skills/document/frame.h"
#include "skills/formats/markdown/markdown_structure.h"

#include <QRegularExpression>
#include <array>

namespace skills {

namespace {

bool isPathCharacter(char c, bool takesAnyScript)
{
    return isAsciiAlphanumeric(c) || contains("_-./%@+", c) ||
           (takesAnyScript && static_cast<unsigned char>(c) >= 0x80);
}

std::vector<PathMention> linkMentions(std::string_view text)
{
    std::vector<PathMention> mentions;
    for (const MarkdownLink& link : readMarkdownStructure(text, findFrame(text).bodyBegin).links) {
        const auto target = localTarget(link.target);
        // Escaping makes a target at most twice as long.
        const std::string_view reach = text.substr(link.span.begin, 2 * link.target.size());
        const std::size_t end = link.span.empty()
                                    ? link.span.begin + std::min(reach.find_first_of(")> \r\n"), reach.size())
                                    : link.span.end;
        const std::string_view written = Span{link.span.begin, end}.of(text);
        if (target && (!link.span.empty() || replaced(written, "\\", "") == link.target))
            mentions.push_back({PathMention::Kind::Link,
                                spanWithin(text, written.substr(0, written.find_first_of("#?"))),
                                target->path, target->anchor, end});
    }
    // Reference links that share a definition are reported once.
    std::ranges::sort(mentions, {}, &PathMention::end);
    mentions.erase(std::unique(mentions.begin(), mentions.end(),
                               [](const auto& a, const auto& b) { return a.end == b.end; }),
                   mentions.end());
    return mentions;
}

std::optional<PathMention> wordMention(std::string_view text, Span word)
{
    while (!word.empty() && text[word.end - 1] == '.')
        --word.end;
    word.begin += word.of(text).starts_with('@') ? 1 : 0;
    const std::string_view before = text.substr(0, word.begin);
    const std::size_t slash = word.of(text).find('/');
    if (slash == std::string_view::npos && !contains(word.of(text), '.'))
        return std::nullopt;
    PathMention::Kind kind = PathMention::Kind::Word;
    if (slash == 0 || (slash != std::string_view::npos && before.ends_with('$'))) {
        const std::string_view near = before.substr(before.size() - std::min<std::size_t>(before.size(), 40));
        const std::string_view variable = slash > 0
                                              ? word.of(text).substr(0, slash)
                                              : near.substr(std::min(near.find_last_of("{<"), near.size()));
        kind = namesOwnFolder(variable) ? PathMention::Kind::InSkill : PathMention::Kind::Abroad;
        word.begin += slash + 1;
    }
    return word.empty() ? std::nullopt
                        : std::optional(PathMention{kind, word, std::string(word.of(text)), {}, word.end});
}

} // namespace

std::vector<PathMention> findPathMentions(std::string_view text, bool isMarkdown)
{
    const std::vector<PathMention> links = isMarkdown ? linkMentions(text) : std::vector<PathMention>();
    std::vector<PathMention> mentions;
    auto link = links.begin();
    for (std::size_t at = 0; at < text.size();) {
        if (link != links.end() && link->span.begin <= at) {
            mentions.push_back(*link);
            at = std::max(at, link++->end);
            continue;
        }
        // Chinese has no space before a path, so non-ASCII letters count as part of a path only in inline
        // code.
        const bool isQuoted = at > 0 && text[at - 1] == '`' && (at < 2 || !isAsciiAlphanumeric(text[at - 2]));
        const std::size_t limit = link != links.end() ? link->span.begin : text.size();
        std::size_t end = at;
        while (end < limit && isPathCharacter(text[end], isQuoted))
            ++end;
        if (end > at && text.substr(end).starts_with("://"))
            end = std::min(text.find_first_of(" \t\r\n)>\"'`", end), text.size());
        else if (auto mention = wordMention(text, {at, end}))
            mentions.push_back(std::move(*mention));
        at = std::max(end, at + 1);
    }
    return mentions;
}

bool namesOwnFolder(std::string_view variable)
{
    std::string letters = asciiLower(variable);
    std::erase_if(letters, [](char c) { return !isAsciiAlphanumeric(c); });
    return holds(std::array{"skilldir", "claudeskilldir", "basedir"}, letters);
}

std::string asLinkTarget(std::string_view path)
{
    std::string target;
    for (const char c : path)
        target += contains(" %()<>#?\\", c) ? '%' + QByteArray(1, c).toHex().toUpper().toStdString()
                                            : std::string(1, c);
    return target;
}

std::vector<SkillCall> findSkillCalls(std::string_view text)
{
    static const QRegularExpression call(
        R"((?:(?<=\s\*\*|^\*\*)(?=/[\w:-]+\*\*)|(?<![A-Za-z0-9_./\\$~<>})\]:*-]))(?<!GET |PUT |POST |PATCH |DELETE ))"
        R"((?:[/$]|(?=[a-z0-9-]++:[a-z0-9]))(?:(?<scope>[a-z0-9-]++):(?=\w))?)"
        R"((?<name>[a-z0-9-]++|(?<!\p{L}/)[\p{L}\p{N}-]++)(?![A-Za-z0-9_/=]|[.:][A-Za-z0-9]))",
        QRegularExpression::MultilineOption);
    const MarkdownStructure structure = readMarkdownStructure(text, findFrame(text).bodyBegin);
    const QString whole = toQString(text);
    std::vector<SkillCall> calls;
    std::size_t offset = 0;
    qsizetype reached = 0;
    for (const QRegularExpressionMatch& match : call.globalMatch(whole)) {
        const auto bytesTo = [&](qsizetype position) {
            offset += static_cast<std::size_t>(
                QStringView(whole).sliced(reached, position - reached).toUtf8().size());
            reached = position;
            return offset;
        };
        const std::size_t begin = bytesTo(match.capturedStart());
        const Span name{bytesTo(match.capturedStart("name")), bytesTo(match.capturedEnd("name"))};
        const auto scopeSize = static_cast<std::size_t>(match.capturedLength("scope"));
        const char before = begin > 0 ? text[begin - 1] : '\n';
        const bool isSure = scopeSize > 0 || contains(name.of(text), '-') || before == '`' ||
                            (before == '\n' && text[begin] == '/');
        const bool isLinkTarget = text.substr(0, begin).ends_with("](");
        if (!isLinkTarget && (isSure || !structure.isInCode(begin)))
            calls.push_back({name, text.substr(name.begin - scopeSize - (scopeSize > 0 ? 1 : 0), scopeSize)});
    }
    return calls;
}

} // namespace skills
