#pragma once

class QWidget;

namespace widgets {

/// Has the Tab key visit a widget's controls as its layouts place them, whatever order they were made in.
void followLayoutOnTab(QWidget& holder);

} // namespace widgets
