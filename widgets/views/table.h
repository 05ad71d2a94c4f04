#pragma once

#include "widgets/workspace/workspace.h"

#include <QTreeWidget>

namespace widgets {

/// A flat list with columns. The `widest` takes the room that the others leave; `figures` are set to the
/// right.
QTreeWidget* makeTable(const QString& name, const QStringList& headings, const QList<int>& figures = {},
                       int widest = 0);
QTreeWidgetItem* addTableRow(QTreeWidget& table, const QStringList& cells);
/// Empties a table and has `fill` add its rows, quietly and without losing its place. `emptiness` stands in
/// for none.
void refill(QTreeWidget& table, const QString& emptyText, const std::function<void()>& fill);

/// Alt+Down sorts by the next column that has a heading, and Alt+Up turns the order round.
void sortByKeys(QTreeView& table);

/// Where a row leads.
void setPlace(QTreeWidgetItem& item, const Place& place);
Place placeOf(const QTreeWidgetItem& item);

/// Calls `act` when a row is clicked, or Enter is pressed on it.
void onRowChosen(QTreeWidget& table, const std::function<void(const QTreeWidgetItem&)>& act);

} // namespace widgets
