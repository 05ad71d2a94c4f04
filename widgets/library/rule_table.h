#pragma once

#include "widgets/library/library_review.h"

class QWidget;

namespace widgets {

/// The findings of the shown skills, grouped by rule.
QWidget* makeRuleTable(LibraryReview& review);

} // namespace widgets
