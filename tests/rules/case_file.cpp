#include "tests/rules/case_file.h"

#include <QMap>
#include <QRegularExpression>

#include <optional>

namespace tests {
namespace {

/// A line that starts with "== ", "@ " or "$ ", and the lines up to the next such.
struct Section {
    QString head;
    QByteArray body;
    qsizetype bodyAt = 0;
};

QList<Section> sectionsOf(const QByteArray& text)
{
    QList<Section> sections;
    qsizetype at = 0;
    for (const QByteArray& line : text.split('\n')) {
        at += line.size() + 1;
        if (sections.isEmpty() || line.startsWith("== ") || line.startsWith("@ ") || line.startsWith("$ "))
            sections << Section{QString::fromUtf8(line), {}, at};
        else
            sections.last().body += line + '\n';
    }
    return sections;
}

std::optional<QByteArray> meaningOf(const QByteArray& escape)
{
    static const QRegularExpression form(R"(\A(?:(\d+)\*.*|U\+([0-9A-F]{4,5})|(?:[0-9A-F]{2} ?)*)\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(escape));
    if (!match.hasMatch())
        return std::nullopt;
    if (match.hasCaptured(1))
        return escape.mid(match.capturedEnd(1) + 1).repeated(match.captured(1).toInt());
    if (match.hasCaptured(2)) {
        const char32_t code = match.captured(2).toUInt(nullptr, 16);
        return QStringView(QChar::fromUcs4(code)).toUtf8();
    }
    return QByteArray::fromHex(escape);
}

// From the last to the first, so that a repeated text may hold escapes.
std::optional<QByteArray> unescaped(QByteArray text)
{
    for (qsizetype begin = text.lastIndexOf("<<"); begin >= 0; begin = text.first(begin).lastIndexOf("<<")) {
        const qsizetype end = text.indexOf(">>", begin);
        const auto bytes = end < 0 ? std::nullopt : meaningOf(text.mid(begin + 2, end - begin - 2));
        if (!bytes)
            return std::nullopt;
        text.replace(begin, end + 2 - begin, *bytes);
    }
    return text;
}

bool addEntries(RuleCase& ruleCase, const Section& section)
{
    using Kind = CaseEntry::Kind;
    static const QMap<QString, Kind> kinds{
        {"file", Kind::File}, {"executable", Kind::Executable}, {"skill", Kind::Skill}, {"link", Kind::Link}};
    static const QRegularExpression form(R"(^@ (?:([1-9]\d*)\*)?(\w+) (\S+)(?: -> (\S+))?$)");
    const QRegularExpressionMatch match = form.match(section.head);
    if (!kinds.contains(match.captured(2)))
        return false;
    const Kind kind = kinds[match.captured(2)];
    const bool isLink = kind == Kind::Link;
    if (isLink != match.hasCaptured(4) || ((isLink || kind == Kind::Skill) && !section.body.isEmpty()))
        return false;
    const int copies = match.hasCaptured(1) ? match.captured(1).toInt() : 1;
    for (int copy = 1; copy <= copies; ++copy) {
        const QByteArray number = QByteArray::number(copy);
        QByteArray text = isLink ? match.captured(4).toUtf8() : section.body;
        const auto bytes = unescaped(text.replace("<<n>>", number));
        if (!bytes)
            return false;
        ruleCase.entries << CaseEntry{kind, match.captured(3).replace("<<n>>", number), *bytes};
    }
    return true;
}

bool addSection(QList<RuleCase>& cases, const Section& section)
{
    const bool isInCase = !cases.isEmpty() && cases.last().arguments.isEmpty();
    const bool fires = section.head.startsWith("== fires: ");
    if (fires || section.head.startsWith("== quiet: ")) {
        cases << RuleCase{.title = section.head.mid(3), .fires = fires};
        return !isInCase && section.body.isEmpty();
    }
    if (!isInCase)
        return false;
    RuleCase& ruleCase = cases.last();
    if (!section.head.startsWith("$ skillctl check"))
        return addEntries(ruleCase, section);
    ruleCase.arguments = section.head.split(' ').mid(2);
    ruleCase.expected = section.body;
    // Blank lines set the cases apart.
    while (ruleCase.expected == "\n" || ruleCase.expected.endsWith("\n\n"))
        ruleCase.expected.chop(1);
    ruleCase.expectedAt = section.bodyAt;
    return true;
}

} // namespace

CaseFile parseCaseFile(const QByteArray& text)
{
    QList<RuleCase> cases;
    for (const Section& section : sectionsOf(text)) {
        if (!addSection(cases, section))
            return {{}, QString("Cannot read \"%1\" or the lines below it.").arg(section.head)};
    }
    if (cases.last().arguments.isEmpty())
        return {{}, "The last case runs no check."};
    return {cases, {}};
}

} // namespace tests
