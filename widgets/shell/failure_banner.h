#pragma once

#include "widgets/controls/parts.h"

namespace widgets {

/// Reports that background work has failed. It is a banner and not a dialog, since such work runs at each
/// keystroke.
class FailureBanner : public Pane {
    Q_OBJECT

public:
    FailureBanner();
};

} // namespace widgets
