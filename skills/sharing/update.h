#pragma once

#include "skills/discovery/origin.h"
#include "skills/files/changes/proposal.h"
#include "skills/sharing/shipment.h"
#include "skills/sources/fetched_source.h"

namespace skills {

/// Compares installed skills with the current state of their sources.
class UpdateCheck {
public:
    struct Outcome {
        /// Updates the skills that can be updated. The remark gives each one's new capabilities, cost and new
        /// findings.
        Proposal proposal;
        QStringList failures; // one for each skill that cannot be updated
    };

    /// Fetches each source once. Skills whose origin is not known are passed over.
    UpdateCheck(const std::vector<SkillLocation>& skills, const Timeout& timeout);

    /// The user's own edits are kept. A file that both the user and the source changed is a failure, unless
    /// `replacesEdits` is set, which moves the user's version to the trash.
    Outcome propose(bool replacesEdits, const OverlayTree::Texts& unsaved = {}) const;

private:
    std::vector<Origin> origins_;
    std::map<std::string, FetchedSource> sources_;
    std::map<std::string, QString> unreachable_; // the error for each source
};

} // namespace skills
