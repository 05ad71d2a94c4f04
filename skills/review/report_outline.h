// The review's words and tables, in no format yet. All of it is plain text, for each format to escape.

#pragma once

#include "skills/review/review.h"

namespace skills {

struct ReportSection {
    QString title;
    QStringList sentences;
    QStringList headings;
    QList<QStringList> rows;
    QList<int> figureColumns;
    QString diff;
    bool isDetail = false; // formats that can collapse a section may collapse it
};

/// Each table has at most `mostRows` rows, and says how many are left out.
std::vector<ReportSection> outlineReport(const Review& review, qsizetype mostRows);

} // namespace skills
