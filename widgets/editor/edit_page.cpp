#include "widgets/editor/edit_page.h"

#include "skills/base/unicode.h"
#include "widgets/controls/label.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/editor/empty_library.h"
#include "widgets/editor/panels/agent_table.h"
#include "widgets/editor/panels/cost_panel.h"
#include "widgets/editor/panels/file_table.h"
#include "widgets/editor/panels/model_view.h"
#include "widgets/editor/panels/outline_table.h"
#include "widgets/editor/panels/problem_list.h"
#include "widgets/editor/panels/search_table.h"
#include "widgets/editor/panels/uses_table.h"
#include "widgets/editor/preview/card_preview.h"
#include "widgets/editor/preview/preview.h"
#include "widgets/editor/sidebar/sidebar.h"

#include <QDesktopServices>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QStackedWidget>

namespace widgets {

using namespace skills;

EditPage::EditPage(Workspace& workspace)
    : workspace_(workspace), current_(workspace), sidebar_(new Sidebar(workspace)),
      pane_(new EditorPane(current_)), preview_(new Preview), problems_(new ProblemList),
      outline_(new OutlineTable(current_)), files_(new FileTable(current_)), previews_(new QStackedWidget),
      stage_(new QStackedWidget)
{
    middle_ = splitter(Qt::Vertical, {pane_, makePanels()}, {650, 160}, {0});
    file_ = splitter(Qt::Horizontal, {middle_, makeInspector()}, {670, 490}, {0, 1});
    stage_->addWidget(makeEmptyLibrary(workspace));
    stage_->addWidget(file_);
    columns_ = splitter(Qt::Horizontal, {sidebar_, stage_}, {280, 1160}, {1});
    setLayout(row({columns_}));
    setAcceptDrops(true);

    TextEditor& editor = pane_->editor();
    connect(&workspace, &Workspace::placeWanted, this, &EditPage::showPlace);
    connect(&workspace, &Workspace::changed, this, &EditPage::showFirstSkill);
    connect(sidebar_, &Sidebar::chosen, this,
            [this](const std::string& path) { emit workspace_.placeWanted({path}); });
    connect(sidebar_, &Sidebar::entered, &editor, qOverload<>(&QWidget::setFocus));
    connect(&current_, &CurrentFile::switched, this, [this] {
        stage_->setCurrentIndex(current_.document() != nullptr ? 1 : 0);
        sidebar_->select(current_.document() != nullptr ? current_.document()->path() : "");
        showPreview();
        preview_->followLine(pane_->editor().textCursor().blockNumber() + 1);
        emit statusChanged();
        QTimer::singleShot(0, this, &EditPage::showFirstSkill);
    });
    connect(&current_, &CurrentFile::edited, this, &EditPage::showPreview);
    connect(&current_, &CurrentFile::resultsChanged, this, &EditPage::showProblems);
    connect(&editor, &TextEditor::cursorPositionChanged, this, [this] {
        preview_->followLine(pane_->editor().textCursor().blockNumber() + 1);
        emit statusChanged();
    });
    connect(outline_, &OutlineTable::changed, this,
            [this] { pane_->editor().setOutline(outline_->outline()); });
    connect(preview_, &Preview::linkClicked, this, &EditPage::followLink);
    connect(problems_, &ProblemList::chosen, this, [this](const Finding& finding) {
        if (QFileInfo(toQString(finding.path)).isFile())
            emit workspace_.placeWanted({finding.path, finding.position, finding.field});
    });
    connect(problems_, &ProblemList::fixWanted, this,
            [this](const Finding& finding) { applyFix(this, workspace_, finding); });
}

// Deletes the child widgets first: they refer to `current_`, which is destroyed before QWidget deletes them.
EditPage::~EditPage()
{
    delete columns_;
}

QWidget* EditPage::makeInspector()
{
    previews_->addWidget(preview_);
    previews_->addWidget(new CardPreview(current_));
    inspectorTabs_ = tabBar();
    inspectorTabs_->setObjectName("inspectorTabs");
    QWidget* inspector =
        holding(column({new CostPanel(current_),
                        hairline(),
                        {tabbed(inspectorTabs_, {{tr("Preview"), previews_},
                                                 {tr("What the model sees"), new ModelView(current_)}}),
                         1}}));
    inspector->setMinimumWidth(300);
    return inspector;
}

QWidget* EditPage::makePanels()
{
    panelTabs_ = tabBar();
    panelTabs_->setObjectName("panelTabs");
    auto* hits = new SearchTable(workspace_);
    connect(&pane_->findBar(), &FindBar::libraryQueryChanged, this, [this, hits](const SearchQuery& query) {
        hits->setQuery(query);
        if (!query.text.isEmpty())
            panelTabs_->setCurrentIndex(panelTabs_->count() - 1);
    });
    return tabbed(panelTabs_, {{tr("Problems"), problems_},
                               {tr("Outline"), outline_},
                               {tr("Files"), files_},
                               {tr("Agents"), makeAgentTable(current_)},
                               {tr("Uses"), new UsesTable(current_)},
                               {tr("Search"), hits}});
}

void EditPage::addCommands(const Menus& menus)
{
    addTextCommands(menus, *this, current_, *pane_);
    addNavigationCommands(menus, *this, current_, *pane_);
    const QAction* newSkill = addSkillCommands(menus, *this, current_);
    QAction* moveSection = addFileCommands(menus, *this, current_, *pane_);
    addShippingCommands(menus, *this, current_);
    auto* add = QuietButton::icon(Mark::Plus, tr("New skill"));
    sidebar_->addButton(add);
    connect(add, &QuietButton::clicked, newSkill, &QAction::trigger);
    const auto showMenu = [menu = menus.skill](QPoint point) { menu->popup(point); };
    connect(sidebar_, &Sidebar::menuWanted, this, showMenu);
    connect(files_, &FileTable::menuWanted, this, showMenu);
    connect(outline_, &OutlineTable::menuWanted, this,
            [this, moveSection](QPoint point) { QMenu::exec({moveSection}, point, nullptr, this); });
    menus.view->addAction(tr("Filter Skills"), Qt::CTRL | Qt::Key_L, this, [this] {
        emit wanted();
        sidebar_->focusFilter();
    });
    menus.view->addAction(tr("Go to Problems"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this, [this] {
        emit wanted();
        panelTabs_->setCurrentIndex(0);
        problems_->setFocus();
    });
    menus.view->addAction(tr("Switch Preview and What the Model Sees"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                          this,
                          [this] { inspectorTabs_->setCurrentIndex(1 - inspectorTabs_->currentIndex()); });
}

std::function<void(Page&)> EditPage::handOver() const
{
    return [position = pane_->editor().textCursor().position()](Page& successor) {
        TextEditor& editor = static_cast<EditPage&>(successor).pane_->editor();
        QTextCursor cursor = editor.textCursor();
        cursor.setPosition(std::min(position, editor.document()->characterCount() - 1));
        editor.setTextCursor(cursor);
    };
}

void EditPage::saveState(QSettings& settings) const
{
    settings.setValue("file",
                      current_.document() != nullptr ? toQString(current_.document()->path()) : QString());
    QStringList files;
    for (const Document* document : workspace_.documents().all())
        files << toQString(document->path());
    settings.setValue("files", files);
    settings.setValue("panelTab", panelTabs_->currentIndex());
    settings.setValue("inspectorTab", inspectorTabs_->currentIndex());
    settings.setValue("columns", columns_->saveState());
    settings.setValue("middle", middle_->saveState());
    settings.setValue("inspector", file_->saveState());
}

void EditPage::restoreState(const QSettings& settings)
{
    columns_->restoreState(settings.value("columns").toByteArray());
    middle_->restoreState(settings.value("middle").toByteArray());
    file_->restoreState(settings.value("inspector").toByteArray());
    panelTabs_->setCurrentIndex(settings.value("panelTab").toInt());
    inspectorTabs_->setCurrentIndex(settings.value("inspectorTab").toInt());
    lastFiles_ = settings.value("files").toStringList();
    lastFile_ = settings.value("file").toString().toStdString();
}

QString EditPage::status() const
{
    Document* document = current_.document();
    if (document == nullptr || !document->refusal().isEmpty())
        return {};
    const Position position = pane_->editor().cursorPosition();
    const std::string_view ending = document->content().lineEnding();
    const bool hasMark = document->content().characterAt(0) == QChar::ByteOrderMark;
    return tr("Ln %1, Col %2").arg(position.line).arg(position.column) + "     " +
           (hasMark ? tr("UTF-8 with BOM") : "UTF-8") + " · " +
           (ending == "\n"   ? "LF"
            : ending == "\r" ? "CR"
                             : "CRLF");
}

void EditPage::showPlace(const Place& place)
{
    if (place.path.empty())
        return;
    emit wanted();
    if (current_.document() == nullptr || current_.document()->path() != place.path || place.position ||
        !place.anchor.empty())
        emit current_.aboutToJump();
    current_.open(place.path);
    pane_->goTo(place);
}

// Dropped folders and skills are left to the main window, which opens them.
void EditPage::dragEnterEvent(QDragEnterEvent* event)
{
    const QStringList paths = droppedFiles(*event->mimeData());
    const auto isPlainFile = [](const QString& path) {
        return QFileInfo(path).isFile() && nameOf(path.toStdString()) != skillFileName &&
               suffixOf(path.toStdString()) != "skill";
    };
    event->setAccepted(current_.location() != nullptr && !paths.isEmpty() &&
                       std::ranges::all_of(paths, isPlainFile));
}

void EditPage::dropEvent(QDropEvent* event)
{
    // Forces a copy, since after a move the source program would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event->mimeData())] {
        if (current_.location() != nullptr)
            bundleFiles(this, workspace_, SkillLocation(*current_.location()), paths);
    });
}

void EditPage::showFirstSkill()
{
    if (current_.document() != nullptr || !workspace_.snapshot() || workspace_.skills().empty())
        return;
    const std::string last = std::exchange(lastFile_, {});
    const bool isThere = workspace_.ownerOf(last) && QFileInfo::exists(toQString(last));
    const std::string first = isThere ? last : sidebar_->firstPath();
    if (first.empty() || !QFileInfo::exists(toQString(first)))
        return;
    for (const QString& file : std::exchange(lastFiles_, {})) {
        if (workspace_.ownerOf(file.toStdString()) == workspace_.ownerOf(first) && QFileInfo::exists(file))
            workspace_.openFile(file.toStdString());
    }
    current_.open(first);
    // At start-up the window's first widget has the focus; move it to the editor.
    if (isVisible() && !isAncestorOf(window()->focusWidget()))
        pane_->editor().setFocus();
}

void EditPage::showPreview()
{
    const SkillLocation* skill = current_.location();
    const Document* document = current_.document();
    previews_->setCurrentIndex(document != nullptr && document->kind() == Document::Kind::Card ? 1 : 0);
    preview_->showDocument(
        document, document == nullptr
                      ? ""
                      : std::string(skill != nullptr ? skill->folder() : parentOf(document->path())));
}

void EditPage::showProblems()
{
    std::vector<Finding> findings = current_.findings();
    if (const auto& snapshot = workspace_.snapshot())
        std::ranges::move(snapshot->report->generalFindings(), std::back_inserter(findings));
    const QString title = findings.empty() ? tr("Problems") : tr("Problems %1").arg(findings.size());
    if (panelTabs_->tabText(0) != title)
        panelTabs_->setTabText(0, title);
    problems_->showFindings(std::move(findings), workspace_.source(),
                            current_.document() != nullptr ? current_.document()->path() : "");
}

void EditPage::followLink(const QString& target)
{
    if (const QUrl url(target);
        !current_.follow(target) && (url.scheme() == "https" || url.scheme() == "http"))
        QDesktopServices::openUrl(url);
}

} // namespace widgets
