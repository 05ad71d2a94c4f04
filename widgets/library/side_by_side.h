#pragma once

#include "widgets/workspace/workspace.h"

class QWidget;

namespace widgets {

/// Two files next to each other, with the lines that differ marked.
void showSideBySide(QWidget* parent, Workspace& workspace, const std::string& left, const std::string& right);

} // namespace widgets
