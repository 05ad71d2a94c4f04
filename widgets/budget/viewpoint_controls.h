#pragma once

#include "widgets/workspace/workspace.h"

class QLayout;

namespace widgets {

/// The choice of context window and tokenizer, and whether the agent's built-in skills count.
QLayout* makeViewpointControls(Workspace& workspace);

} // namespace widgets
