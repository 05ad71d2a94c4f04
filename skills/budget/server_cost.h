#pragma once

#include "skills/analysis/library_report.h"
#include "skills/sources/fetched_source.h"

namespace skills {

/// What an MCP server adds to every request.
struct ServerCost {
    QString name;
    std::vector<std::pair<QString, Tokens>> tools; // each one's name, description and schema, as compact JSON
    Tokens allTools = 0;
    std::size_t skills = 0; // with its prompts
    Tokens index = 0;       // their entries, were they installed as skills

    /// `source` must be a server, whose folder the report holds.
    ServerCost(const FetchedSource& source, const LibraryReport& report, const LibraryCost& cost);

    QString describe() const;
};

} // namespace skills
