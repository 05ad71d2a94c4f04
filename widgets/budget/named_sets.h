#pragma once

#include "widgets/budget/what_if_model.h"

class QMenu;

namespace widgets {

/// Fills a menu with this library's saved selections, and with actions to save and delete one.
void listNamedSets(QMenu& menu, WhatIfModel& model);

} // namespace widgets
