#pragma once

#include "skills/files/changes/change_set.h"

namespace skills {

/// What a command would do, and what the user should know about it.
struct Proposal {
    ChangeSet changes;
    QString remark;
};

} // namespace skills
