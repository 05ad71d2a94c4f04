#include "skills/files/git/git_repository.h"

#include "skills/files/tree/disk_tree.h"
#include "skills/files/tree/paths.h"

namespace skills {

GitRepository::GitRepository(const std::string& path)
{
    startLibGit2();
    const DiskTree disk;
    const std::string real = disk.realPath(path);
    const std::string start(disk.entry(real).kind == FileKind::Folder ? real : parentOf(real));
    if (git_repository_open_ext(repository_.out(), start.c_str(), 0, nullptr) == 0 &&
        git_repository_workdir(get()) != nullptr)
        folder_ = disk.realPath(git_repository_workdir(get()));
}

} // namespace skills
