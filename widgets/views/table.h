#pragma once

#include "widgets/workspace/workspace.h"

#include <QTreeWidget>

namespace widgets {

/// A flat list with columns. The `widest` column stretches, and the columns in `figures` are right-aligned.
QTreeWidget* makeTable(const QString& name, const QStringList& headings, const QList<int>& figures = {},
                       int widest = 0);
QTreeWidgetItem* addTableRow(QTreeWidget& table, const QStringList& cells);
/// Clears a table and calls `fill` to add its rows, without emitting signals or losing the position.
/// `emptyText` is shown if there are no rows.
void refill(QTreeWidget& table, const QString& emptyText, const std::function<void()>& fill);

/// Alt+Down sorts by the next column that has a heading, and Alt+Up turns the order round.
void sortByKeys(QTreeView& table);

/// Sets the place in the library that a row opens.
void setPlace(QTreeWidgetItem& item, const Place& place);
Place placeOf(const QTreeWidgetItem& item);

/// Calls `act` when a row is clicked, or Enter is pressed on it.
void onRowChosen(QTreeWidget& table, const std::function<void(const QTreeWidgetItem&)>& act);

} // namespace widgets
