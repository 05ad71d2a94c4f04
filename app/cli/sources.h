// What the commands that take skills from elsewhere share.
#pragma once

#include "app/cli/changes.h"
#include "skills/shipping/install.h"

namespace cli {

/// Says on standard error what was amiss. Throws Failure.
std::shared_ptr<const skills::FetchedSource> fetchServer(const std::string& commandOrAddress,
                                                         const skills::Patience& patience);

/// A preview begins with the remark, as comments of the patch.
void deliver(const skills::Delivery& delivery, const ChangeOptions& options);

} // namespace cli
