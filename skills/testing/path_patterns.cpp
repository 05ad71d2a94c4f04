#include "skills/testing/path_patterns.h"

#include "skills/base/limits.h"
#include "skills/base/text.h"

namespace skills {

IgnoreRules pathPatternsOf(const std::vector<std::string>& globs)
{
    constexpr std::size_t mostPatterns = 1000;
    IgnoreRules rules;
    std::vector<std::string> waiting(globs.rbegin(), globs.rend());
    std::erase_if(waiting, [](const std::string& glob) { return glob.size() > limits::globBytes; });
    for (std::size_t made = 0; !waiting.empty() && made < mostPatterns;) {
        const std::string glob = std::move(waiting.back());
        waiting.pop_back();
        const std::size_t close = glob.find('}');
        const std::size_t open = glob.rfind('{', close);
        if (close == std::string::npos || open == std::string::npos) {
            if (glob != "**" && glob != "**/**")
                rules.addLines(
                    std::string_view(glob).substr(0, glob.size() - (glob.ends_with("/**") ? 3 : 0)));
            ++made;
            continue;
        }
        const std::vector<std::string_view> choices = split(Span{open + 1, close}.of(glob), ',');
        for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice)
            waiting.push_back(glob.substr(0, open).append(trimmed(*choice)).append(glob, close + 1));
    }
    return rules;
}

} // namespace skills
