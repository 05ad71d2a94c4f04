#pragma once

#include "skills/files/tree/new_file.h"
#include "skills/files/tree/overlay_tree.h"
#include "skills/inspection/shipped_files.h"

namespace skills {

/// A skill's files as they are shipped, sorted and relative to its folder.
struct Shipment {
    std::vector<NewFile> files;
    std::vector<LeftOut> leftOut;
};

/// Throws Failure, also for a link that leaves the library.
Shipment gatherShipment(const FileTree& tree, const SkillLocation& skill, const ShippingOptions& options);

/// Throws Failure unless each path that is to be included is among these files, or is a folder of some.
void requireIncluded(const std::vector<std::string>& included, const std::vector<std::string>& shipped);

/// The disk, from which files as large as an archive may hold can be read, with unsaved texts laid over it.
OverlayTree filesToShip(OverlayTree::Texts unsaved);

} // namespace skills
