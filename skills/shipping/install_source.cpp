#include "skills/shipping/install_source.h"

#include "skills/document/tr.h"
#include "skills/files/apply_changes.h"
#include "skills/files/disk_tree.h"
#include "skills/files/git_repository.h"
#include "skills/shipping/archive.h"

namespace skills {

InstallSource::InstallSource(const std::string& source) : folder_(source)
{
    const FileKind kind = DiskTree().entry(source).kind;
    if (kind == FileKind::Missing && (contains(source, "://") || source.starts_with("git@")))
        clone(source);
    else if (kind == FileKind::Missing)
        throw Failure(Tr::tr("%1 does not exist.").arg(toQString(source)));
    else if (kind != FileKind::Folder && nameOf(source) != skillFileName)
        unpack(source);
}

// A skill at the top of its source is named for the source.
void InstallSource::makeScratch(std::string_view source)
{
    if (!scratch_.emplace().isValid())
        throw Failure(Tr::tr("There is no room for temporary files: %1.").arg(scratch_->errorString()));
    const std::string path = normalPath(source);
    const std::string_view stem = nameOf(path).substr(0, nameOf(path).rfind('.'));
    folder_ = joinPath(scratch_->path().toStdString(), stem.empty() || stem == "." ? "skill" : stem);
}

void InstallSource::unpack(const std::string& archive)
{
    std::vector<NewFile> files = readZip(archive);
    makeScratch(archive);
    // One by one, since scratch files are not worth a journal.
    for (NewFile& file : files) {
        ChangeSet one;
        one.create(joinPath(folder_, file.name), std::move(file.bytes), file.isExecutable);
        applyChanges(one);
    }
}

void InstallSource::clone(const std::string& url)
{
    makeScratch(url);
    startLibGit2();
    GitObject<git_repository, git_repository_free> repository;
    if (git_clone(repository.out(), url.c_str(), folder_.c_str(), nullptr) != 0)
        throw Failure(Tr::tr("The repository cannot be cloned: %1.")
                          .arg(git_error_last() != nullptr ? git_error_last()->message : "?"));
}

} // namespace skills
