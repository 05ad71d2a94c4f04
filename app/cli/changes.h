#pragma once

#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/files/change_set.h"
#include "skills/files/proposal.h"

namespace cli {

/// Applies a change set, or only shows its diff. Says what it did as text if asked to, and returns the
/// same as JSON keys: `changed`, `applied` and `diff`.
QJsonObject applyOrPreview(const skills::ChangeSet& proposed, bool onlyPreview, bool printsText);

/// The same for a proposal, whose remark follows. Its keys, and `remark`, are added to `json`.
QJsonObject withChanges(QJsonObject json, const skills::Proposal& proposal, bool onlyPreview,
                        bool printsText);

/// --diff and --format, for a command that only changes files.
struct ChangeOptions {
    FormatOption format;
    bool diff = false;

    void declare(CLI::App& command);
    void carryOut(const skills::Proposal& proposal) const;
};

} // namespace cli
