#include "skills/analysis/skill_uses.h"

#include "skills/document/mentions.h"

#include <set>

namespace skills {

namespace {

std::size_t sharedLength(std::string_view a, std::string_view b)
{
    return static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

/// If several skills have the name, returns the nearest.
std::optional<std::size_t> skillCalled(const LibraryReport& report, const SkillLocation& from,
                                       std::string_view name, std::string_view scope)
{
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < report.skills().size(); ++i) {
        const Skill& skill = *report.skills()[i];
        const bool isMeant = (skill.name == name || skill.location.folderName == name) &&
                             (scope.empty() || scope == "skill" || scope == skill.location.plugin);
        if (isMeant && (!nearest || sharedLength(skill.location.path, from.path) >
                                        sharedLength(report.skills()[*nearest]->location.path, from.path)))
            nearest = i;
    }
    return nearest;
}

/// Texts that fail `isWorthParsing` are passed over.
std::vector<std::size_t> usesOf(const FileTree& tree, const LibraryReport& report, std::size_t skill,
                                const std::function<bool(std::string_view)>& isWorthParsing)
{
    const SkillLocation& location = report.skills()[skill]->location;
    SkillFiles files(tree, location);
    std::set<std::optional<std::size_t>> used;
    const auto search = [&](const std::string& path, std::string_view text) {
        if (!isWorthParsing(text))
            return;
        for (const SkillCall& call : findSkillCalls(text))
            used.insert(skillCalled(report, location, call.name.of(text), call.scope));
        for (const PathMention& mention : findPathMentions(text, true)) {
            const std::size_t folder = mention.path.rfind("skills/");
            const std::string_view below =
                folder == std::string::npos ? "" : std::string_view(mention.path).substr(folder + 7);
            const std::string_view base =
                mention.kind == PathMention::Kind::Link ? parentOf(path) : location.folder();
            if (mention.path.starts_with("../"))
                used.insert(
                    findOwner(report.reports(), joinPath(normalPath(joinPath(base, mention.path)), ".")));
            else if (!below.empty())
                used.insert(skillCalled(report, location, below.substr(0, below.find('/')), {}));
        }
    };
    search(location.path, files.document().text());
    for (const std::string& file : location.files) {
        if (isMarkdownPath(file))
            search(location.pathOf(file), files.text(file).value_or(""));
    }
    std::vector<std::size_t> others;
    for (const std::optional<std::size_t> other : used) {
        if (other && other != skill)
            others.push_back(*other);
    }
    return others;
}

} // namespace

std::vector<std::size_t> skillsUsedBy(const FileTree& tree, const LibraryReport& report, std::size_t skill)
{
    return usesOf(tree, report, skill, [](std::string_view) { return true; });
}

std::vector<std::size_t> skillsUsing(const FileTree& tree, const LibraryReport& report, std::size_t skill)
{
    const Skill& used = *report.skills()[skill];
    const auto namesIt = [&](std::string_view text) {
        return findText(text, used.location.folderName) != std::string_view::npos ||
               findText(text, used.name) != std::string_view::npos;
    };
    std::vector<std::size_t> users;
    for (std::size_t other = 0; other < report.skills().size(); ++other) {
        if (other != skill && holds(usesOf(tree, report, other, namesIt), skill))
            users.push_back(other);
    }
    return users;
}

} // namespace skills
