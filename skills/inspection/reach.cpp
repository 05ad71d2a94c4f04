#include "skills/inspection/reach.h"

#include "skills/document/mentions.h"
#include "skills/inspection/link_targets.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace skills {

std::vector<std::optional<int>> hopsToFiles(SkillFiles& files)
{
    const SkillLocation& skill = files.location();
    const LinkTargets targets(files.tree(), skill);
    std::unordered_multimap<std::string_view, std::size_t> byName;
    for (std::size_t i = 0; i < skill.files.size(); ++i)
        byName.emplace(nameOf(skill.files[i]), i);

    std::vector<std::optional<int>> hops(skill.files.size());
    for (std::deque<std::pair<std::string, int>> queue{{"", 0}}; !queue.empty(); queue.pop_front()) {
        const std::string from = queue.front().first;
        const auto reach = [&, distance = queue.front().second + 1](std::size_t file) {
            if (!hops[file])
                queue.emplace_back(skill.files[file], hops[file].emplace(distance));
        };
        const std::string_view text = from.empty() ? files.document().text() : files.text(from).value_or("");
        std::set<std::string> seen;
        for (const PathMention& mention : findPathMentions(text, from.empty() || isMarkdownPath(from))) {
            if (mention.path.empty() || !seen.insert(mention.path).second)
                continue;
            const auto found = targets.find(from, mention.path);
            // Mentioning a folder reaches every file in it, and a bare name reaches the file with that name.
            const std::string prefix = found.value_or("..");
            for (auto file = std::ranges::lower_bound(skill.files, prefix);
                 file != skill.files.end() && file->starts_with(prefix); ++file) {
                if (isWithin(*file, prefix))
                    reach(static_cast<std::size_t>(file - skill.files.begin()));
            }
            for (auto [named, end] = byName.equal_range(nameOf(mention.path)); !found && named != end;
                 ++named)
                reach(named->second);
        }
    }
    return hops;
}

} // namespace skills
