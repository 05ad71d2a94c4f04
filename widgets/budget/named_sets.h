#pragma once

#include "widgets/budget/budget_trial.h"

class QMenu;

namespace widgets {

/// Fills a menu with the selections that were kept for this library, and with ways to keep and forget one.
void listNamedSets(QMenu& menu, BudgetTrial& trial);

} // namespace widgets
