#pragma once

#include <span>
#include <string>

namespace skills {

/// One line, without its ending, in which no cell can become a formula.
std::string csvLine(std::span<const std::string> cells);

} // namespace skills
