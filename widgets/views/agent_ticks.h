#pragma once

#include "widgets/views/change_dialog.h"

class QCheckBox;

namespace widgets {

/// A row of a dialog with a tick for each of the real agents, all ticked at first.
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
