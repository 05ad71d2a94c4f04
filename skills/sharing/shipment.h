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

/// Throws Failure unless each included path is one of these files, or a folder that holds some of them.
void requireIncluded(const std::vector<std::string>& included, const std::vector<std::string>& shipped);

/// The disk with the unsaved texts laid over it, and with the file size limit raised to that of an archive.
OverlayTree filesToShip(OverlayTree::Texts unsaved);

} // namespace skills
