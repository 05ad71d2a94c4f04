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

/// For each file or folder, the last commit that changed it; an empty one if that is not known. The paths
/// must be real and in one repository. The search ends early once `isWanted` returns false.
std::vector<LastChange> findLastChanges(const std::vector<std::string>& paths, const IsWanted& isWanted);

/// HEAD, then the local and remote branches of the repository that holds `path`; empty outside a repository.
QStringList revisionsAround(const std::string& path);

} // namespace skills
