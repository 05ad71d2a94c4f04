#pragma once

#include "app/cli/terminal.h"
#include "skills/files/change_set.h"
#include "skills/files/proposal.h"

namespace cli {

/// Applies a change set, or only shows its diff. Says what it did as text if asked to, and returns the
/// same as JSON keys: `changed`, `applied` and `diff`.
QJsonObject applyOrPreview(const skills::ChangeSet& changes, bool onlyPreview, bool printsText);

/// The same for a proposal, whose remark follows. Its keys, and `remark`, are added to `json`.
QJsonObject withChanges(QJsonObject json, const skills::Proposal& proposal, bool onlyPreview,
                        bool printsText);

} // namespace cli
