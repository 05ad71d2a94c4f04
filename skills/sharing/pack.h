#pragma once

#include "skills/lint/finding.h"
#include "skills/sharing/shipment.h"

namespace skills {

/// A skill as a .skill archive, and what the user should know before it is written.
class Package {
public:
    /// `path` is the skill's folder or file. Throws Failure.
    Package(const std::string& path, const std::vector<std::string>& included,
            const OverlayTree::Texts& unsaved = {});

    /// NAME.skill.
    std::string usualFileName() const { return folderName_ + ".skill"; }
    /// Excludes a file, so that an archive saved in the skill's own folder does not contain its previous
    /// version.
    void leaveOut(const std::string& path);

    /// The paths in the archive, each below a folder with the skill's name.
    QStringList entries() const;
    const std::vector<LeftOut>& leftOut() const { return shipment_.leftOut; }
    /// The names of the neighbouring skills that it uses.
    const QStringList& uses() const { return uses_; }
    /// The errors and warnings that it gets for claude-upload.
    const std::vector<Finding>& findings() const { return findings_; }
    /// Sentences on what the archive lacks.
    QStringList omissions() const;

    /// Throws Failure, also if another file is there and `replaces` is not set.
    void write(const std::string& output, bool replaces) const;

private:
    std::string folder_; // with links resolved
    std::string folderName_;
    Shipment shipment_;
    QStringList uses_;
    std::vector<Finding> findings_;
};

} // namespace skills
