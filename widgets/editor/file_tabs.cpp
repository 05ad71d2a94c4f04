#include "widgets/editor/file_tabs.h"

#include "skills/base/unicode.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/views/saving.h"

namespace widgets {

using namespace skills;

FileTabs::FileTabs(CurrentFile& current) : current_(current), tabs_(tabBar())
{
    tabs_->setObjectName("fileTabs");
    tabs_->setAccessibleName(tr("Open files"));
    tabs_->setTabsClosable(true);
    setLayout(row({tabs_, stretch}, 0, {8, 0, 8, 0}));
    connect(&current, &CurrentFile::switched, this, &FileTabs::refresh);
    connect(&current, &CurrentFile::resultsChanged, this, &FileTabs::refresh);
    connect(&current.workspace().documents(), &Documents::edited, this, &FileTabs::refresh);
    connect(&current.workspace().documents(), &Documents::stateChanged, this, &FileTabs::refresh);
    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int tab) { emit current_.workspace().placeWanted({pathOf(tab)}); });
    connect(tabs_, &QTabBar::tabCloseRequested, this, &FileTabs::close, Qt::QueuedConnection);
}

void FileTabs::closeCurrent()
{
    close(tabs_->currentIndex());
}

void FileTabs::refresh()
{
    Workspace& workspace = current_.workspace();
    std::vector<std::string> paths;
    if (const SkillLocation* location = current_.location())
        paths.push_back(location->path);
    for (const Document* document : workspace.documents().all()) {
        // A modified file that is no longer in the library keeps its tab, or its edits could not be reached.
        const bool isStranded =
            document->isModified() &&
            (document->conflict() == Document::Conflict::Removed || !workspace.ownerOf(document->path()));
        const bool belongs = document == current_.document() || isStranded ||
                             (current_.skill() && workspace.ownerOf(document->path()) == current_.skill());
        if (belongs && !holds(paths, document->path()))
            paths.push_back(document->path());
    }
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > static_cast<int>(paths.size()))
        tabs_->removeTab(tabs_->count() - 1);
    for (int tab = 0; const std::string& path : paths) {
        const Document* document = workspace.documents().find(path);
        const bool isOthers = tab > 0 && workspace.ownerOf(path) != current_.skill();
        const QString title = (isOthers ? workspace.source().shortPath(path) : toQString(nameOf(path))) +
                              (document != nullptr && document->isModified() ? " •" : "");
        if (tab == tabs_->count())
            tabs_->addTab(title);
        else if (tabs_->tabText(tab) != title)
            tabs_->setTabText(tab, title);
        tabs_->setTabData(tab, QByteArray::fromStdString(path));
        tabs_->setTabToolTip(tab, plainToolTip(workspace.source().shortPath(path)));
        if (document == current_.document())
            tabs_->setCurrentIndex(tab);
        ++tab;
    }
    if (QWidget* cross = tabs_->tabButton(0, QTabBar::RightSide)) {
        tabs_->setTabButton(0, QTabBar::RightSide, nullptr);
        cross->deleteLater();
    }
}

void FileTabs::close(int tab)
{
    Workspace& workspace = current_.workspace();
    Document* document = tab > 0 ? workspace.documents().find(pathOf(tab)) : nullptr;
    if (document == nullptr || !settleEdits(this, workspace, {document}))
        return;
    if (document == current_.document())
        emit workspace.placeWanted({pathOf(tab - 1)});
    workspace.documents().close(*document);
    refresh();
}

std::string FileTabs::pathOf(int tab) const
{
    return tabs_->tabData(tab).toByteArray().toStdString();
}

} // namespace widgets
