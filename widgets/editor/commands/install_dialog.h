#pragma once

#include "skills/shipping/install.h"
#include "widgets/views/change_dialog.h"

namespace widgets {

/// A change that installs or updates skills, and records their origins, so that undo takes back both.
class DeliveryDialog : public ChangeDialog {
public:
    using ChangeDialog::ChangeDialog;
    using Deliverer = std::function<skills::Delivery(const skills::FileTree&)>;

    /// As `run`.
    void deliver(const std::function<Deliverer()>& prepare);
};

/// For a skill of an archive, a clone or a server, it offers that source's other skills too.
void runInstallDialog(QWidget* parent, Workspace& workspace, const skills::SkillLocation& skill);

} // namespace widgets
