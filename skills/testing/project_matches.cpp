#include "skills/testing/project_matches.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/files/tree/walk.h"
#include "skills/testing/path_patterns.h"

namespace skills {

QString GlobMatches::describe() const
{
    const QString some = counted(count, Tr::tr("1 file"), Tr::tr("%1 files"));
    if (glob.starts_with('!'))
        return count == 0 ? Tr::tr("leaves out nothing") : Tr::tr("leaves out %1").arg(some);
    return count == 0 ? Tr::tr("matches nothing") : some;
}

std::vector<GlobMatches> matchProject(const FileTree& tree, const LibraryReport& report,
                                      const std::string& project, const IsWanted& isWanted)
{
    if (tree.entry(project).kind != FileKind::Folder)
        throw Failure(Tr::tr("%1 is not a folder.").arg(toQString(project)));
    std::optional<std::vector<std::string>> files; // listed only once a skill has globs
    std::vector<GlobMatches> found;
    for (std::size_t skill = 0; skill < report.skills().size() && isWanted(); ++skill) {
        const Skill& own = *report.skills()[skill];
        if (own.paths.empty() || !own.location.facts().obeysPaths)
            continue;
        if (!files) {
            forEachFileUnder(tree, absolutePath(project),
                             [&list = files.emplace(), root = absolutePath(project)](const std::string& path,
                                                                                     const FileEntry&) {
                                 list.emplace_back(pathBelow(path, root));
                             });
        }
        const IgnoreRules all = pathPatternsOf(own.paths);
        for (const std::string& glob : own.paths) {
            const bool takesBack = glob.starts_with('!');
            const IgnoreRules alone = pathPatternsOf({glob.substr(takesBack ? 1 : 0)});
            GlobMatches& matches = found.emplace_back(GlobMatches{skill, glob});
            for (const std::string& file : *files) {
                if (alone.matches(file) && all.matches(file) != takesBack &&
                    ++matches.count <= GlobMatches::mostListed)
                    matches.files.push_back(file);
            }
        }
    }
    return found;
}

} // namespace skills
