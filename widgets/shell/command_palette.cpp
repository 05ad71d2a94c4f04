#include "widgets/shell/command_palette.h"

#include "skills/document/markdown_structure.h"
#include "widgets/theme/colours.h"
#include "widgets/theme/parts.h"
#include "widgets/views/table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace widgets {

using namespace skills;

CommandPalette::Entry::Entry(QString name, QString where, Place spot, QAction* command)
    : title(std::move(name)), detail(std::move(where)), words((title + ' ' + detail).toLower()),
      place(std::move(spot)), action(command)
{
}

void CommandPalette::run(QWidget* window, const QMenuBar& menus, Workspace& workspace)
{
    CommandPalette palette(window, menus, workspace);
    if (palette.exec() != QDialog::Accepted || palette.table_->currentItem() == nullptr)
        return;
    const Entry& chosen =
        palette.entries_.at(palette.table_->currentItem()->data(0, Qt::UserRole).toULongLong());
    // Commands act on what has the focus, which the window system gives back only later.
    QApplication::setActiveWindow(window);
    if (chosen.action)
        chosen.action->trigger();
    else
        emit workspace.placeWanted(chosen.place);
}

CommandPalette::CommandPalette(QWidget* window, const QMenuBar& menus, Workspace& workspace)
    : QDialog(window, Qt::Dialog | Qt::FramelessWindowHint), input_(new QLineEdit),
      table_(makeTable(tr("Matches"), {{}, {}}, {1}))
{
    input_->setObjectName("palette");
    input_->setPlaceholderText(tr("A command, a skill, a file or a heading"));
    table_->setObjectName("matches");
    table_->setHeaderHidden(true);
    table_->setFocusPolicy(Qt::NoFocus);
    QWidget* inside = holding(column({input_, table_}, 8, {12, 12, 12, 12}), new Pane(&Colours::pane));
    setLayout(row({holding(row({inside}, 0, {1, 1, 1, 1}), new Pane(&Colours::onDemand))}));
    resize(std::min(680, window->width()), 420);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 64)));

    for (const SharedSkillReport& report : workspace.skills())
        entries_.emplace_back(excerpt(report->skill.name, 80),
                              workspace.source().shortPath(report->skill.location.folder()),
                              Place{report->skill.location.path});
    addCommands(menus, {});
    firstFile_ = entries_.size();
    if (const auto& snapshot = workspace.snapshot()) {
        const auto work = [snapshot, source = workspace.source()](const JobRunner::Outdated& outdated) {
            return filesAndHeadings(*snapshot, source, *outdated);
        };
        reader_.run(work, [this](std::vector<Entry> more) {
            std::ranges::move(more, std::back_inserter(entries_));
            const int row = table_->currentIndex().row();
            list();
            table_->setCurrentItem(table_->topLevelItem(std::max(row, 0)));
        });
    }
    connect(input_, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(input_, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(table_, &QTreeWidget::clicked, this, &QDialog::accept);
    list();
}

std::vector<CommandPalette::Entry> CommandPalette::filesAndHeadings(const Snapshot& snapshot,
                                                                    const LibrarySource& source,
                                                                    const std::atomic<bool>& outdated)
{
    const OverlayTree tree = snapshot.tree();
    std::vector<Entry> files;
    std::vector<Entry> headings;
    const auto addHeadings = [&](const std::string& path, std::string_view text) {
        const QString where = source.shortPath(path);
        PositionFinder positions(text);
        for (const MarkdownHeading& heading : readMarkdownStructure(text, findFrame(text).bodyBegin).headings)
            headings.emplace_back(excerpt(heading.title, 80), where,
                                  Place{path, positions.at(heading.section.begin)});
    };
    for (const Skill* skill : snapshot.report->skills()) {
        if (outdated)
            break;
        SkillFiles texts(tree, skill->location);
        addHeadings(skill->location.path, texts.document().text());
        for (const std::string& file : skill->location.files) {
            files.emplace_back(toQString(file), toQString(skill->name), Place{skill->location.pathOf(file)});
            addHeadings(skill->location.pathOf(file),
                        isMarkdownPath(file) ? texts.text(file).value_or("") : "");
        }
    }
    std::ranges::move(headings, std::back_inserter(files));
    return files;
}

void CommandPalette::addCommands(const QWidget& menu, const QString& above)
{
    for (QAction* action : menu.actions()) {
        const QString title =
            above + action->text().section('\t', 0, 0).replace(QRegularExpression("&(.)"), "\\1");
        if (action->menu() != nullptr)
            addCommands(*action->menu(),
                        qobject_cast<const QMenuBar*>(&menu) != nullptr ? QString() : title + ": ");
        else if (action->isEnabled() && !action->isSeparator())
            entries_.emplace_back(title,
                                  action->shortcut().isEmpty()
                                      ? tr("command")
                                      : action->shortcut().toString(QKeySequence::NativeText),
                                  Place{}, action);
    }
}

void CommandPalette::list()
{
    constexpr int mostRows = 20;
    const QString typed = input_->text().simplified().toLower();
    const QStringList words = typed.split(' ');
    table_->clear();
    // Skills and commands before files and headings; among each, those that start with what was typed.
    for (const auto& [begin, end, wantsStart] : {std::tuple(std::size_t{0}, firstFile_, true),
                                                 {0, firstFile_, false},
                                                 {firstFile_, entries_.size(), true},
                                                 {firstFile_, entries_.size(), false}}) {
        const int full = table_->topLevelItemCount() + mostRows;
        for (std::size_t i = begin; i < end && table_->topLevelItemCount() < full; ++i) {
            const Entry& entry = entries_[i];
            if (entry.words.startsWith(typed) != wantsStart ||
                !std::ranges::all_of(words, [&](const QString& word) { return entry.words.contains(word); }))
                continue;
            QTreeWidgetItem* item = addTableRow(
                *table_, {entry.title, fontMetrics().elidedText(entry.detail, Qt::ElideLeft, width() / 2)});
            item->setData(0, Qt::UserRole, static_cast<qulonglong>(i));
            item->setForeground(1, Colours::current().dimText);
        }
    }
    table_->setCurrentItem(table_->topLevelItem(0));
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
