#include "skills/agents/pi/pi_search.h"

#include "skills/base/lines.h"
#include "skills/document/skill_document.h"

namespace skills {
namespace {

constexpr std::array<std::string_view, 3> piIgnoreFiles{".gitignore", ".ignore", ".fdignore"};

class PiWalk {
public:
    PiWalk(const FileTree& tree, const std::string& root, PiLooseFiles looseFiles)
        : tree_(tree), root_(root), looseFiles_(looseFiles)
    {
    }

    std::vector<PiFile> run()
    {
        enter("");
        return std::move(found_);
    }

private:
    void enter(const std::string& folder)
    {
        std::string real = tree_.realPath(joinPath(root_, folder));
        if (realAbove_.size() > SearchRules::anyDepth || holds(realAbove_, real))
            return;
        realAbove_.push_back(std::move(real));
        walk(folder);
        realAbove_.pop_back();
    }

    void walk(const std::string& folder)
    {
        const std::vector<FileEntry> entries = tree_.list(joinPath(root_, folder)).entries;
        addIgnoreRules(folder, entries);
        const auto main = std::ranges::find(entries, skillFileName, &FileEntry::name);
        if (main != entries.end() && main->kind == FileKind::File && !isIgnored(folder, *main)) {
            found_.push_back({root_, joinPath(folder, skillFileName)});
            return;
        }
        const bool takesLooseFiles = folder.empty() == (looseFiles_ == PiLooseFiles::AtTop);
        for (const FileEntry& entry : entries) {
            if (entry.name.starts_with('.') || entry.name == "node_modules" || isIgnored(folder, entry))
                continue;
            if (entry.kind == FileKind::Folder)
                enter(joinPath(folder, entry.name));
            else if (entry.kind == FileKind::File && takesLooseFiles && entry.name.ends_with(".md"))
                found_.push_back({root_, joinPath(folder, entry.name)});
        }
    }

    bool isIgnored(const std::string& folder, const FileEntry& entry) const
    {
        return ignored_.verdictOn(joinPath(folder, entry.name), entry.kind == FileKind::Folder)
            .value_or(false);
    }

    // Unlike git, Pi drops a pattern's leading slash and puts the folder's path in front.
    void addIgnoreRules(const std::string& folder, const std::vector<FileEntry>& entries)
    {
        for (const std::string_view name : piIgnoreFiles) {
            if (std::ranges::find(entries, name, &FileEntry::name) == entries.end())
                continue;
            const std::string text = tree_.read(joinPath(root_, joinPath(folder, name))).bytes;
            for (const Line& line : linesOf(text)) {
                std::string_view pattern = line.text;
                if (line.isBlank() || trimmed(pattern).starts_with('#'))
                    continue;
                const bool isNegated = pattern.starts_with('!');
                pattern.remove_prefix(isNegated ? 1 : 0);
                pattern.remove_prefix(pattern.starts_with('/') ? 1 : 0);
                ignored_.addLines((isNegated ? "!" : "") + joinPath(folder, pattern));
            }
        }
    }

    const FileTree& tree_;
    const std::string& root_;
    PiLooseFiles looseFiles_;
    IgnoreRules ignored_;
    std::vector<std::string> realAbove_;
    std::vector<PiFile> found_;
};

} // namespace

SearchRules piSearchRules()
{
    return {.depth = SearchRules::anyDepth,
            .readsOwnFile = true,
            .ignoreFiles = {piIgnoreFiles.begin(), piIgnoreFiles.end()}};
}

std::vector<PiFile> piFilesIn(const FileTree& tree, const std::string& folder, PiLooseFiles looseFiles)
{
    return PiWalk(tree, folder, looseFiles).run();
}

std::vector<PiFile> piFilesAt(const FileTree& tree, const std::vector<std::string>& paths)
{
    std::vector<PiFile> files;
    for (const std::string& path : paths) {
        const FileKind kind = tree.entry(path).kind;
        if (kind == FileKind::Folder)
            std::ranges::move(piFilesIn(tree, path, PiLooseFiles::AtTop), std::back_inserter(files));
        else if (kind == FileKind::File && path.ends_with(".md"))
            files.push_back({std::string(parentOf(path)), std::string(nameOf(path))});
    }
    return files;
}

} // namespace skills
