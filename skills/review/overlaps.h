#pragma once

#include "skills/analysis/library_report.h"

namespace skills {

/// Two skills that duplicate or compete with each other.
struct Overlap {
    enum class Kind { Copy, NearCopy, Description, Name, Triggers, Paths };

    std::size_t first = 0;
    std::size_t second = 0;
    std::vector<Kind> kinds; // in the order above
    double score = 0;        // from 0 to 1
    QStringList terms;       // those that the descriptions share, unless they are the same
    QStringList claims;      // the triggers and paths that both have

    std::size_t other(std::size_t skill) const { return skill == first ? second : first; }
};

std::string_view overlapId(Overlap::Kind kind);
/// "the same body and the same name".
QString describeOverlap(const Overlap& overlap, const LibraryReport& report);

/// The most similar pairs come first. Each skill is compared with a bounded number of others, so in a large
/// group of similar skills each appears in some pair, but not every pair is listed. The report must hold
/// profiles.
std::vector<Overlap> findOverlaps(const LibraryReport& report);

} // namespace skills
