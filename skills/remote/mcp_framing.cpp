#include "skills/remote/mcp_framing.h"

#include <utility>

namespace skills {

std::vector<std::string> LineFramer::feed(std::string_view part)
{
    std::vector<std::string> lines;
    while (true) {
        const std::size_t end = part.find('\n');
        line_.append(part.substr(0, std::min(end, limit_ - line_.size())));
        if (end == std::string_view::npos)
            return lines;
        if (line_.ends_with('\r'))
            line_.pop_back();
        lines.push_back(std::exchange(line_, {}));
        part.remove_prefix(end + 1);
    }
}

std::vector<std::string> EventFramer::feed(std::string_view part)
{
    constexpr std::string_view field = "data:";
    std::vector<std::string> events;
    for (const std::string& line : lines_.feed(part)) {
        if (line.starts_with(field))
            data_.append(line, field.size()).push_back('\n');
        else if (line.empty() && !data_.empty())
            events.push_back(std::exchange(data_, {}));
    }
    return events;
}

} // namespace skills
