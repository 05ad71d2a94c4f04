#include "skills/agents/pi/pi_patterns.h"

#include "skills/agents/loader_parts.h"

#include <QJsonArray>

namespace skills {
namespace {

bool hasSign(std::string_view entry)
{
    return entry.find_first_of("!+-") == 0;
}

bool globFitsExactly(std::string_view glob, std::string_view path)
{
    IgnoreRules rule(Qt::CaseSensitive);
    rule.addLines('/' + std::string(glob));
    return rule.verdictOn(path, false).has_value();
}

void expand(const FileTree& tree, const std::string& path, std::span<const std::string_view> parts,
            std::vector<std::string>& found)
{
    if (parts.empty()) {
        found.push_back(normalPath(path));
        return;
    }
    const std::string_view part = parts.front();
    if (part.empty() || part == "." || part == ".." || part == "**")
        expand(tree, joinPath(path, part == "**" ? "" : part), parts.subspan(1), found);
    for (const FileEntry& entry : tree.list(path).entries) {
        if (entry.name.starts_with('.'))
            continue;
        if (part == "**" && entry.kind == FileKind::Folder && !entry.isLink)
            expand(tree, joinPath(path, entry.name), parts, found);
        else if (part == "**" ? parts.size() == 1 : globFitsExactly(part, entry.name))
            expand(tree, joinPath(path, entry.name), parts.subspan(1), found);
    }
}

} // namespace

PiPatterns::PiPatterns(const QJsonValue& list, std::string home) : home_(std::move(home))
{
    for (const auto& entry : list.toArray()) {
        if (entry.isString())
            entries_.push_back(entry.toString().toStdString());
    }
}

std::vector<std::string> PiPatterns::sources() const
{
    std::vector<std::string> plain = entries_;
    std::erase_if(plain, hasSign);
    return plain;
}

bool PiPatterns::allows(const std::string& file, const std::string& base) const
{
    return selects({}, file, base);
}

bool PiPatterns::selects(const std::vector<std::string>& wanted, const std::string& file,
                         const std::string& base) const
{
    if (anyFits('-', file, base))
        return false;
    if (anyFits('+', file, base))
        return true;
    const auto isFitting = [&](const std::string& entry) { return fits(entry, file, base); };
    return (wanted.empty() || std::ranges::any_of(wanted, isFitting)) && !anyFits('!', file, base);
}

std::optional<bool> PiPatterns::lastWordOn(const std::string& file, const std::string& base) const
{
    const auto last = std::find_if(entries_.rbegin(), entries_.rend(),
                                   [&](const std::string& entry) { return fits(entry, file, base); });
    if (last == entries_.rend())
        return std::nullopt;
    return !last->starts_with('!') && !last->starts_with('-');
}

bool PiPatterns::anyFits(char sign, const std::string& file, const std::string& base) const
{
    return std::ranges::any_of(entries_, [&](const std::string& entry) {
        return entry.starts_with(sign) && fits(entry, file, base);
    });
}

// Pi compares spellings, so `a/../b` is not `b`.
bool PiPatterns::fits(std::string_view entry, const std::string& file, const std::string& base) const
{
    const bool isExact = entry.starts_with('+') || entry.starts_with('-');
    entry.remove_prefix(hasSign(entry) ? 1 : 0);
    entry.remove_prefix(isExact && entry.starts_with("./") ? 2 : 0);
    const std::string pattern =
        entry.starts_with("~/") ? joinPath(home_, entry.substr(2)) : std::string(entry);
    const auto isSpeltBy = [&](std::string_view path) {
        if (isExact)
            return pattern == path || pattern == relativePath(path, base);
        return globFitsExactly(pattern, path) || globFitsExactly(pattern, relativePath(path, base)) ||
               globFitsExactly(pattern, nameOf(path));
    };
    return isSpeltBy(file) || (nameOf(file) == skillFileName && isSpeltBy(parentOf(file)));
}

bool isPiGlob(std::string_view entry)
{
    return contains(entry, '*') || contains(entry, '?');
}

std::vector<std::string> expandPiGlob(const FileTree& tree, const std::string& folder, std::string_view glob)
{
    std::vector<std::string> found;
    expand(tree, folder, split(glob, '/'), found);
    std::ranges::sort(found);
    return found;
}

} // namespace skills
