#pragma once

#include "skills/cost/library_cost.h"

namespace skills {

/// Money for a million input tokens.
struct Prices {
    double fresh = 3;
    double cached = 0.3;
};

/// What has been sent and spent by the end of a request.
struct RunningTotal {
    Tokens tokens = 0;
    double money = 0;
};

/// One total for each request. Text is fresh in the request that first holds it, and cached in all later
/// ones.
struct Conversation {
    std::vector<RunningTotal> everything; // every skill in the prompt from the start
    std::vector<RunningTotal> onDemand;   // the index, and one more of the chosen skills with each request
};

Conversation playConversation(const LibraryCost& cost, std::span<const std::size_t> chosen,
                              std::size_t requests, Prices prices);

/// Up to three listed skills whose full loads lie in the middle of the library's.
std::vector<std::size_t> typicalSkills(const LibraryCost& cost);

} // namespace skills
