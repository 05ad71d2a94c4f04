#include "skills/authoring/relink.h"

#include "skills/files/tree/paths.h"

namespace skills {

std::string Relinker::moved(const std::string& path) const
{
    return isWithin(path, from_) ? joinPath(to_, pathBelow(path, from_)) : path;
}

std::optional<Relinker::Resolution> Relinker::resolve(const std::string& file, const PathMention& mention,
                                                      const std::vector<std::string>& bases) const
{
    if (mention.path.empty() || mention.kind == PathMention::Kind::Abroad)
        return std::nullopt;
    std::vector<Resolution> tries;
    for (const std::string& base : bases)
        tries.push_back({{}, base});
    // A link is relative to its file; a model resolves any other path from the skill's folder.
    if (mention.kind != PathMention::Kind::InSkill)
        tries.insert(tries.begin() + (mention.kind == PathMention::Kind::Link || tries.empty() ? 0 : 1),
                     {{}, std::string(parentOf(file)), true});
    for (Resolution& attempt : tries) {
        attempt.target =
            normalPath(mention.path.starts_with('/') ? mention.path : joinPath(attempt.base, mention.path));
        const bool climbsIntoMoved = mention.path.starts_with("../") && isWithin(attempt.target, from_);
        if (climbsIntoMoved || tree_.entry(attempt.target).exists())
            return attempt;
    }
    return std::nullopt;
}

TextEdits Relinker::editsFor(const std::string& file, std::string_view text,
                             const std::vector<std::string>& bases) const
{
    TextEdits edits;
    for (const PathMention& mention : findPathMentions(text, isMarkdownPath(file))) {
        // Other paths cannot be affected, so they need not be looked up on the disk.
        const bool mayChange =
            file == from_ || contains(mention.path, "..") || contains(mention.path, nameOf(from_));
        const auto found = mayChange ? resolve(file, mention, bases) : std::nullopt;
        if (!found)
            continue;
        const bool isLink = mention.kind == PathMention::Kind::Link;
        const std::string base = found->isFromFile ? std::string(parentOf(moved(file))) : moved(found->base);
        const std::string target = moved(found->target);
        // A bare file name in prose may mean a file of the user's, so it changes only if that very file is
        // the one being moved.
        const bool isBareName = !isLink && !contains(mention.path, '/');
        if (mention.path.starts_with('/') || normalPath(joinPath(base, mention.path)) == target ||
            (isBareName && found->target != from_))
            continue;
        std::string path = relativePath(target, base) + (mention.path.ends_with('/') ? "/" : "");
        if (mention.path.starts_with("./") && !path.starts_with('.'))
            path.insert(0, "./");
        edits.push_back({mention.span, isLink ? asLinkTarget(path) : path});
    }
    return edits;
}

} // namespace skills
