#include "skills/agents/gemini/gemini_load.h"

#include "skills/agents/gemini/gemini_reader.h"
#include "skills/agents/loader_parts.h"

#include <deque>

namespace skills {
namespace {

/// The tree of a skill's folder that a full load carries: breadth first up to a limit, files before folders.
class FolderPicture {
public:
    explicit FolderPicture(const SkillSource& source)
    {
        root_.files.push_back(skillFileName);
        for (const std::string& file : source.fileNames)
            add(file);
        cutToLimit();
        text_ = std::string(source.folder) + '/';
        draw(root_, "");
    }

    const std::string& text() const { return text_; }

private:
    static constexpr std::size_t mostEntries = 200;

    struct Folder {
        std::string_view name;
        std::vector<std::string_view> files;
        std::vector<Folder> folders;
        bool hasMoreFiles = false;
        bool hasMoreFolders = false;

        bool isLeftClosed() const { return name == "dist" || name == "__pycache__"; }
    };

    void add(std::string_view file)
    {
        Folder* folder = &root_;
        const auto names = split(file, '/');
        for (std::size_t i = 0; i + 1 < names.size(); ++i) {
            if (folder->folders.empty() || folder->folders.back().name != names[i])
                folder->folders.push_back({names[i]});
            folder = &folder->folders.back();
            if (folder->isLeftClosed())
                return;
        }
        folder->files.push_back(names.back());
    }

    void cutToLimit()
    {
        std::size_t room = mostEntries;
        for (std::deque<Folder*> queue{&root_}; !queue.empty(); queue.pop_front()) {
            Folder& folder = *queue.front();
            std::ranges::sort(folder.files, collatesBefore);
            std::ranges::sort(folder.folders, collatesBefore, &Folder::name);
            // Only the folder in which the room runs out shows that there is more.
            const bool isOpened = room > 0;
            const auto cut = [&](auto& entries) {
                const bool hasMore = entries.size() > room;
                entries.resize(std::min(entries.size(), room));
                room -= entries.size();
                return isOpened && hasMore;
            };
            folder.hasMoreFiles = cut(folder.files);
            folder.hasMoreFolders = cut(folder.folders);
            for (Folder& child : folder.folders)
                queue.push_back(&child);
        }
    }

    void draw(const Folder& folder, const std::string& indent)
    {
        const auto addLine = [&](std::string_view name, bool isLast) {
            text_.append("\n" + indent).append(isLast ? "└───" : "├───").append(name);
        };
        const bool endsWithFiles = folder.folders.empty() && !folder.hasMoreFolders;
        for (const std::string_view& file : folder.files)
            addLine(file, endsWithFiles && &file == &folder.files.back());
        if (folder.hasMoreFiles)
            addLine("...", endsWithFiles);
        for (const Folder& child : folder.folders) {
            const bool isLast = !folder.hasMoreFolders && &child == &folder.folders.back();
            addLine(std::string(child.name) + (child.isLeftClosed() ? "/..." : "/"), isLast);
            draw(child, indent + (isLast ? "    " : "│   "));
        }
        if (folder.hasMoreFolders)
            addLine("...", true);
    }

    Folder root_;
    std::string text_;
};

/// A skill that is shown by itself comes without its plugin, so the path has to tell.
std::string_view extensionFolderOf(const SkillSource& source)
{
    constexpr std::string_view extensions = "/.gemini/extensions/";
    const std::size_t at = source.folder.find(extensions);
    if (at == std::string_view::npos)
        return source.pluginFolder;
    return source.folder.substr(0, source.folder.find('/', at + extensions.size()));
}

} // namespace

FullLoad loadAsGemini(const SkillSource& source, const Reading& reading)
{
    const std::string text = geminiText(source.document);
    FullLoad load{"<activated_skill name=\"" + reading.name + "\">\n  <instructions>\n    "};
    appendWithExtensionVariables(load, trimmed(std::string_view(text).substr(reading.bodyBegin)),
                                 extensionFolderOf(source));
    load.text += "\n  </instructions>\n\n  <available_resources>\n    " + FolderPicture(source).text() +
                 "\n  </available_resources>\n</activated_skill>";
    return load;
}

void appendWithExtensionVariables(FullLoad& load, std::string_view text, std::string_view extensionFolder)
{
    while (!extensionFolder.empty()) {
        const std::size_t at = text.find("${");
        const std::size_t end = text.find_first_of("}\n", at);
        if (end == std::string_view::npos)
            break;
        const std::string_view variable = Span{at, end + 1}.of(text);
        load.text += text.substr(0, at);
        text.remove_prefix(end + 1);
        if (variable != "${extensionPath}" && variable != "${/}" && variable != "${pathSeparator}") {
            load.text += variable;
            continue;
        }
        const std::size_t begin = load.text.size();
        load.text += variable == "${extensionPath}" ? extensionFolder : "/";
        load.replaced.push_back({begin, load.text.size()});
    }
    load.text += text;
}

} // namespace skills
