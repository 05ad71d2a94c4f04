#include "skills/authoring/text_search.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/skill_boundary.h"
#include "skills/files/changes/text_drafts.h"

#include <set>

namespace skills {

namespace {

/// Each file once, however many links lead to it. `visit` returns whether to go on.
void forEachText(const FileTree& tree, const LibraryReport& report,
                 const std::function<bool(const std::string& path, std::string_view text)>& visit)
{
    std::set<std::string> seen;
    for (const Skill* skill : report.skills()) {
        const SkillLocation& location = skill->location;
        SkillFiles files(tree, location);
        const auto goesOn = [&](const std::string& path, std::optional<std::string_view> text) {
            return !text || !seen.insert(tree.realPath(path)).second || visit(path, *text);
        };
        const bool isText = files.document().encoding() == SkillDocument::Encoding::Utf8;
        if (!goesOn(location.path,
                    isText ? std::optional<std::string_view>(files.document().text()) : std::nullopt) ||
            !std::ranges::all_of(location.files, [&](const std::string& file) {
                return goesOn(location.pathOf(file), files.text(file));
            }))
            return;
    }
}

} // namespace

TextSearch::TextSearch(SearchQuery query) : query_(std::move(query))
{
    pattern_.setPattern("(*ANYCRLF)" +
                        (query_.isRegex ? query_.text : QRegularExpression::escape(query_.text)));
    pattern_.setPatternOptions(QRegularExpression::MultilineOption |
                               QRegularExpression::UseUnicodePropertiesOption |
                               (query_.matchesCase ? QRegularExpression::NoPatternOption
                                                   : QRegularExpression::CaseInsensitiveOption));
    if (!pattern_.isValid())
        throw Failure(Tr::tr("The regular expression is broken: %1.").arg(pattern_.errorString()));
}

std::vector<SearchMatch> TextSearch::matchesIn(const QString& text, qsizetype from) const
{
    std::vector<SearchMatch> matches;
    if (query_.text.isEmpty())
        return matches;
    for (const QRegularExpressionMatch& match : pattern_.globalMatch(text, from))
        matches.push_back({match.capturedStart(), match.capturedEnd(), replacementFor(match)});
    return matches;
}

QString TextSearch::replacementFor(const QRegularExpressionMatch& match) const
{
    const QString& written = query_.replacement;
    if (!query_.isRegex)
        return written;
    QString text;
    for (qsizetype at = 0; at < written.size(); ++at) {
        if (written[at] != '\\' || at + 1 == written.size())
            text += written[at];
        else if (const QChar next = written[++at]; next.isDigit())
            text += match.captured(next.digitValue());
        else
            text += next == 'n'    ? QString('\n')
                    : next == 't'  ? QString('\t')
                    : next == '\\' ? QString(next)
                                   : '\\' + next;
    }
    return text;
}

std::vector<TextSearch::Hit> TextSearch::hitsIn(const FileTree& tree, const LibraryReport& report,
                                                std::size_t most, const IsWanted& isWanted) const
{
    std::vector<Hit> hits;
    forEachText(tree, report, [&](const std::string& path, std::string_view bytes) {
        const QString text = toQString(bytes);
        PositionFinder positions(bytes);
        for (const SearchMatch& match : matchesIn(text)) {
            if (hits.size() == most)
                break;
            const std::size_t offset = firstUtf16Units(bytes, static_cast<std::size_t>(match.begin)).size();
            hits.push_back({path, positions.at(offset), excerpt(lineAt(bytes, offset).text, 200)});
        }
        return hits.size() < most && isWanted();
    });
    return hits;
}

std::set<std::string> TextSearch::skillsHolding(const FileTree& tree, const LibraryReport& report,
                                                const IsWanted& isWanted) const
{
    std::set<std::string> paths;
    forEachText(tree, report, [&](const std::string& path, std::string_view bytes) {
        if (const auto owner =
                toQString(bytes).contains(pattern_) ? findOwner(report.reports(), path) : std::nullopt)
            paths.insert(report.skills()[*owner]->location.path);
        return isWanted();
    });
    return paths;
}

Proposal TextSearch::proposeReplace(const FileTree& tree, const LibraryReport& report) const
{
    Proposal proposal;
    std::size_t count = 0;
    forEachText(tree, report, [&](const std::string& path, std::string_view bytes) {
        if (const auto owner = findOwner(report.reports(), path);
            owner && !report.isProjects(report.skills()[*owner]->location))
            return true;
        const QString text = toQString(bytes);
        const QString newline = toQString(lineEndingOf(bytes));
        QString result;
        qsizetype reached = 0;
        for (SearchMatch& match : matchesIn(text)) {
            result += text.sliced(reached, match.begin - reached) +
                      match.replacement.replace("\r\n", "\n").replace('\n', newline);
            reached = match.end;
            ++count;
        }
        proposal.changes.edit(path, std::string(bytes), (result + text.sliced(reached)).toStdString());
        return true;
    });
    for (const Change& change : proposal.changes.changes()) {
        if (const auto owner = findOwner(report.reports(), change.path))
            proposal.changes.addBoundary(boundaryInLibrary(tree, report.skills()[*owner]->location));
    }
    proposal.remark =
        Tr::tr("%1 in %2.")
            .arg(counted(count, Tr::tr("1 match"), Tr::tr("%1 matches")),
                 counted(proposal.changes.changes().size(), Tr::tr("1 file"), Tr::tr("%1 files")));
    return withinBoundaries(tree, proposal);
}

} // namespace skills
