#pragma once

#include "skills/shipping/install.h"

namespace skills {

/// What has changed at a skill's source since it was installed, with the user's own edits kept. The remark
/// reviews it: what the skill can newly do, its cost and its new findings. A file that both have changed is a
/// Failure unless `replacesEdits`, which moves the user's to the trash.
Delivery proposeUpdate(const FileTree& tree, Origin origin, const FetchedSource& source, bool replacesEdits);

} // namespace skills
