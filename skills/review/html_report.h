#pragma once

#include "skills/review/review.h"

namespace skills {

/// One page that needs no other file, runs no script and fetches nothing.
std::string reviewAsHtml(const Review& review);

} // namespace skills
