#pragma once

#include "skills/agents/agent.h"
#include "skills/files/changes/proposal.h"
#include "skills/sharing/shipment.h"
#include "skills/sources/fetched_source.h"

namespace skills {

struct InstallPlan {
    std::shared_ptr<const FetchedSource> source;
    /// Names, or paths of main files in the source's folder. None stands for all that lie in no other skill.
    std::vector<std::string> skills;
    std::vector<std::string> included; // paths in the skills that would be left out
    std::vector<std::string> agents;   // ids of agents or of other places; none stands for the default one
    std::string project = ".";
    bool isPersonal = false; // into the agents' folders in the home, instead of the project's
    std::string into;        // or into this one
    bool links = false;      // to the source itself, and copies nothing
    bool replaces = false;
};

/// The first of the agents' folders gets the files, and the others links. What is replaced goes to the trash,
/// and each copy's origin is recorded in the same change. The remark says what the skills can do, what they
/// replace, what stays behind, and the budget afterwards. Throws Failure.
Proposal proposeInstall(const InstallPlan& plan, const OverlayTree::Texts& unsaved = {});

/// Throws Failure for a skill whose main file is a link out of what was fetched.
void requireInside(const FetchedSource& source, const SkillLocation& skill);

} // namespace skills
