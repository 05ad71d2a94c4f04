#pragma once

#include "skills/analysis/library_report.h"
#include "skills/files/proposal.h"
#include "skills/shipping/fetched_source.h"
#include "skills/shipping/origin.h"

namespace skills {

struct InstallPlan {
    std::vector<std::size_t> skills; // of the source's report, which must hold profiles
    std::vector<const Agent*> agents;
    std::string project = ".";
    bool isPersonal = false; // into the agents' folders in the home, instead of the project's
    std::string into;        // or into this one
    bool links = false;      // to the source itself, and copies nothing
    bool replaces = false;
    std::shared_ptr<const FetchedSource> source; // null for skills of the user's own library
};

/// Changes to installed skills, and where those will then have come from.
struct Delivery {
    Proposal proposal;
    std::vector<Origin> origins;

    /// `changes`, and then the steps that record the origins.
    ChangeSet withRecords(ChangeSet changes) const;
};

/// The first of the agents' folders gets the files, and the others links. What is replaced goes to the trash.
/// The remark says what the skills can do, what they replace, which skills they use that stay behind, and the
/// budget afterwards. Throws Failure.
Delivery proposeInstall(const FileTree& tree, const LibraryReport& source, const InstallPlan& plan);

/// Throws Failure for a skill whose main file is a link out of what was fetched.
void requireInside(const FetchedSource& source, const SkillLocation& skill);

/// Errors, warnings and all about risks, each on an indented line after its file.
QStringList listConcerns(const std::vector<Finding>& findings, std::string_view folder);

/// The capabilities, one a line and indented, those that stand out first.
QStringList listCapabilities(const std::vector<Capability>& capabilities);

} // namespace skills
