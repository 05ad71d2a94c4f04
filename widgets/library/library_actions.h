// What the Library page's buttons do. Fixing and setting act on the selected skills, or else on all that are
// shown.

#pragma once

#include "widgets/library/library_review.h"

class QMenu;

namespace widgets {

std::vector<std::size_t> skillsToActOn(const LibraryReview& review);
void fixSkills(QWidget* parent, LibraryReview& review);
void setFieldOfSkills(QWidget* parent, LibraryReview& review);
void listComparisons(QMenu& menu, LibraryReview& review);
void listExports(QMenu& menu, LibraryReview& review);

} // namespace widgets
