#pragma once

#include "skills/agents/agent.h"
#include "skills/files/changes/proposal.h"
#include "skills/sharing/shipment.h"
#include "skills/sources/fetched_source.h"

namespace skills {

struct InstallPlan {
    std::shared_ptr<const FetchedSource> source;
    /// Names, or paths of main files in the source's folder. Empty means all skills that are not nested in
    /// another.
    std::vector<std::string> skills;
    std::vector<std::string> included; // paths in the skills that would be left out
    std::vector<std::string> agents;   // ids of agents or of other places; empty for the default
    std::string project = ".";
    bool isPersonal = false; // into the agents' folders in the home, instead of the project's
    std::string into;        // or into this folder
    bool links = false;      // link to the source instead of copying it
    bool replaces = false;
};

/// The first agent's folder gets the files, and the others get links. Replaced skills go to the trash, and
/// each copy's origin is recorded in the same change. The remark says what the skills can do, what they
/// replace, what is left out, and the budget afterwards. Throws Failure.
Proposal proposeInstall(const InstallPlan& plan, const OverlayTree::Texts& unsaved = {});

/// Throws Failure for a skill whose main file is a link out of what was fetched.
void requireInside(const FetchedSource& source, const SkillLocation& skill);

} // namespace skills
