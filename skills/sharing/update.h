#pragma once

#include "skills/discovery/origin.h"
#include "skills/files/changes/proposal.h"
#include "skills/sharing/shipment.h"
#include "skills/sources/fetched_source.h"

namespace skills {

/// Installed skills, and their sources as those are now.
class UpdateCheck {
public:
    struct Outcome {
        /// For the skills that can be updated. The remark reviews each: what it can newly do, its cost and
        /// its new findings.
        Proposal proposal;
        QStringList failures; // one for each of the others
    };

    /// Fetches each source once. Skills whose origin is not known are passed over.
    UpdateCheck(const std::vector<SkillLocation>& skills, const Timeout& timeout);

    /// The user's own edits are kept. A file that both have changed is a failure unless `replacesEdits`,
    /// which moves the user's to the trash.
    Outcome propose(bool replacesEdits, const OverlayTree::Texts& unsaved = {}) const;

private:
    std::vector<Origin> origins_;
    std::map<std::string, FetchedSource> sources_;
    std::map<std::string, QString> unreachable_; // why, by source
};

} // namespace skills
