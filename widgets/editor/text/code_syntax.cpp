#include "widgets/editor/text/code_syntax.h"

#include <QSet>
#include <QStringList>

namespace widgets {
namespace {

QSet<QStringView> wordsOf(QStringView list)
{
    const QList<QStringView> words = list.split(u' ');
    return {words.begin(), words.end()};
}

struct Syntax {
    Language language;
    QSet<QStringView> names;
    QStringView comment;
    QSet<QStringView> keywords;
};

const std::vector<Syntax>& syntaxes()
{
    static const std::vector<Syntax> all{
        {Language::Python, wordsOf(u"py python python3 rb ruby r"), u"#",
         wordsOf(
             u"and as assert async await break class continue def del do elif else end except finally for "
             u"from if import in is lambda not or pass raise return try while with yield None True False")},
        {Language::Shell, wordsOf(u"sh bash zsh shell console ps1 powershell dockerfile"), u"#",
         wordsOf(u"case do done elif else esac exit export fi for function if in local return set then until "
                 u"while")},
        {Language::CFamily,
         wordsOf(u"c h cc cpp hpp cs csharp java kt kotlin js mjs cjs jsx javascript ts tsx typescript go rs "
                 u"rust swift php dart"),
         u"//",
         wordsOf(u"async await break case catch class const continue default else enum export extends false "
                 u"fn for from func function if import interface let new null package private pub public "
                 u"return static struct switch throw true try type use var void while")},
        {Language::Sql, wordsOf(u"sql"), u"--",
         wordsOf(u"ALTER AND AS BY CREATE DELETE DROP FROM GROUP INDEX INSERT INTO JOIN LIMIT NOT NULL ON OR "
                 u"ORDER SELECT SET TABLE UPDATE VALUES WHERE WITH")},
        {Language::Yaml, wordsOf(u"yaml yml toml ini"), u"#", {}},
        {Language::Json, wordsOf(u"json jsonc jsonl"), u"//", wordsOf(u"true false null")},
    };
    return all;
}

bool isWordCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_' || c == u'-';
}

qsizetype endOfQuoted(QStringView line, qsizetype open)
{
    for (qsizetype at = open + 1; at < line.size(); at += line[at] == u'\\' ? 2 : 1) {
        if (line[at] == line[open])
            return at + 1;
    }
    return line.size();
}

} // namespace

Language languageNamed(QStringView name)
{
    const QString lower = name.toString().toLower();
    const auto found =
        std::ranges::find_if(syntaxes(), [&](const Syntax& syntax) { return syntax.names.contains(lower); });
    return found == syntaxes().end() ? Language::Unknown : found->language;
}

std::vector<CodePiece> readCodeLine(QStringView line, Language language)
{
    const auto syntax = std::ranges::find(syntaxes(), language, &Syntax::language);
    std::vector<CodePiece> pieces;
    bool mayBeKey = language == Language::Yaml || language == Language::Json;
    for (qsizetype at = 0; syntax != syntaxes().end() && at < line.size();) {
        if (line.mid(at).startsWith(syntax->comment) && (at == 0 || line[at - 1].isSpace())) {
            pieces.push_back({CodePiece::Kind::Comment, at, line.size()});
            break;
        }
        const bool isQuote = QStringView(u"\"'`").contains(line[at]) && (at == 0 || !line[at - 1].isLetter());
        qsizetype end = isQuote ? endOfQuoted(line, at) : at + 1;
        while (isWordCharacter(line[at]) && end < line.size() && isWordCharacter(line[end]))
            ++end;
        const bool isTerm = isQuote || line[at].isLetter();
        if (mayBeKey && isTerm && line.mid(end).startsWith(u':'))
            pieces.push_back({CodePiece::Kind::Key, at, end});
        else if (isQuote)
            pieces.push_back({CodePiece::Kind::Text, at, end});
        else if (isTerm && syntax->keywords.contains(line.mid(at, end - at)))
            pieces.push_back({CodePiece::Kind::Keyword, at, end});
        mayBeKey = mayBeKey && (language == Language::Json || !isTerm);
        at = end;
    }
    return pieces;
}

} // namespace widgets
