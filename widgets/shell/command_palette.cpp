#include "widgets/shell/command_palette.h"

#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/colours.h"
#include "widgets/views/table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>

namespace widgets {

using namespace skills;

void CommandPalette::run(QWidget* window, const QMenuBar& menus, Workspace& workspace)
{
    CommandPalette palette(window, menus, workspace);
    const bool isChosen = palette.exec() == QDialog::Accepted;
    releaseElsewhere(std::move(palette.places_));
    if (!isChosen || palette.table_->currentItem() == nullptr)
        return;
    const PaletteEntry& chosen =
        palette.shown_.at(static_cast<std::size_t>(palette.table_->currentIndex().row()));
    // Commands act on what has the focus, which the window system gives back only later.
    QApplication::setActiveWindow(window);
    if (chosen.action)
        chosen.action->trigger();
    else
        emit workspace.placeWanted(chosen.place);
}

CommandPalette::CommandPalette(QWidget* window, const QMenuBar& menus, Workspace& workspace)
    : QDialog(window, Qt::Dialog | Qt::FramelessWindowHint), input_(new QLineEdit),
      table_(makeTable(tr("Matches"), {{}, {}}, {1})), nothing_(new Label({}, &Colours::dimText))
{
    input_->setObjectName("palette");
    input_->setAccessibleName(tr("Go to anything"));
    input_->setPlaceholderText(tr("A command, a skill, a file or a heading"));
    table_->setObjectName("matches");
    table_->setHeaderHidden(true);
    table_->setFocusPolicy(Qt::NoFocus);
    QWidget* inside =
        holding(column({input_, nothing_, table_}, 8, {12, 12, 12, 12}), new Pane(&Colours::pane));
    setLayout(row({holding(row({inside}, 0, {1, 1, 1, 1}), new Pane(&Colours::onDemand))}));
    resize(std::min(680, window->width()), 420);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 64)));

    for (const SharedSkillReport& report : workspace.skills())
        entries_.push_back({excerpt(report->skill.name, 80),
                            workspace.source().shortPath(report->skill.location.folder()),
                            {report->skill.location.path}});
    std::ranges::copy_if(commandsIn(menus), std::back_inserter(entries_),
                         [](const PaletteEntry& command) { return command.action->isEnabled(); });
    // What a page does by a button has no menu entry.
    for (QPushButton* button : window->findChildren<QPushButton*>()) {
        if (!button->isVisible() || !button->isEnabled() || button->focusPolicy() == Qt::NoFocus)
            continue;
        auto* press = new QAction(this);
        connect(press, &QAction::triggered, button, &QPushButton::click);
        entries_.push_back({button->text(), tr("on this page"), {}, press});
    }
    if (const auto& snapshot = workspace.snapshot()) {
        const auto work = [snapshot, source = workspace.source()](const JobRunner::Outdated& outdated) {
            return std::make_shared<const LibraryPlaces>(*snapshot, source, *outdated);
        };
        reader_.run(work, [this](std::shared_ptr<const LibraryPlaces> places) {
            places_ = std::move(places);
            listPlaces();
        });
    }

    connect(input_, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(input_, &QLineEdit::returnPressed, this, &CommandPalette::choose);
    connect(table_, &QTreeWidget::clicked, this, &QDialog::accept);
    list();
}

// Skills and commands come at once, and files and headings below them.
void CommandPalette::list()
{
    PaletteMatches matches(input_->text());
    for (const PaletteEntry& entry : entries_)
        matches.offer(entry.title, entry.detail, [&] { return entry; });
    table_->clear();
    shown_.clear();
    listPlaces();
    addRows(matches.best());
}

void CommandPalette::listPlaces()
{
    if (places_)
        finder_.run([places = places_,
                     typed = input_->text()](const JobRunner::Outdated&) { return places->matching(typed); },
                    [this](const std::vector<PaletteEntry>& entries) { addRows(entries); });
}

void CommandPalette::addRows(const std::vector<PaletteEntry>& entries)
{
    for (const PaletteEntry& entry : entries) {
        addTableRow(*table_,
                    {entry.title, fontMetrics().elidedText(entry.detail, Qt::ElideLeft, width() / 2)})
            ->setForeground(1, Colours::current().dimText);
        shown_.push_back(entry);
    }
    nothing_->setText(reader_.isBusy() || finder_.isBusy() ? tr("Searching…") : tr("Nothing matches."));
    nothing_->setVisible(shown_.empty());
    if (table_->currentItem() == nullptr)
        table_->setCurrentItem(table_->topLevelItem(0));
}

void CommandPalette::choose()
{
    // A fast typist can be ahead of the search.
    if (shown_.empty() && places_)
        addRows(places_->matching(input_->text()));
    accept();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0)
        QDialog::keyPressEvent(event);
    else if (QTreeWidgetItem* next = table_->topLevelItem(table_->currentIndex().row() + step))
        table_->setCurrentItem(next);
}

} // namespace widgets
