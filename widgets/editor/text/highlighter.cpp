#include "widgets/editor/text/highlighter.h"

#include "skills/base/unicode.h"
#include "skills/files/tree/paths.h"
#include "widgets/workspace/document.h"

#include <QRegularExpression>

#include <bit>

namespace widgets {
namespace {

/// The frontmatter or code fence that is still open at the end of a line. It is stored as the block's state.
struct OpenPart {
    char mark = 0; // '-' for frontmatter, '`' or '~' for a fence
    std::uint8_t length = 0;
    std::uint8_t language = 0;
    std::uint8_t unused = 0;

    static OpenPart of(int state) { return std::bit_cast<OpenPart>(std::max(state, 0)); }
};

qsizetype runLength(QStringView text, QChar mark)
{
    return std::ranges::find_if(text, [&](QChar c) { return c != mark; }) - text.begin();
}

OpenPart partOpenedBy(QStringView line, bool isFirstLine)
{
    if (isFirstLine && (line == u"---" || line == u"\ufeff---"))
        return {'-', 3, static_cast<std::uint8_t>(Language::Yaml)};
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return {};
    const qsizetype length = runLength(line, line[0]);
    const QStringView info = line.mid(length).trimmed();
    if (info.contains(u'`'))
        return {};
    return {line[0].toLatin1(), static_cast<std::uint8_t>(std::min<qsizetype>(length, 100)),
            static_cast<std::uint8_t>(languageNamed(info.split(u' ').first()))};
}

} // namespace

Highlighter::Highlighter(Document& document)
    : QSyntaxHighlighter(&document.content()), isMarkdown_(document.isMarkdown()),
      language_(languageNamed(skills::toQString(skills::suffixOf(document.path()))))
{
}

void Highlighter::attachTo(Document& document)
{
    auto* known = document.content().findChild<Highlighter*>();
    if (known == nullptr)
        new Highlighter(document);
    else if (std::exchange(known->colours_, &Colours::current()) != &Colours::current())
        known->rehighlight();
}

bool Highlighter::isProse(const QTextBlock& block)
{
    return OpenPart::of(block.userState()).mark == 0;
}

bool Highlighter::isFrontmatter(const QTextBlock& block)
{
    return block.position() > 0 && OpenPart::of(block.userState()).mark == '-';
}

void Highlighter::highlightBlock(const QString& text)
{
    // A longer line is probably data, and colouring it would slow typing.
    constexpr qsizetype longestLine = 4000;
    const QStringView line = QStringView(text).trimmed();
    OpenPart open = OpenPart::of(previousBlockState());
    if (!isMarkdown_) {
        highlightCode(QStringView(text).left(longestLine), language_);
    } else if (open.mark == 0) {
        open = partOpenedBy(line, currentBlock().position() == 0);
        if (open.mark != 0)
            paint(0, text.size(), &Colours::dimText);
        else
            highlightProse(text.left(longestLine));
    } else if (line.size() >= open.length && runLength(line, QLatin1Char(open.mark)) == line.size()) {
        open = {};
        paint(0, text.size(), &Colours::dimText);
    } else {
        highlightCode(QStringView(text).left(longestLine), static_cast<Language>(open.language));
    }
    setCurrentBlockState(std::bit_cast<int>(open));
}

void Highlighter::highlightProse(const QString& line)
{
    static const QRegularExpression heading(R"(^ {0,3}#{1,6}(\s|$))");
    static const QRegularExpression rule(R"(^[\s|:*_=-]{3,}$)");
    static const QRegularExpression lead(R"(^\s*(>\s*)*([-*+]\s|\d{1,9}[.)]\s)?(\[[ xX]\]\s)?)");
    static const QRegularExpression inlineMark(
        R"((`[^`]+`|``.+?``)|(\*\*[^*]+\*\*)|\]\(([^()]*)\)|(<!--.*?-->))");
    if (line.contains(heading))
        return paint(0, line.size(), &Colours::accentText, QFont::Bold);
    if (line.contains(rule))
        return paint(0, line.size(), &Colours::dimText);
    paint(0, lead.match(line).capturedEnd(), &Colours::dimText);
    constexpr std::array<ColourRole, 4> colourOfGroup{&Colours::fullLoadText, &Colours::text,
                                                      &Colours::accentText, &Colours::dimText};
    for (const QRegularExpressionMatch& match : inlineMark.globalMatch(line)) {
        const int group = match.lastCapturedIndex();
        paint(match.capturedStart(group), match.capturedEnd(group),
              colourOfGroup.at(static_cast<std::size_t>(group - 1)),
              group == 2 ? QFont::Bold : QFont::Normal);
    }
}

void Highlighter::highlightCode(QStringView line, Language language)
{
    constexpr std::array<ColourRole, 4> colourOfKind{&Colours::dimText, &Colours::fullLoadText,
                                                     &Colours::accentText, &Colours::accentText};
    for (const CodePiece& piece : readCodeLine(line, language))
        paint(piece.begin, piece.end, colourOfKind.at(static_cast<std::size_t>(piece.kind)));
}

void Highlighter::paint(qsizetype begin, qsizetype end, ColourRole colour, QFont::Weight weight)
{
    if (begin >= end)
        return;
    QTextCharFormat format;
    format.setForeground(colours_->*colour);
    if (weight != QFont::Normal)
        format.setFontWeight(weight);
    setFormat(static_cast<int>(begin), static_cast<int>(end - begin), format);
}

} // namespace widgets
