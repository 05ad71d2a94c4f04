#pragma once

#include <QTreeWidget>

namespace widgets {

/// A flat list with columns. The `widest` takes the room that the others leave; `figures` are set to the
/// right.
QTreeWidget* makeTable(const QString& name, const QStringList& headings, const QList<int>& figures = {},
                       int widest = 0);
QTreeWidgetItem* addTableRow(QTreeWidget& table, const QStringList& cells);
/// Calls `act` when a row is clicked, or Enter is pressed on it.
void onRowChosen(QTreeWidget& table, const std::function<void(const QTreeWidgetItem&)>& act);

} // namespace widgets
