// What the commands that take skills from elsewhere share.
#pragma once

#include "skills/sources/fetched_source.h"

namespace cli {

/// Says on standard error what was amiss. Throws Failure.
std::shared_ptr<const skills::FetchedSource> fetchServer(const std::string& commandOrAddress,
                                                         const skills::Timeout& timeout);

} // namespace cli
