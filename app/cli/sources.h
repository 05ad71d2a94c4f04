// What the commands that take skills from elsewhere share.
#pragma once

#include "skills/shipping/fetched_source.h"

namespace cli {

/// Says on standard error what was amiss. Throws Failure.
std::shared_ptr<const skills::FetchedSource> fetchServer(const std::string& commandOrAddress,
                                                         const skills::Patience& patience);

} // namespace cli
