#pragma once

#include "skills/base/timeout.h"

#include <QDate>
#include <QString>

#include <string>
#include <vector>

namespace skills {

struct LastChange {
    QDate date;
    QString author;
};

/// For each file or folder, the last commit that changed it; an empty one if that is not known.
/// The paths are real ones, in one repository. The search ends early once `isWanted` says no.
std::vector<LastChange> findLastChanges(const std::vector<std::string>& paths, const IsWanted& isWanted);

/// The branches, local and remote, of the repository that holds `path`, after HEAD; none outside one.
QStringList revisionsAround(const std::string& path);

} // namespace skills
