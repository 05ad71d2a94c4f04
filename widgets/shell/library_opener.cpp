#include "widgets/shell/library_opener.h"

#include "widgets/controls/prompts.h"
#include "widgets/views/saving.h"
#include "widgets/views/waiting.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QStandardPaths>

namespace widgets {

LibraryOpener::LibraryOpener(Workspace& workspace, QSettings& settings, QWidget* window)
    : workspace_(workspace), settings_(settings), window_(window)
{
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        if (const LibrarySource& source = workspace_.source(); !source.paths.isEmpty())
            remember({source.paths, source.isInstalled});
    });
}

void LibraryOpener::addCommands(const Menus& menus)
{
    recentMenu_ = new QMenu(tr("Open Recent"), menus.file);
    connect(recentMenu_, &QMenu::aboutToShow, this, &LibraryOpener::listRecent);
    openers_.clear();
    openers_ << menus.file->addAction(tr("Open Folder…"), QKeySequence::Open, this,
                                      &LibraryOpener::openFolder);
    openers_ << menus.file->addAction(tr("Open Archive…"), this, [this] {
        const QString archive = QFileDialog::getOpenFileName(
            window_, tr("Open an archive of skills"), QDir::homePath(), tr("Skill archives (*.skill *.zip)"));
        if (!archive.isEmpty())
            open(LibrarySource::ofPaths({archive}));
    });
    openers_ << menus.file->addAction(tr("Open Git URL…"), this, &LibraryOpener::openRepository);
    menus.file->addAction(tr("Add Folder…"), this, [this] {
        const QStringList kept = workspace_.source().isInstalled ? QStringList() : workspace_.source().paths;
        if (const QString folder = askForFolder(tr("Add a folder to this library")); !folder.isEmpty())
            open(LibrarySource::ofPaths(kept + QStringList{folder}));
    });
    openers_ << menus.file->addAction(tr("Open Installed Skills"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                                      &LibraryOpener::openInstalled);
    menus.file->addAction(tr("Open Installed Skills of a Project…"), this, [this] {
        if (const QString folder = askForFolder(tr("Choose the project that the agents work in"));
            !folder.isEmpty())
            open(LibrarySource::installedFor(folder));
    });
    openers_ << menus.file->addAction(tr("Open Example Library"), this, &LibraryOpener::openExample);

    menus.file->addMenu(recentMenu_);
    menus.file->addAction(tr("Close Library"), this, [this] { open({}); });
    menus.file->addAction(tr("Read the Disk Again"), QKeySequence::Refresh, &workspace_, &Workspace::refresh);
}

void LibraryOpener::open(LibrarySource source)
{
    const auto missing =
        std::ranges::find_if_not(source.paths, qOverload<const QString&>(&QFileInfo::exists));
    if (missing != source.paths.end())
        return tell(window_, tr("%1 does not exist.").arg(*missing));
    for (const QString& path : source.paths) {
        if (!skills::FetchedSource::isArchive(path.toStdString()))
            continue;
        if (!source.fetched.emplace_back(waitToMake<skills::FetchedSource>(
                window_, tr("Unpacking %1…").arg(QFileInfo(path).fileName()), path.toStdString())))
            return;
    }
    if (!settleWork())
        return;
    workspace_.open(source);
}

void LibraryOpener::openFolder()
{
    if (const QString folder = askForFolder(tr("Open a folder of skills")); !folder.isEmpty())
        open(LibrarySource::asOpened({folder}));
}

void LibraryOpener::openInstalled()
{
    open(LibrarySource::installedFor(workspace_.source().project()));
}

void LibraryOpener::openRepository()
{
    const QString url = askForText(window_,
                                   tr("The URL of a git repository that needs no login. It opens read-only, "
                                      "to review and to install from."),
                                   tr("Clone"));
    if (url.isEmpty())
        return;
    if (const auto clone = waitToMake<skills::FetchedSource>(window_, tr("Cloning…"), url.toStdString()))
        open(clone->isTemporary() ? LibrarySource{.fetched = {clone}} : LibrarySource::ofPaths({url}));
}

bool LibraryOpener::settleWork()
{
    return std::ranges::all_of(window_->findChildren<Page*>(), &Page::mayLeaveLibrary) &&
           settleEdits(window_, workspace_, workspace_.documents().all());
}

void LibraryOpener::reopen()
{
    const QList<LibrarySource> sources = recent();
    open(sources.value(0));
}

// The copy is the user's to edit, so it is made only once.
void LibraryOpener::openExample()
{
    const QDir bundled(":/example-skills");
    const QDir copy(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                    "/example-skills");
    const bool isNew = !copy.exists();
    for (QDirIterator files(bundled.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         isNew && files.hasNext();) {
        const QFileInfo target(copy.filePath(bundled.relativeFilePath(files.next())));
        target.dir().mkpath(".");
        QFile::copy(files.filePath(), target.filePath());
        QFile::setPermissions(target.filePath(),
                              target.permissions() | QFile::WriteOwner |
                                  (target.dir().dirName() == "scripts" ? QFile::ExeOwner : QFile::ReadOwner));
    }
    open(LibrarySource::ofPaths({copy.path()}));
}

QString LibraryOpener::askForFolder(const QString& title) const
{
    return QFileDialog::getExistingDirectory(window_, title,
                                             workspace_.source().paths.value(0, QDir::homePath()));
}

QList<LibrarySource> LibraryOpener::recent() const
{
    QList<LibrarySource> sources;
    for (int i = 0, count = settings_.beginReadArray("recent"); i < count; ++i) {
        settings_.setArrayIndex(i);
        LibrarySource source{settings_.value("paths").toStringList(), settings_.value("installed").toBool()};
        source.paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
        if (!source.isEmpty())
            sources << source;
    }
    settings_.endArray();
    return sources;
}

void LibraryOpener::remember(const LibrarySource& source)
{
    constexpr int mostRecent = 10;
    QList<LibrarySource> sources = recent();
    sources.removeAll(source);
    sources.prepend(source);
    settings_.beginWriteArray("recent");
    for (int i = 0; i < std::min<qsizetype>(sources.size(), mostRecent); ++i) {
        settings_.setArrayIndex(i);
        settings_.setValue("paths", sources[i].paths);
        settings_.setValue("installed", sources[i].isInstalled);
    }
    settings_.endArray();
}

void LibraryOpener::listRecent()
{
    recentMenu_->clear();
    for (const LibrarySource& source : recent())
        recentMenu_->addAction(QString(source.title() + '\t' + source.paths.first()).replace('&', "&&"), this,
                               [this, source] { open(source); });
    recentMenu_->addSeparator();
    recentMenu_->addActions(openers_);
}

} // namespace widgets
