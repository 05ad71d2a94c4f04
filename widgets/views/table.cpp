#include "widgets/views/table.h"

#include "widgets/theme/colours.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>

namespace widgets {

QTreeWidget* makeTable(const QString& name, const QStringList& headings, const QList<int>& figures,
                       int widest)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setFrameShape(QFrame::NoFrame);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->setHeaderLabels(headings);
    table->header()->setStretchLastSection(false);
    table->header()->setResizeContentsPrecision(60);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(widest, QHeaderView::Stretch);
    for (const int column : figures)
        table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return table;
}

QTreeWidgetItem* addTableRow(QTreeWidget& table, const QStringList& cells)
{
    auto* item = new QTreeWidgetItem(&table, cells);
    for (int column = 0; column < cells.size(); ++column)
        item->setData(column, Qt::TextAlignmentRole, table.headerItem()->data(column, Qt::TextAlignmentRole));
    return item;
}

void refill(QTreeWidget& table, const QString& emptyText, const std::function<void()>& fill)
{
    const QSignalBlocker quiet(table);
    const int scrolled = table.verticalScrollBar()->value();
    const QModelIndex current = table.currentIndex();
    table.clear();
    fill();
    if (table.topLevelItemCount() == 0) {
        QTreeWidgetItem* note = addTableRow(table, {emptyText});
        note->setFirstColumnSpanned(true);
        note->setFlags(Qt::NoItemFlags);
        note->setForeground(0, Colours::current().dimText);
    } else if (table.hasFocus()) {
        table.setCurrentItem(table.topLevelItem(current.row()), current.column());
    }
    table.doItemsLayout();
    table.verticalScrollBar()->setValue(scrolled);
}

void sortByKeys(QTreeView& table)
{
    QHeaderView* header = table.header();
    new QShortcut(
        Qt::ALT | Qt::Key_Up, &table,
        [header] {
            header->setSortIndicator(header->sortIndicatorSection(),
                                     header->sortIndicatorOrder() == Qt::AscendingOrder ? Qt::DescendingOrder
                                                                                        : Qt::AscendingOrder);
        },
        Qt::WidgetShortcut);
    new QShortcut(
        Qt::ALT | Qt::Key_Down, &table,
        [header] {
            for (int step = 1; step <= header->count(); ++step) {
                const int column = (header->sortIndicatorSection() + step) % header->count();
                if (!header->model()->headerData(column, Qt::Horizontal).toString().isEmpty())
                    return header->setSortIndicator(column, header->sortIndicatorOrder());
            }
        },
        Qt::WidgetShortcut);
}

void setPlace(QTreeWidgetItem& item, const Place& place)
{
    item.setData(0, Qt::UserRole, QVariant::fromValue(place));
}

Place placeOf(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).value<Place>();
}

void onRowChosen(QTreeWidget& table, const std::function<void(const QTreeWidgetItem&)>& act)
{
    const auto actOnCurrent = [&table, act] {
        if (table.currentItem() != nullptr)
            act(*std::unique_ptr<QTreeWidgetItem>(table.currentItem()->clone()));
    };
    // Queued, and given a copy of the item, since the action may rebuild the table.
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        QObject::connect(&table, signal, &table, actOnCurrent, Qt::QueuedConnection);
}

} // namespace widgets
