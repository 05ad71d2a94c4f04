#include "skills/inspection/link_targets.h"

#include <span>

namespace skills {
namespace {

bool isOneSlipApart(std::string_view a, std::string_view b)
{
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    for (; !a.empty() && b.ends_with(a.back()); a.remove_suffix(1))
        b.remove_suffix(1);
    return a.size() <= 2 && b.size() <= 2 && editDistance(a, b) == 1;
}

} // namespace

std::array<std::string, 2> LinkTargets::candidates(std::string_view from, std::string_view path) const
{
    std::array paths{normalPath(joinPath(parentOf(from), path)), normalPath(path)};
    // A path such as `../this-skill/file` leaves the skill and comes back, so it counts as inside.
    const std::string own = "../" + std::string(nameOf(parentOf(skill_.absoluteFile)));
    if (isWithin(paths[0], own))
        paths[0] = normalPath(pathBelow(paths[0], own));
    return paths;
}

std::optional<std::string> LinkTargets::find(std::string_view from, std::string_view path) const
{
    const auto paths = candidates(from, path);
    for (const std::string& file : paths) {
        if (file == "." || file == nameOf(skill_.path) || skill_.bundles(file) || hasFolder(file))
            return file;
    }
    // What the listing leaves out: empty folders, nested skills, and what lies behind a link.
    for (const std::string& file : paths) {
        if (!isWithin(file, "..") && !file.starts_with('/') &&
            tree_.entry(skill_.pathOf(file)).kind != FileKind::Missing)
            return findIgnoringCase(from, path) ? std::nullopt : std::optional(file);
    }
    return std::nullopt;
}

std::optional<std::string> LinkTargets::findIgnoringCase(std::string_view from, std::string_view path) const
{
    if (byLowerCase_.empty()) {
        byLowerCase_.emplace(asciiLower(nameOf(skill_.path)), nameOf(skill_.path));
        for (const std::string& file : skill_.files)
            byLowerCase_.emplace(asciiLower(file), file);
    }
    for (const std::string& wanted : candidates(from, path)) {
        if (const auto found = byLowerCase_.find(asciiLower(wanted)); found != byLowerCase_.end())
            return std::string(found->second);
    }
    return std::nullopt;
}

std::optional<std::string> LinkTargets::findSimilar(std::string_view path) const
{
    constexpr std::size_t mostCompared = 500;
    const std::string* found = nullptr;
    for (const std::string& file :
         std::span(skill_.files).first(std::min(skill_.files.size(), mostCompared))) {
        const bool isClose = path.size() > 8 && isOneSlipApart(file, path);
        if (!isClose && (nameOf(file) != nameOf(path) || nameOf(file) == "README.md"))
            continue;
        if (found != nullptr)
            return std::nullopt;
        found = &file;
    }
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

bool LinkTargets::hasFolder(std::string_view folder) const
{
    const std::string prefix = std::string(folder) + '/';
    const auto first = std::ranges::lower_bound(skill_.files, prefix);
    return first != skill_.files.end() && first->starts_with(prefix);
}

} // namespace skills
