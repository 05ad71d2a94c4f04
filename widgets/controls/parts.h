#pragma once

// The pieces that pages are put together from.

#include "widgets/theme/marks.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>

#include <optional>

namespace widgets {

/// A frameless button that shows text, a mark, or both.
class QuietButton : public QAbstractButton {
public:
    explicit QuietButton(const QString& text, std::optional<Mark> mark = {},
                         ColourRole colour = &Colours::accentText);
    /// Only a mark; `purpose` is its tool tip and its accessible name.
    static QuietButton* icon(Mark mark, const QString& purpose);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Mark> mark_;
    ColourRole colour_;
};

/// A pane in one of the theme's background colours.
class Pane : public QWidget {
public:
    explicit Pane(ColourRole colour, qreal radius = 0) : colour_(colour), radius_(radius) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ColourRole colour_;
    qreal radius_;
};

/// A widget, a layout, or, for `stretch`, free space.
struct LayoutItem {
    LayoutItem(QWidget* child, int share = 0) : widget(child), stretch(share) {}
    LayoutItem(QLayout* child, int share = 0) : layout(child), stretch(share) {}
    LayoutItem() = default;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};
inline const LayoutItem stretch;

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 8, QMargins margins = {});
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 0, QMargins margins = {});
QWidget* holding(QLayout* layout, QWidget* holder = new QWidget);

QWidget* hairline();

/// Makes a button open a menu, which `fill` fills on each click.
void popUpOnClick(QAbstractButton& button, const std::function<void(QMenu&)>& fill);
QTabBar* tabBar();
/// Gives `tabs` one tab for each page, and shows the chosen page below them. `corner` stands at their right.
QWidget* tabbed(QTabBar* tabs, const QList<std::pair<QString, QWidget*>>& pages, QLayout* corner = nullptr);
/// `sizes` are the initial sizes. Only the panes in `growing` grow with the window.
QSplitter* splitter(Qt::Orientation orientation, const QList<QWidget*>& panes, const QList<int>& sizes,
                    const QList<int>& growing);

} // namespace widgets
