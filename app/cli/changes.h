#pragma once

#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/files/changes/change_lock.h"
#include "skills/files/changes/change_set.h"
#include "skills/files/changes/proposal.h"

namespace cli {

/// For a command that will write, before it reads. It finishes interrupted changes, and keeps other writers
/// waiting for as long as the result lives. With `writes` false it does neither.
std::unique_ptr<skills::ChangeLock> beginWriting(bool writes);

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
    /// A preview begins with the remark, as comments of the patch.
    void carryOutWithReview(const skills::Proposal& proposal) const;
};

} // namespace cli
