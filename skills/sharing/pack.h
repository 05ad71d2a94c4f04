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
    /// For an archive that is to lie in the skill's own folder, which must not hold its earlier self.
    void leaveOut(const std::string& path);

    /// Each below a folder that is named as the skill's.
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
    std::string folder_; // real
    std::string folderName_;
    Shipment shipment_;
    QStringList uses_;
    std::vector<Finding> findings_;
};

} // namespace skills
