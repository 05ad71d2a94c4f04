#include "widgets/controls/label.h"

#include "widgets/theme/fonts.h"

#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

namespace widgets {

Label::Label(const QString& text, ColourRole colour, QWidget* parent) : QLabel(parent), colour_(colour)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

Label* Label::caption(const QString& text)
{
    auto* label = new Label(text, &Colours::dimText);
    label->setFont(fonts::small());
    return label;
}

void Label::setColour(ColourRole colour)
{
    if (std::exchange(colour_, colour) != colour)
        update();
}

void Label::setMark(std::optional<Mark> mark, ColourRole colour)
{
    mark_ = mark;
    markColour_ = colour;
    setContentsMargins(mark ? markSize + 4 : 0, 0, 0, 0);
    update();
}

void Label::setSeverity(skills::Severity severity)
{
    const SeverityLook look = lookOf(severity);
    setMark(look.mark, look.markColour);
    setColour(look.textColour);
}

QSize Label::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void Label::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = Colours::current();
    QPainter painter(this);
    if (mark_)
        paintMark(painter, *mark_,
                  QPointF(markSize / 2.0, (wordWrap() ? fontMetrics().height() : height()) / 2.0),
                  colours.*markColour_);
    if (wordWrap()) {
        painter.setPen(colours.*colour_);
        painter.drawText(contentsRect(),
                         static_cast<int>(alignment() & Qt::AlignHorizontal_Mask) | Qt::TextWordWrap, text());
    } else {
        const bool fits = sizeHint().width() <= width();
        paintText(painter, contentsRect(), text(), font(), colours.*colour_,
                  alignment() & Qt::AlignHorizontal_Mask, fits ? Qt::ElideNone : Qt::ElideRight);
    }
}

bool Label::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || wordWrap() ||
        sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

QString plainToolTip(const QString& text)
{
    constexpr int longest = 2000;
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(longest), Qt::WhiteSpaceNormal);
}

} // namespace widgets
