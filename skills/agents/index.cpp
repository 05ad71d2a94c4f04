#include "skills/agents/index.h"

namespace skills {
namespace {

std::string joinEntries(const std::vector<IndexEntry>& entries, std::string IndexEntry::*part)
{
    std::string text;
    for (const IndexEntry& entry : entries) {
        if (!(entry.*part).empty())
            text.append(text.empty() ? "" : "\n").append(entry.*part);
    }
    return text;
}

} // namespace

std::string Index::sentText() const
{
    if (joinedText)
        return *joinedText;
    return joinEntries(entries, &IndexEntry::sent);
}

std::string Index::neededText() const
{
    return joinEntries(entries, &IndexEntry::needed);
}

} // namespace skills
