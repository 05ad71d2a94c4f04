// The review as a table, with one row for each skill.

#pragma once

#include "skills/review/review.h"

#include <QVariant>

namespace skills {

struct OverviewColumn {
    std::string id;
    QString title;
    std::function<QVariant(std::size_t skill)> valueOf; // a number, a text, or nothing
    const Agent* agent = nullptr;                       // for a column on whether that agent has the skill
    bool isFigure = false;
};

/// The columns refer to `review`, which must outlive them.
std::vector<OverviewColumn> overviewColumns(const Review& review);

std::string overviewAsCsv(const Review& review);

} // namespace skills
