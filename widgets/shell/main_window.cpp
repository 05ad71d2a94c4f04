#include "widgets/shell/main_window.h"

#include "skills/base/tr.h"
#include "skills/files/changes/interrupted_changes.h"
#include "widgets/budget/budget_page.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/prompts.h"
#include "widgets/editor/edit_page.h"
#include "widgets/library/library_page.h"
#include "widgets/shell/command_palette.h"
#include "widgets/shell/failure_banner.h"
#include "widgets/shell/help_commands.h"
#include "widgets/shell/history_commands.h"
#include "widgets/shell/server_commands.h"
#include "widgets/shell/status_bar.h"
#include "widgets/shell/top_bar.h"
#include "widgets/shell/view_settings.h"
#include "widgets/shell/welcome.h"
#include "widgets/testing/try_page.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

namespace widgets {

MainWindow::MainWindow(const Theme& theme)
    : appearance_(theme, settings_), opener_(workspace_, settings_, this)
{
    setAcceptDrops(true);
    connect(&workspace_, &Workspace::changed, this, &MainWindow::showTitle);
    connect(&workspace_.documents(), &Documents::stateChanged, this, &MainWindow::showTitle);
    // Queued: rebuilding deletes the menu that sent this signal.
    connect(&appearance_, &Appearance::textChanged, this, &MainWindow::rebuild, Qt::QueuedConnection);
    keepViewpoint(workspace_, settings_);
    build();

    // Less room for the window's frame, which is not known yet.
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 40)).expandedTo({1024, 640}));
    restoreGeometry(settings_.value("window/geometry").toByteArray());
}

// The pages hold on to the workspace, which would otherwise go before them.
MainWindow::~MainWindow()
{
    takeDown();
}

void MainWindow::build()
{
    const Menus menus{menuBar()->addMenu(tr("&File")), menuBar()->addMenu(tr("&Edit")),
                      menuBar()->addMenu(tr("&Skill")), menuBar()->addMenu(tr("&View"))};
    appearance_.addCommands(*menus.view);
    opener_.addCommands(menus);
    menus.file->addSeparator();
    addServerCommands(*menus.file, this, workspace_);
    menus.file->addSeparator();

    auto* stage = new QStackedWidget;
    stage->addWidget(pages_ = new QStackedWidget);
    topBar_ = new TopBar(workspace_, opener_.recentMenu());
    setCentralWidget(holding(column({topBar_, hairline(), new FailureBanner, {stage, 1}}), new FocusGuide));
    setStatusBar(statusBar_ = new StatusBar(workspace_));
    addPage(new EditPage(workspace_), "edit", menus);
    addPage(new LibraryPage(workspace_), "library", menus);
    addPage(new BudgetPage(workspace_), "budget", menus);
    addPage(new TryPage(workspace_), "try", menus);
    stage->addWidget(new Welcome(opener_, workspace_));

    menus.skill->addSeparator();
    addHistoryCommands(*menus.skill, this, workspace_);
    addPalette(*menus.view);
    menus.file->addSeparator();
    menus.file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    addHelpMenu(*menuBar());

    connect(statusBar_, &StatusBar::stopWanted, this, [this] { opener_.open({}); });
    connect(&workspace_, &Workspace::sourceChanged, stage, [this, stage] {
        stage->setCurrentIndex(workspace_.source().isEmpty() ? 1 : 0);
        if (workspace_.source().isEmpty())
            stage->currentWidget()->setFocus();
    });
    connect(&topBar_->pages(), &QTabBar::currentChanged, this, [this](int page) {
        pages_->setCurrentIndex(page);
        if (QWidget* first = pages_->currentWidget()->focusProxy();
            first != nullptr && !topBar_->pages().hasFocus())
            first->setFocus();
        statusBar_->showPageStatus(static_cast<Page*>(pages_->currentWidget())->status());
    });
    topBar_->pages().setCurrentIndex(settings_.value("window/page").toInt());
}

// The workspace stays, and with it the unsaved edits and their history.
void MainWindow::rebuild()
{
    std::vector<std::function<void(Page&)>> work;
    for (int page = 0; page < pages_->count(); ++page)
        work.push_back(static_cast<Page*>(pages_->widget(page))->handOver());
    saveLayout();
    takeDown();
    appearance_.applyText();
    build();
    workspace_.announce();
    for (int page = 0; page < pages_->count(); ++page)
        work.at(static_cast<std::size_t>(page))(*static_cast<Page*>(pages_->widget(page)));
    workspace_.refresh();
}

void MainWindow::takeDown()
{
    delete takeCentralWidget();
    delete statusBar_;
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::addPalette(QMenu& menu)
{
    menu.addSeparator();
    const QAction* palette = menu.addAction(tr("Go to Anything…"), Qt::CTRL | Qt::Key_K, this,
                                            [this] { CommandPalette::run(this, *menuBar(), workspace_); });
    auto* button = new QPushButton(tr("Go to anything") + "   " +
                                   palette->shortcut().toString(QKeySequence::NativeText));
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, palette, &QAction::trigger);
    topBar_->addControl(button);
}

void MainWindow::open(const LibrarySource& source)
{
    QStringList finished;
    attempt(this, [&] { finished = skills::finishInterruptedChanges().sentences; });
    source.isEmpty() ? opener_.reopen() : opener_.open(source);
    QTimer::singleShot(0, this, [this, finished] {
        if (!finished.isEmpty())
            tell(this, finished.join('\n'));
        recovery_.forEachLeftover(
            [this](const Recovery::Leftover& leftover) { return offerToRestore(leftover); });
    });
}

bool MainWindow::offerToRestore(const Recovery::Leftover& leftover)
{
    QStringList names;
    for (const Recovery::Draft& draft : leftover.drafts)
        names << leftover.source.shortPath(draft.path);
    const int answer =
        ask(this, tr("Skill Studio ended with unsaved edits in %1.").arg(leftover.source.title()),
            names.mid(0, 10).join('\n') + "\n\n" + tr("Cancel keeps them for the next start."),
            {tr("Restore"), tr("Discard")});
    if (answer != 0)
        return answer == 1;
    if (leftover.source != workspace_.source())
        opener_.open(leftover.source);
    for (const Recovery::Draft& draft : leftover.drafts) {
        Document& document = workspace_.documents().open(draft.path, draft.kind);
        // An earlier run's edits to the same file come first; these wait for the next start.
        if (document.isModified())
            return false;
        document.restore(draft.base, draft.text);
        emit workspace_.placeWanted({draft.path});
    }
    return true;
}

void MainWindow::addPage(Page* page, const QString& key, const Menus& menus)
{
    const int number = pages_->addWidget(page);
    const auto bringToFront = [this, number] { topBar_->pages().setCurrentIndex(number); };
    topBar_->pages().addTab(page->title());
    menus.view->addSeparator();
    menus.view->addAction(tr("%1 Page").arg(page->title()), QKeySequence(QString("Ctrl+%1").arg(number + 1)),
                          this, bringToFront);
    page->setObjectName(key);
    page->addCommands(menus);
    settings_.beginGroup(key);
    page->restoreState(settings_);
    settings_.endGroup();
    connect(page, &Page::wanted, this, bringToFront);
    connect(page, &Page::statusChanged, this, [this, page] {
        if (page == pages_->currentWidget())
            statusBar_->showPageStatus(page->status());
    });
}

void MainWindow::showTitle()
{
    setWindowTitle(workspace_.source().isEmpty()
                       ? "[*]Skill Studio"
                       : tr("%1[*] – Skill Studio").arg(workspace_.source().title()));
    setWindowModified(!workspace_.documents().modified().empty());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!opener_.settleWork())
        return event->ignore();
    saveLayout();
}

void MainWindow::saveLayout()
{
    settings_.setValue("window/geometry", saveGeometry());
    settings_.setValue("window/page", pages_->currentIndex());
    for (const Page* page : pages_->findChildren<Page*>(Qt::FindDirectChildrenOnly)) {
        settings_.beginGroup(page->objectName());
        page->saveState(settings_);
        settings_.endGroup();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question does not hold up the program that the drag came from.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event->mimeData())] {
        opener_.open(LibrarySource::asOpened(paths));
    });
}

} // namespace widgets
