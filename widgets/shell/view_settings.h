#pragma once

#include "widgets/workspace/workspace.h"

#include <QMenu>
#include <QSettings>

namespace widgets {

/// Restores the saved viewpoint, and saves it whenever it changes.
void keepViewpoint(Workspace& workspace, QSettings& settings);

} // namespace widgets
