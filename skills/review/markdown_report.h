#pragma once

#include "skills/review/review.h"

namespace skills {

/// Short enough for a comment on a pull request. A skill's text makes no markup, link or mention in it.
std::string reviewAsMarkdown(const Review& review);

} // namespace skills
