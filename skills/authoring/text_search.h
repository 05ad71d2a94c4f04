#pragma once

#include "skills/analysis/library_report.h"
#include "skills/base/timeout.h"
#include "skills/files/changes/proposal.h"

#include <QRegularExpression>
#include <set>

namespace skills {

struct SearchQuery {
    QString text;
    QString replacement; // with a regular expression, \1 to \9 are its groups and \n is a line feed
    bool isRegex = false;
    bool matchesCase = false;
};

struct SearchMatch {
    qsizetype begin = 0;
    qsizetype end = 0;
    QString replacement;
};

/// One query, for a file in the editor or for a whole library.
class TextSearch {
public:
    /// Throws Failure for a broken regular expression.
    explicit TextSearch(SearchQuery query);

    std::vector<SearchMatch> matchesIn(const QString& text, qsizetype from = 0) const;

    struct Hit {
        std::string path;
        Position position;
        QString line;
    };
    /// At most `most` hits, sorted by path. The search ends early once `isWanted` returns false.
    std::vector<Hit> hitsIn(const FileTree& tree, const LibraryReport& report, std::size_t most,
                            const IsWanted& isWanted) const;
    /// The main files of the skills that have a match in any of their texts.
    std::set<std::string> skillsHolding(const FileTree& tree, const LibraryReport& report,
                                        const IsWanted& isWanted) const;
    Proposal proposeReplace(const FileTree& tree, const LibraryReport& report) const;

private:
    QString replacementFor(const QRegularExpressionMatch& match) const;

    SearchQuery query_;
    QRegularExpression pattern_;
};

} // namespace skills
