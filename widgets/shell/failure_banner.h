#pragma once

#include "widgets/controls/parts.h"

namespace widgets {

/// Says that work in the background has failed. It is no dialog, since such work starts at each key.
class FailureBanner : public Pane {
    Q_OBJECT

public:
    FailureBanner();
};

} // namespace widgets
