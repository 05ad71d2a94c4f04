#include "widgets/theme/studio_style.h"

#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFocusFrame>
#include <QStyleOption>
#include <QTabBar>

namespace widgets {
namespace {

constexpr int cellPadding = 8;

bool has(const QStyleOption* option, QStyle::State state)
{
    return (option->state & state) == state;
}

bool hasKeyboardFocus(const QStyleOption* option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isSegmented(const QWidget* widget)
{
    return widget != nullptr && widget->property(StudioStyle::segmented).toBool();
}

void paintInputFrame(const QStyleOption* option, QPainter& painter)
{
    const Colours& colours = Colours::current();
    paintBox(painter, option->rect, colours.pane,
             has(option, QStyle::State_HasFocus) ? colours.accent : colours.line);
}

void paintButtonFrame(const QStyleOption* option, QPainter& painter, bool isFlat)
{
    const Colours& colours = Colours::current();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isDefault = button != nullptr &&
                           button->features.testFlag(QStyleOptionButton::DefaultButton) &&
                           has(option, QStyle::State_Enabled);
    QColor fill = isFlat ? QColor() : colours.pane;
    if (has(option, QStyle::State_Sunken) || has(option, QStyle::State_On) || isDefault)
        fill = colours.selection;
    else if (has(option, QStyle::State_MouseOver | QStyle::State_Enabled))
        fill = isFlat ? colours.line : colours.side;
    const QColor border = isFlat ? QColor() : colours.line;
    paintBox(painter, option->rect, fill, hasKeyboardFocus(option) || isDefault ? colours.accent : border);
}

void paintCheckBox(const QStyleOption* option, QPainter& painter)
{
    const Colours& colours = Colours::current();
    const QRectF box(QRectF(option->rect).center() - QPointF(7, 7), QSizeF(14, 14));
    const bool isOff = !has(option, QStyle::State_On) && !has(option, QStyle::State_NoChange);
    const QColor ink = has(option, QStyle::State_Enabled) ? colours.accent : colours.onDemand;
    paintBox(painter, box, isOff ? colours.pane : ink, isOff ? colours.dimText : ink, 3);
    if (!isOff)
        paintMark(painter, has(option, QStyle::State_On) ? Mark::Tick : Mark::Dot, box.center(),
                  colours.pane);
}

void paintTab(const QStyleOptionTab& tab, QPainter& painter, bool asSegment)
{
    const Colours& colours = Colours::current();
    const bool isCurrent = has(&tab, QStyle::State_Selected);
    const QRect label = tab.rect.adjusted(8, 0, -8 - std::max(0, tab.rightButtonSize.width()), 0);
    if (asSegment && isCurrent)
        paintBox(painter, tab.rect.adjusted(2, 2, -2, -2), colours.pane, {}, 5);
    else if (isCurrent)
        painter.fillRect(QRect(label.left(), tab.rect.bottom() - 1, tab.rect.width() - 16, 2),
                         colours.accent);
    if (hasKeyboardFocus(&tab))
        paintBox(painter, tab.rect.adjusted(2, 2, -2, -2), {}, colours.accent, 5);
    const bool isLit = isCurrent || asSegment || has(&tab, QStyle::State_MouseOver);
    paintText(painter, label, tab.text, isCurrent ? fonts::strong() : QApplication::font(),
              isLit ? colours.text : colours.dimText, Qt::AlignHCenter, Qt::ElideMiddle);
}

} // namespace

StudioStyle::StudioStyle() : QProxyStyle("Fusion") {}

void StudioStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    if (element == PE_PanelScrollAreaCorner)
        return;
    if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        element == PE_IndicatorHeaderArrow && header != nullptr) {
        // Qt calls a descending column's indicator "up".
        painter->save();
        painter->translate(QRectF(option->rect).center());
        painter->rotate(header->sortIndicator == QStyleOptionHeader::SortUp ? 0 : 180);
        paintMark(*painter, Mark::ChevronDown, {}, Colours::current().dimText);
        return painter->restore();
    }
    const Colours& colours = Colours::current();
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    switch (element) {
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0)
            paintInputFrame(option, *painter);
        else if (widget != nullptr && widget->parent() != nullptr &&
                 // Opaque, so that an editor hides its cell.
                 qobject_cast<QAbstractItemView*>(widget->parent()->parent()) != nullptr)
            painter->fillRect(option->rect, Colours::current().pane);
        break;
    case PE_Frame:
        paintInputFrame(option, *painter);
        break;
    case PE_PanelButtonCommand:
        paintButtonFrame(option, *painter,
                         button != nullptr && button->features.testFlag(QStyleOptionButton::Flat));
        break;
    case PE_PanelButtonTool:
        paintButtonFrame(option, *painter, has(option, State_AutoRaise));
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        paintCheckBox(option, *painter);
        break;
    case PE_IndicatorArrowDown:
        paintMark(*painter, Mark::ChevronDown, QRectF(option->rect).center(), colours.dimText);
        break;
    case PE_IndicatorTabClose:
        paintMark(*painter, Mark::Cross, QRectF(option->rect).center(),
                  has(option, State_MouseOver) ? colours.text : colours.dimText);
        break;
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange) && qobject_cast<const QComboBox*>(widget) == nullptr)
            paintBox(*painter, option->rect, {}, colours.accent, 4);
        break;
    case PE_PanelStatusBar:
        painter->fillRect(option->rect, colours.side);
        painter->fillRect(QRect(0, 0, option->rect.width(), 1), colours.line);
        break;
    case PE_PanelItemViewRow:
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void StudioStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const Colours& colours = Colours::current();
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* menuItem = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    if (element == CE_TabBarTab && tab != nullptr) {
        paintTab(*tab, *painter, isSegmented(widget));
    } else if (element == CE_FocusFrame) {
        paintBox(*painter, option->rect, {}, colours.accent, 2);

    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, colours.line);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colours.pane);
        painter->fillRect(QRect(option->rect.bottomLeft(), option->rect.bottomRight()), colours.line);
    } else if (element == CE_HeaderLabel && header != nullptr) {
        paintText(*painter, option->rect.adjusted(cellPadding, 0, -cellPadding, 0), header->text,
                  fonts::small(), colours.dimText, header->textAlignment & Qt::AlignHorizontal_Mask);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
               element == CE_ItemViewItem && item != nullptr) {
        QStyleOptionViewItem plain = *item;
        if (has(option, State_Selected))
            painter->fillRect(option->rect, colours.selection);
        plain.state &= ~(State_Selected | State_HasFocus | State_MouseOver);

        QProxyStyle::drawControl(element, &plain, painter, widget);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, colours.side);
    } else if (element == CE_MenuBarItem && menuItem != nullptr) {
        painter->fillRect(option->rect, has(option, State_Selected) ? colours.selection : colours.side);
        painter->setPen(colours.text);
        painter->drawText(option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, menuItem->text);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void StudioStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const
{
    const Colours& colours = Colours::current();
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ComboBox) {
        paintButtonFrame(option, *painter, false);
        paintMark(*painter, Mark::ChevronDown,
                  QPointF(option->rect.right() - 12, QRectF(option->rect).center().y()), colours.dimText);
    } else if (control == CC_SpinBox) {
        paintInputFrame(option, *painter);
    } else if (control == CC_ScrollBar && slider != nullptr) {
        painter->fillRect(option->rect, option->palette.base());
        const QRect handle =
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
        if (slider->maximum > slider->minimum)
            paintBox(*painter, handle, has(option, State_MouseOver) ? colours.dimText : colours.onDemand, {},
                     3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize StudioStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int controlHeight = option != nullptr ? option->fontMetrics.height() + 12 : fusion.height();
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (type == CT_TabBarTab && tab != nullptr) {
        const int label = QFontMetrics(fonts::strong()).horizontalAdvance(tab->text) +
                          std::max(0, tab->rightButtonSize.width());
        return isSegmented(widget) ? QSize(label + 32, controlHeight) : QSize(label + 18, controlHeight + 8);
    }
    if (type == CT_PushButton)
        return {size.width() + 24, controlHeight};
    if (type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox)
        return {fusion.width() + 12, controlHeight};
    if (type == CT_ItemViewItem || type == CT_HeaderSection)
        return {fusion.width() + 2 * cellPadding, controlHeight - 4};
    if (type == CT_MenuItem && fusion.height() > 12)
        return fusion + QSize(8, 4);
    return fusion;
}

QRect StudioStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    if (element == SE_TabBarTabText)
        return option->rect;
    if (element == SE_TabBarTabRightButton)
        return QProxyStyle::subElementRect(element, option, widget).translated(6, 0);
    // Adjusts the geometry rather than the painting, so that a check box is clickable where it is drawn.
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    if (item != nullptr && (element == SE_ItemViewItemCheckIndicator ||
                            element == SE_ItemViewItemDecoration || element == SE_ItemViewItemText)) {
        QStyleOptionViewItem padded = *item;
        padded.rect.adjust(cellPadding, 0, -cellPadding, 0);
        return QProxyStyle::subElementRect(element, &padded, widget);
    }
    const QRect fusion = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0
               ? fusion.adjusted(5, 0, -5, 0)
               : fusion;
}

QRect StudioStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(8, 2, -22, -2);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return option->rect.adjusted(6, 2, -6, -2);
    if (control == CC_SpinBox && part != SC_SpinBoxFrame)
        return {};
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || slider == nullptr)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // Hides the arrows by laying them out beyond the ends, so that the groove fills the bar.
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint shift = slider->orientation == Qt::Vertical ? QPoint(0, arrow) : QPoint(arrow, 0);
    QStyleOptionSlider longer = *slider;
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * shift);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-shift);
}

int StudioStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_FocusFrameHMargin:
    case PM_FocusFrameVMargin:
        return qobject_cast<const QFocusFrame*>(widget) != nullptr
                   ? 0
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_SplitterWidth:
        return 1;
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight:
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return 16;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return 8;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int StudioStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* data) const
{
    const bool isDeclined = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
                            hint == SH_EtchDisabledText || hint == SH_ItemView_ActivateItemOnSingleClick ||
                            hint == SH_UnderlineShortcut || hint == SH_ComboBox_AllowWheelScrolling;
    return hint == SH_FocusFrame_AboveWidget ? 1
           : isDeclined                      ? 0
                                             : QProxyStyle::styleHint(hint, option, widget, data);
}

QIcon StudioStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    if (icon != SP_LineEditClearButton)
        return QProxyStyle::standardIcon(icon, option, widget);
    QPixmap cross(32, 32);
    cross.setDevicePixelRatio(2);
    cross.fill(Qt::transparent);
    QPainter painter(&cross);
    paintMark(painter, Mark::Cross, {8, 8}, Colours::light().dimText);
    painter.end();
    return {cross};
}

} // namespace widgets
