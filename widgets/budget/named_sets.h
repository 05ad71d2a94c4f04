#pragma once

#include "widgets/budget/what_if_model.h"

class QMenu;

namespace widgets {

/// Fills a menu with the selections that were kept for this library, and with ways to keep and forget one.
void listNamedSets(QMenu& menu, WhatIfModel& model);

} // namespace widgets
