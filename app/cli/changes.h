#pragma once

#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/files/changes/change_lock.h"
#include "skills/files/changes/change_set.h"
#include "skills/files/changes/proposal.h"

namespace cli {

/// Call this before a writing command reads any file. It finishes interrupted changes, and returns a lock
/// that blocks other writers. It does neither if `writes` is false.
std::unique_ptr<skills::ChangeLock> beginWriting(bool writes);

/// Applies a change set, or only shows its diff. Prints what it did if asked to, and returns the same as the
/// JSON keys `changed`, `applied` and `diff`.
QJsonObject applyOrPreview(const skills::ChangeSet& proposed, bool onlyPreview, bool printsText);

/// Like `applyOrPreview`, then prints the proposal's remark. Returns `json` with those keys and `remark`
/// added.
QJsonObject withChanges(QJsonObject json, const skills::Proposal& proposal, bool onlyPreview,
                        bool printsText);

/// --diff and --format, for a command that only changes files.
struct ChangeOptions {
    FormatOption format;
    bool diff = false;

    void declare(CLI::App& command);
    void carryOut(const skills::Proposal& proposal) const;
    /// In a preview the remark comes first, as comment lines of the patch.
    void carryOutWithReview(const skills::Proposal& proposal) const;
};

} // namespace cli
