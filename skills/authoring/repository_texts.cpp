#include "skills/authoring/repository_texts.h"

#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/discovery/skill_location.h"

namespace skills {

void forEachTextIn(const FileTree& tree, const Boundary& boundary, const std::string& folder,
                   const TextVisitor& visit)
{
    ChangeSet bounded;
    bounded.addBoundary(boundary);
    BoundaryGuard(tree, bounded).forEachFile(folder, [&](const std::string& path, const FileEntry& entry) {
        if (entry.isLink)
            return;
        if (const FileContents contents = tree.read(path); !contains(contents.bytes, '\0'))
            visit(path, contents.bytes);
    });
}

std::vector<std::string> pathBasesOf(const FileTree& tree, const std::string& file, std::string_view root)
{
    std::vector<std::string> bases;
    for (std::string_view folder = file; folder != root && parentOf(folder) != folder;)
        bases.emplace_back(folder = parentOf(folder));
    std::stable_partition(bases.begin(), bases.end(), [&](const std::string& folder) {
        return tree.entry(joinPath(folder, skillFileName)).exists();
    });
    return bases;
}

bool isWrittenForAgents(const FileTree& tree, const std::string& file, std::string_view root)
{
    constexpr std::array instructionFiles{"AGENTS.md",       "AGENTS.override.md", "CLAUDE.md",
                                          "CLAUDE.local.md", "GEMINI.md",          "copilot-instructions.md"};
    constexpr std::array promptFolders{"commands", "agents", "rules", "prompts", "instructions"};
    if (holds(instructionFiles, nameOf(file)))
        return true;
    return std::ranges::any_of(pathBasesOf(tree, file, root), [&](const std::string& folder) {
        if (tree.entry(joinPath(folder, skillFileName)).exists())
            return true;
        if (!holds(promptFolders, nameOf(folder)))
            return false;
        // It counts only inside an agent's own folder or a plugin.
        const std::string_view holder = parentOf(folder);
        return nameOf(holder).starts_with('.') || tree.entry(joinPath(holder, ".claude-plugin")).exists() ||
               tree.entry(joinPath(holder, "skills")).exists();
    });
}

bool isPluginManifest(std::string_view file)
{
    const std::string_view folder = nameOf(parentOf(file));
    return folder.starts_with('.') && folder.ends_with("-plugin");
}

std::vector<Span> findWholeName(std::string_view text, std::string_view name)
{
    const auto joinsName = [&](std::size_t at) {
        return at < text.size() && (isAsciiAlphanumeric(text[at]) || contains("-_", text[at]));
    };
    std::vector<Span> spans;
    for (std::size_t at = findText(text, name); at != std::string_view::npos;
         at = findText(text, name, at + 1)) {
        if ((at == 0 || !joinsName(at - 1)) && !joinsName(at + name.size()))
            spans.push_back({at, at + name.size()});
    }
    return spans;
}

void RemainingMentions::search(const std::string& file, std::string_view text, std::string_view name)
{
    const bool isNoWord = name.find_first_of("-.") != std::string_view::npos;
    PositionFinder positions(text);
    int lastLine = 0;
    for (const Span span : findWholeName(text, name)) {
        const bool looksMeant = isNoWord || (span.begin > 0 && contains("/$:\\", text[span.begin - 1])) ||
                                text.substr(span.end).starts_with('/');
        const int line = positions.at(span.begin).line;
        if (looksMeant && std::exchange(lastLine, line) != line)
            lines_ << QString("  %1:%2").arg(toQString(relativePath(file, root_)), QString::number(line));
    }
}

QStringList RemainingMentions::describe() const
{
    constexpr qsizetype mostListed = 200;
    if (lines_.isEmpty())
        return {};
    return QStringList{
               Tr::tr("These lines also mention it, but may mean something else, and were not changed:")} +
           shortList(lines_, mostListed);
}

} // namespace skills
