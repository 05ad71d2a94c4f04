#include "widgets/controls/parts.h"

#include <QStackedWidget>

namespace widgets {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing,
                  QMargins margins)
{
    auto* box = new QBoxLayout(direction);
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const LayoutItem& item : items) {
        if (item.widget != nullptr)
            box->addWidget(item.widget, item.stretch);
        else if (item.layout != nullptr)
            box->addLayout(item.layout, item.stretch);
        else
            box->addStretch(item.stretch);
    }
    return box;
}

} // namespace

QuietButton::QuietButton(const QString& text, std::optional<Mark> mark, ColourRole colour)
    : mark_(mark), colour_(colour)
{
    setText(text);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QuietButton* QuietButton::icon(Mark mark, const QString& purpose)
{
    auto* button = new QuietButton({}, mark, &Colours::dimText);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    return button;
}

QSize QuietButton::sizeHint() const
{
    const int label = text().isEmpty() ? 0 : fontMetrics().horizontalAdvance(text()) + 4;
    return {label + (mark_ ? markSize : -4) + 8, fontMetrics().height() + 8};
}

void QuietButton::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = Colours::current();
    const QColor ink = isEnabled() ? colours.*colour_ : colours.onDemand;
    QPainter painter(this);
    paintBox(painter, rect(), underMouse() && isEnabled() ? colours.selection : QColor(),
             hasFocus() ? colours.accent : QColor(), 4);
    if (mark_)
        paintMark(painter, *mark_, QPointF(4 + markSize / 2.0, height() / 2.0), ink);
    paintText(painter, rect().adjusted(mark_ ? markSize + 8 : 4, 0, 0, 0), text(), font(), ink);
}

void Pane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), Colours::current().*colour_, {}, radius_);
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return boxOf(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return boxOf(QBoxLayout::TopToBottom, items, spacing, margins);
}

QWidget* holding(QLayout* layout, QWidget* holder)
{
    holder->setLayout(layout);
    return holder;
}

QWidget* hairline()
{
    auto* line = new Pane(&Colours::line);
    line->setFixedHeight(1);
    return line;
}

void popUpOnClick(QAbstractButton& button, const std::function<void(QMenu&)>& fill)
{
    QObject::connect(&button, &QAbstractButton::clicked, &button, [&button, fill] {
        auto* menu = new QMenu(&button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
    });
}

QTabBar* tabBar()
{
    auto* tabs = new QTabBar;
    tabs->setExpanding(false);
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    tabs->setElideMode(Qt::ElideMiddle);
    return tabs;
}

QWidget* tabbed(QTabBar* tabs, const QList<std::pair<QString, QWidget*>>& pages, QLayout* corner)
{
    auto* stack = new QStackedWidget;
    QStringList titles;
    for (const auto& [title, page] : pages) {
        tabs->addTab(title);
        titles << title;
        stack->addWidget(page);
    }
    tabs->setAccessibleName(titles.join(", "));
    QObject::connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    return holding(column({row({tabs, stretch, corner != nullptr ? corner : row({})}, 8, {8, 0, 12, 0}),
                           hairline(),
                           {stack, 1}}));
}

QSplitter* splitter(Qt::Orientation orientation, const QList<QWidget*>& panes, const QList<int>& sizes,
                    const QList<int>& growing)
{
    auto* result = new QSplitter(orientation);
    result->setChildrenCollapsible(false);
    for (QWidget* pane : panes)
        result->addWidget(pane);
    for (const int pane : growing)
        result->setStretchFactor(pane, 1);
    result->setSizes(sizes);
    return result;
}

} // namespace widgets
