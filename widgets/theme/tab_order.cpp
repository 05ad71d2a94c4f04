#include "widgets/theme/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace widgets {
namespace {

void gatherStops(QWidget& widget, QWidgetList& stops);

void gatherStops(const QLayout& layout, QWidgetList& stops)
{
    for (int i = 0; i < layout.count(); ++i) {
        if (QWidget* widget = layout.itemAt(i)->widget())
            gatherStops(*widget, stops);
        else if (const QLayout* inner = layout.itemAt(i)->layout())
            gatherStops(*inner, stops);
    }
}

void gatherStops(QWidget& widget, QWidgetList& stops)
{
    if (const auto* area = qobject_cast<QScrollArea*>(&widget); area != nullptr && area->widget() != nullptr)
        return gatherStops(*area->widget(), stops);
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr)
        stops << &widget;
    if (const auto* panes = qobject_cast<QSplitter*>(&widget)) {
        for (int i = 0; i < panes->count(); ++i)
            gatherStops(*panes->widget(i), stops);
    } else if (widget.layout() != nullptr) {
        gatherStops(*widget.layout(), stops);
    }
}

} // namespace

void followLayoutOnTab(QWidget& holder)
{
    QWidgetList stops;
    gatherStops(holder, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace widgets
