#pragma once

#include "widgets/theme/theme.h"
#include "widgets/workspace/workspace.h"

#include <QMenu>
#include <QSettings>

namespace widgets {

/// Puts back the viewpoint of last time, and keeps it from now on.
void keepViewpoint(Workspace& workspace, QSettings& settings);

/// Applies the stored theme, and offers the others in `menu`.
void addThemeMenu(QMenu& menu, const Theme& theme, QSettings& settings);

} // namespace widgets
