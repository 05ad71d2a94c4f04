#pragma once

#include "widgets/workspace/workspace.h"

#include <QMenu>
#include <QSettings>

namespace widgets {

/// Puts back the viewpoint of last time, and keeps it from now on.
void keepViewpoint(Workspace& workspace, QSettings& settings);

} // namespace widgets
