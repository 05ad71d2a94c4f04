#include "skills/sources/fetched_source.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/document/kinds.h"
#include "skills/document/skill_document.h"
#include "skills/document/skill_name.h"
#include "skills/files/git/git_repository.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/sources/archive.h"

namespace skills {
namespace {

std::string stemOfSource(std::string_view source)
{
    const std::string path = normalPath(source);
    return std::string(nameOf(path).substr(0, nameOf(path).rfind('.')));
}

} // namespace

FetchedSource::FetchedSource(const std::string& source, const Timeout& timeout)
    : origin_(absolutePath(source)), folder_(source)
{
    const FileKind kind = DiskTree().entry(source).kind;
    if (kind == FileKind::Missing && (contains(source, "://") || source.starts_with("git@"))) {
        const QUrl url(toQString(source));
        origin_ = isWebAddress(url) ? shownAddress(url).toStdString() : source;
        makeScratch(stemOfSource(origin_));
        clone(source, timeout);
    } else if (kind == FileKind::Missing) {
        throw Failure(Tr::tr("%1 does not exist.").arg(toQString(source)));
    } else if (kind != FileKind::Folder && nameOf(source) != skillFileName) {
        const std::vector<NewFile> files = readZip(source);
        makeScratch(stemOfSource(source));
        store(files);
    }
    if (scratch_)
        nameForTopSkill();
}

FetchedSource::FetchedSource(const Server& server, const Timeout& timeout)
{
    ServerContents contents = readServer(server.commandOrAddress, timeout);
    const std::string name = nameFrom(contents.facts.name.toStdString());
    server_ = std::move(contents.facts);
    makeScratch(name.empty() ? "mcp-server" : name);
    store(contents.files);
}

FetchedSource::FetchedSource(std::string_view name, const std::vector<NewFile>& files)
{
    makeScratch(name);
    store(files);
}

bool FetchedSource::isArchive(std::string_view path)
{
    return (suffixOf(path) == "skill" || suffixOf(path) == "zip") &&
           DiskTree().entry(std::string(path)).kind == FileKind::File;
}

QString FetchedSource::title() const
{
    return toQString(nameOf(origin_.empty() ? folder_ : origin_));
}

void FetchedSource::makeScratch(std::string_view name)
{
    untilRemoved_.emplace();
    const QTemporaryDir& scratch = scratch_.emplace();
    folder_ = joinPath(DiskTree().realPath(scratch.path().toStdString()),
                       staysInFolder(name) && name != "." ? name : "skill");
    if (!scratch.isValid() || !QDir().mkpath(toQString(folder_)))
        throw Failure(Tr::tr("There is no room for temporary files: %1.").arg(scratch.errorString()));
}

// A skill at the top of an archive or a repository has no folder of its own, so the folder is named after the
// skill.
void FetchedSource::nameForTopSkill()
{
    const SkillDocument top(DiskTree().read(joinPath(folder_, skillFileName)).bytes);
    const std::string name(top.fields().scalar("name").value_or(""));
    const std::string named = joinPath(parentOf(folder_), name);
    if (!name.empty() && nameFrom(name) == name && QDir().rename(toQString(folder_), toQString(named)))
        folder_ = named;
}

// Writes directly: temporary files need neither a journal nor an fsync.
void FetchedSource::store(const std::vector<NewFile>& files) const
{
    for (const NewFile& stored : files) {
        stopIfInterrupted();
        const std::string path = joinPath(folder_, stored.name);
        QDir().mkpath(toQString(parentOf(path)));
        QFile file(toQString(path));
        QFile::Permissions mode = QFile::ReadOwner | QFile::WriteOwner;
        mode.setFlag(QFile::ExeOwner, stored.isExecutable).setFlag(QFile::ReadGroup, !stored.isPrivate);
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered) ||
            file.write(stored.bytes.data(), std::ssize(stored.bytes)) != std::ssize(stored.bytes) ||
            !file.setPermissions(mode))
            throw Failure(
                Tr::tr("%1 cannot be unpacked: %2.").arg(excerpt(stored.name, 120), file.errorString()));
    }
}

void FetchedSource::clone(const std::string& url, const Timeout& timeout) const
{
    startLibGit2();
    git_clone_options options;
    git_clone_options_init(&options, GIT_CLONE_OPTIONS_VERSION);
    // Byte for byte as committed, whatever the user's settings say of line ends.
    options.checkout_opts.disable_filters = 1;
    IsWanted isWanted = timeout.isWanted;
    options.fetch_opts.callbacks.payload = &isWanted;
    options.fetch_opts.callbacks.transfer_progress = [](const git_indexer_progress* /*progress*/,
                                                        void* wanted) {
        return (*static_cast<IsWanted*>(wanted))() && !isInterrupted() ? 0 : -1;
    };
    GitObject<git_repository, git_repository_free> repository;
    if (git_clone(repository.out(), url.c_str(), folder_.c_str(), &options) != 0) {
        timeout.stopIfCancelled();
        throw Failure(Tr::tr("The repository cannot be cloned: %1.")
                          .arg(git_error_last() != nullptr ? git_error_last()->message : "?"));
    }
}

} // namespace skills
