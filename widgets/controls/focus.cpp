#include "widgets/controls/focus.h"

#include <QApplication>
#include <QFocusFrame>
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
    if (!widget.isVisible() || !widget.isEnabled())
        return;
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

bool moveFocusByLayout(QWidget& holder, bool forward)
{
    QWidgetList stops;
    gatherStops(holder, stops);
    QWidget* current = holder.window()->focusWidget();
    while (current != nullptr && !stops.contains(current))
        current = current->parentWidget();
    if (stops.isEmpty())
        return false;
    const qsizetype next = current == nullptr ? 0 : stops.indexOf(current) + (forward ? 1 : stops.size() - 1);
    holder.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    stops[next % stops.size()]->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

FocusGuide::FocusGuide()
{
    connect(qApp, &QApplication::focusChanged, this, [this] { delete ring_; });
}

bool FocusGuide::focusNextPrevChild(bool forward)
{
    if (!moveFocusByLayout(*this, forward))
        return false;
    if (auto* area = qobject_cast<QAbstractScrollArea*>(window()->focusWidget());
        area != nullptr && area->frameShape() == QFrame::NoFrame && area->property("readOnly") != false)
        (ring_ = new QFocusFrame(this))->setWidget(area);
    return true;
}

} // namespace widgets
