#pragma once

#include "widgets/workspace/current_file.h"

class QWidget;

namespace widgets {

/// Which agents have the open skill, under what name, what shadows it, and which of its copies differ.
QWidget* makeAgentTable(CurrentFile& current);

} // namespace widgets
