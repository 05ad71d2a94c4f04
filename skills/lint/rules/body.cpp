// The instructions: that there are some, not too many, and none left to fill in.

#include "skills/agents/claude_code/claude_code_load.h"
#include "skills/document/fields.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "skills/lint/rules.h"

#include <QRegularExpression>

namespace skills {
namespace {

constexpr Rule bodyEmpty{
    "body-empty",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "Nothing follows the frontmatter, so loading the skill tells the model nothing."),
    QT_TRANSLATE_NOOP("Tr", "Write the instructions below the closing ---."),
    {Example::File, "---\nname: demo\ndescription: Sums up logs. Use when asked what changed.\n---"}};
constexpr Rule bodyOversized{
    "body-oversized",
    Severity::Note,
    QT_TRANSLATE_NOOP("Tr", "The body is over the advised 5,000 tokens or 500 lines. After compaction some "
                            "agents keep only its start."),
    QT_TRANSLATE_NOOP("Tr", "Move the sections that only some requests need into references/."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A SKILL.md that holds a whole API reference.")}};
constexpr Rule placeholder{
    "placeholder",
    Severity::Warning,
    QT_TRANSLATE_NOOP(
        "Tr",
        "A template's placeholder, such as [TODO: …], is still in the description or in the body's prose."),
    QT_TRANSLATE_NOOP("Tr", "Fill it in, or remove it."),
    {Example::Body, "[TODO: write the steps]"}};
constexpr Rule dollarAmount{
    "dollar-amount",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "In any skill that is called with arguments, Claude Code puts one in place of a "
                            "price of one digit, such as $2. It leaves $1.50 and $20 alone."),
    QT_TRANSLATE_NOOP("Tr", "Put a backslash before the dollar sign."),
    {Example::Body, "Each run costs $2."}};

constexpr Tokens advisedTokens = 5000;
constexpr std::ptrdiff_t advisedLines = 500;

void checkSize(SkillCheck& check, Span firstLine)
{
    const std::string_view body = check.document().body();
    const Tokenizer tokenizer = check.options().tokenizer;
    const auto lines = static_cast<std::ptrdiff_t>(countOf(trimmed(body), '\n')) + 1;
    // A short body need not be counted: no tokenizer makes more than 1.5 tokens a byte.
    if (lines <= advisedLines && static_cast<Tokens>(body.size()) * 3 / 2 <= advisedTokens)
        return;
    const Tokens tokens = countTokens(body, tokenizer);
    if (tokens > advisedTokens || lines > advisedLines) {
        Finding& finding =
            check.report(bodyOversized, firstLine,
                         Tr::tr("The body has %1 %2 tokens in %3; the advice is at most 5,000 tokens and "
                                "500 lines. Move detail into references/.")
                             .arg(grouped(tokens), toQString(tokenizerId(tokenizer)),
                                  counted(lines, Tr::tr("1 line"), Tr::tr("%1 lines"))));
        finding.subject = "body";
        finding.amount = tokens;
    }
}

/// Words that mark a gap where they open a bracket, a comment or a line.
std::vector<Span> findPlaceholders(std::string_view text)
{
    std::vector<Span> found;
    for (const std::string_view word : {"TODO", "FIXME", "TBD", "Lorem ipsum"}) {
        for (std::size_t at = findText(text, word); at != std::string_view::npos && found.size() < 50;
             at = findText(text, word, at + 1)) {
            const std::string_view window =
                text.substr(at - std::min<std::size_t>(at, 16), std::min<std::size_t>(at, 16) + 200);
            const Line line = lineAt(window, std::min<std::size_t>(at, 16));
            const std::size_t column = std::min<std::size_t>(at, 16) - line.begin;
            const std::string_view before = trimmedEnd(line.text.substr(0, column));
            const std::string_view after = line.text.substr(column + word.size());
            const bool opensLine = before.find_first_not_of("-*#> ") == std::string_view::npos && column < 16;
            bool isGap = false;
            if (word == "Lorem ipsum")
                isGap = opensLine;
            else if (before.ends_with('[') || before.ends_with("<!--"))
                isGap = after.starts_with(':') || after.starts_with("：");
            else if (opensLine)
                isGap = after.starts_with(':') || (trimmed(after).empty() && !contains(before, '#'));
            if (isGap)
                found.push_back({at, at + word.size() + after.size()});
        }
    }
    return found;
}

/// A placeholder together with the bracket or comment mark that opens it.
std::string_view withOpener(std::string_view text, Span gap)
{
    const std::string_view before = trimmedEnd(text.substr(0, gap.begin));
    for (const std::string_view opener : {"[", "<!--"}) {
        if (before.ends_with(opener))
            gap.begin = before.size() - opener.size();
    }
    return gap.of(text);
}

void checkPlaceholders(SkillCheck& check)
{
    const std::string_view description = trimmed(check.fields().scalar("description").value_or(""));
    const std::string lower = asciiLower(description);
    if (!findPlaceholders(description).empty() || description.starts_with("TODO ") ||
        lower.starts_with("replace with ") || lower == "todo" || lower == "description" || lower == "...") {
        check.reportField(
            placeholder, *check.fields().entry("description"),
            Tr::tr("The description is still a placeholder. Say what the skill does and when to use it."));
    }
    const SkillDocument& document = check.document();
    const std::vector<Span> gaps = findPlaceholders(document.body());
    if (gaps.empty())
        return;
    const MarkdownStructure structure = readMarkdownStructure(document.text(), document.frame().bodyBegin);
    for (const Span gap : gaps) {
        const Span span = gap.shifted(document.frame().bodyBegin);
        if (!structure.isInCode(span.begin))
            check.report(placeholder, span,
                         Tr::tr("A placeholder is left: “%1”. Fill it in or remove it.")
                             .arg(excerpt(withOpener(document.text(), span), 40)));
    }
}

// Bundled files are often templates for the model to fill in, so only this one spelling counts there.
void checkBundledPlaceholders(SkillCheck& check)
{
    for (const std::string& file : check.location().files) {
        const bool isGuide = file.starts_with("references/") && isMarkdownPath(file) &&
                             !contains(asciiLower(file), "template");
        if (!isGuide)
            continue;
        const std::string_view text = check.files().text(file).value_or("");
        const std::size_t at = findText(text, "\n[TODO:");
        if (at != std::string_view::npos && !readMarkdownStructure(text).isInCode(at + 1))
            check.reportIn(file, placeholder, lineAt(text, at + 1).span(),
                           Tr::tr("A placeholder is left: “%1”. Fill it in or remove it.")
                               .arg(excerpt(lineAt(text, at + 1).text, 40)));
    }
}

/// Whether the words around a `$2` make it a price, and not an argument.
bool readsAsPrice(std::string_view text, Span amount)
{
    constexpr std::size_t reach = 40;
    static const QRegularExpression lead(
        R"((\b(costs?|costing|priced?|prices|pays?|paid|fees?|charges?|spends?|spent|worth|budget))"
        R"(:?( +(is|of|at|about|around|only|just|under|over|up to))* +|[~≈]|\$\d+ ?[-–] ?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unit(
        R"(\A( (an?|per) |/| / )(run|call|use|request|page|seat|user|hour|hr|day|week|month|mo|year|yr)\b)"
        R"(|\A( (per|each|dollars?|USD|million|billion)\b| ?[-–] ?\$\d\d))",
        QRegularExpression::CaseInsensitiveOption);
    const Span before{amount.begin - std::min(amount.begin, reach), amount.begin};
    return toQString(before.of(text)).contains(lead) ||
           toQString(text.substr(amount.end, reach)).contains(unit);
}

void checkDollarAmounts(SkillCheck& check)
{
    const auto reader = std::ranges::find_if(
        check.readings(), [](const auto& r) { return r.first->facts().replacesArguments; });
    if (reader == check.readings().end())
        return;
    const std::string_view body = check.document().body();
    // Where arguments are expected, one may well be a price.
    const bool expectsArguments =
        check.fields().entry("argument-hint") != nullptr || check.fields().entry("arguments") != nullptr;
    for (const ArgumentPlace& place : findArgumentPlaces(body)) {
        if (check.hasHadEnough(dollarAmount))
            return;
        if (place.kind != ArgumentPlace::Kind::Numbered || place.span.size() != 2 ||
            !readsAsPrice(body, place.span))
            continue;
        const Span span = place.span.shifted(check.document().frame().bodyBegin);
        Finding& finding =
            check.report(dollarAmount, span,
                         Tr::tr("%1 puts an argument in place of the “%2” in this amount. Write “\\%2”.")
                             .arg(reader->first->title(), toQString(place.span.of(body))));
        finding.agents = {reader->first->id()};
        finding.fix = Fix{Tr::tr("Escape"), {{{span.begin, span.begin}, "\\"}}, !expectsArguments};
    }
}

void checkBody(SkillCheck& check)
{
    const SkillDocument& document = check.document();
    const std::string_view body = trimmedStart(document.body());
    if (body.empty())
        check.report(
            bodyEmpty, document.frame().closer,
            Tr::tr(
                "The body is empty, so loading the skill tells the model nothing. Write its instructions."));
    else if (check.location().facts().followsSpecification)
        checkSize(check, lineAt(document.text(), spanWithin(document.text(), body).begin).span());
    checkPlaceholders(check);
    checkBundledPlaceholders(check);
    checkDollarAmounts(check);
}

} // namespace

const RuleFamily& bodyRules()
{
    static const RuleFamily family{
        {&bodyEmpty, &bodyOversized, &placeholder, &dollarAmount}, nullptr, checkBody};
    return family;
}

} // namespace skills
