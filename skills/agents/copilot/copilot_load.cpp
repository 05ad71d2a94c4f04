#include "skills/agents/copilot/copilot_load.h"

#include "skills/agents/copilot/copilot_reader.h"
#include "skills/files/tree/paths.h"

namespace skills::copilot {
namespace {

constexpr std::size_t mostRelatedFiles = 100;

bool isRelated(std::string_view file)
{
    static constexpr std::array<std::string_view, 16> unlistedFolders{
        ".cache",   ".git", ".next",        ".nuxt", ".venv", "__pycache__", "bin",    "build",
        "coverage", "dist", "node_modules", "obj",   "out",   "target",      "vendor", "venv"};
    return nameOf(file) != skillFileName &&
           std::ranges::none_of(split(parentOf(file), '/'),
                                [](std::string_view folder) { return holds(unlistedFolders, folder); });
}

// Which files of a large folder it names depends on the order on disk, so the first ones stand in.
std::string relatedFiles(const SkillSource& source)
{
    std::string list;
    std::size_t count = 0;
    for (const std::string& file : source.fileNames) {
        if (!isRelated(file))
            continue;
        if (++count > mostRelatedFiles) {
            list += "  ...and more files (listing truncated)\n";
            break;
        }
        list += "  - " + joinPath(source.folder, file) + '\n';
    }
    return list.empty() ? list : "Related files (use view tool to read):\n" + list + '\n';
}

} // namespace

FullLoad fullLoad(const SkillSource& source, const Reading& reading)
{
    const std::string_view body = std::string_view(source.document.text()).substr(reading.bodyBegin);
    return {"<skill-context name=\"" + skillName(reading, source.folderName) +
            "\">\nBase directory for this skill: " + std::string(parentOf(source.file)) + "\n\n" +
            relatedFiles(source) + replaced(body, "\r\n", "\n") + "\n</skill-context>"};
}

} // namespace skills::copilot
