#include "widgets/workspace/library_source.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/discovery/installed.h"
#include "skills/files/tree/disk_tree.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace widgets {

using namespace skills;

namespace {

/// Where `start` begins a path, and not where it lies within a longer one or a URL.
void replaceWhole(QString& text, const QString& start, const QString& replacement)
{
    for (qsizetype at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
        if (at == 0 ||
            (text[at - 1] != '/' && (!text[at - 1].isLetterOrNumber() || text[at - 1].unicode() > 127)))
            text.replace(at, start.size(), replacement);
    }
}

} // namespace

LibrarySource LibrarySource::ofPaths(const QStringList& paths)
{
    LibrarySource source;
    for (const QString& path : paths)
        source.paths << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    source.paths.removeDuplicates();
    return source;
}

LibrarySource LibrarySource::installedFor(const QString& project)
{
    return {ofPaths({project}).paths, true};
}

LibrarySource LibrarySource::asOpened(const QStringList& paths)
{
    LibrarySource source = ofPaths(paths);
    source.isInstalled = source.isProject() && source.project() == source.paths.first();
    return source;
}

bool LibrarySource::isProject() const
{
    return paths.size() == 1 && project() != QDir::homePath() &&
           hasAgentsFolder(DiskTree(), project().toStdString());
}

std::shared_ptr<const FetchedSource> LibrarySource::fetchedAt(std::string_view path) const
{
    const auto found =
        std::ranges::find_if(fetched, [&](const auto& own) { return isWithin(path, own->folder()); });
    return found != fetched.end() ? *found : nullptr;
}

QString LibrarySource::whyReadOnly(std::string_view path) const
{
    const auto own = fetchedAt(path);
    return own ? Tr::tr("This comes from %1, and is read-only. Skill → Install copies it into a folder.")
                     .arg(own->title())
               : QString();
}

void LibrarySource::requireWritable(const ChangeSet& changes) const
{
    for (const Change& change : changes.changes()) {
        if (const QString reason = whyReadOnly(change.path); !reason.isEmpty())
            throw Failure(reason);
    }
}

QString LibrarySource::title() const
{
    if (paths.isEmpty())
        return fetched.empty() ? Tr::tr("No library") : fetched.front()->title();
    const QFileInfo first(paths.value(0));
    const QString name =
        first.fileName() == toQString(skillFileName) ? first.dir().dirName() : first.fileName();
    if (isInstalled && !isProject())
        return first.filePath() == QDir::homePath() ? Tr::tr("Installed skills")
                                                    : Tr::tr("Installed skills for %1").arg(name);
    return paths.size() > 1 ? Tr::tr("%1 and %2 more").arg(name).arg(paths.size() - 1) : name;
}

QString LibrarySource::project() const
{
    return toQString(projectAround(DiskTree(), paths.value(0, QDir::homePath()).toStdString()));
}

std::shared_ptr<const Policy> LibrarySource::policy() const
{
    return isEmpty() ? std::make_shared<const Policy>() : choice().policy(DiskTree());
}

QString LibrarySource::shortPath(std::string_view path) const
{
    const QString whole = toQString(path);
    for (const auto& own : fetched) {
        if (path == parentOf(own->folder()))
            return own->title();
    }
    if (whole == paths.value(0))
        return QFileInfo(whole).fileName();
    return shortened(whole);
}

QString LibrarySource::shortened(QString message) const
{
    for (const auto& own : fetched)
        message.remove(toQString(parentOf(own->folder())) + '/');
    for (const QString& root : paths) {
        const bool isHome = isInstalled && root == QDir::homePath();
        if (root != "/" && !isHome)
            replaceWhole(message, root + '/',
                         paths.size() > 1 ? QFileInfo(root).fileName() + '/' : QString());
    }
    if (QDir::homePath() != "/")
        replaceWhole(message, QDir::homePath() + '/', "~/");
    return message;
}

LibraryChoice LibrarySource::choice() const
{
    LibraryChoice chosen{.isInstalled = isInstalled, .keepsProjectsOthers = isInstalled && isProject()};
    for (const QString& path : paths)
        chosen.paths.push_back(path.toStdString());
    for (const auto& own : fetched) {
        std::erase(chosen.paths, own->origin());
        chosen.fetched.push_back(own->folder());
    }
    return chosen;
}

QStringList droppedFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace widgets
