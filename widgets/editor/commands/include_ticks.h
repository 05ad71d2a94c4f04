#pragma once

#include "skills/inspection/shipped_files.h"
#include "widgets/controls/form_dialog.h"

class QListWidget;

namespace widgets {

/// The files of a skill that would be left out, each with a check box to ship it anyway.
class IncludeTicks {
public:
    /// Adds nothing to the dialog if there are none.
    IncludeTicks(FormDialog& dialog, const skills::SkillLocation& skill,
                 const skills::ShippingOptions& options);

    std::vector<std::string> ticked() const;

private:
    QListWidget* list_;
};

} // namespace widgets
