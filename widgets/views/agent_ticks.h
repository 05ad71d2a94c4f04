#pragma once

#include "widgets/views/change_dialog.h"

class QCheckBox;

namespace widgets {

/// A dialog row with a check box for each real agent, all checked at first.
class AgentTicks {
public:
    explicit AgentTicks(ChangeDialog& dialog);

    std::vector<const skills::Agent*> ticked() const;
    void setEnabled(bool isEnabled) const { row_->setEnabled(isEnabled); }

private:
    QWidget* row_;
    std::vector<std::pair<const skills::Agent*, QCheckBox*>> ticks_;
};

} // namespace widgets
