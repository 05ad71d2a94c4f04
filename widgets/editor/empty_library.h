#pragma once

#include "widgets/workspace/workspace.h"

class QWidget;

namespace widgets {

/// Stands in for the editor while no file is open, and says what to do next.
QWidget* makeEmptyLibrary(Workspace& workspace);

} // namespace widgets
