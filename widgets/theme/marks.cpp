#include "widgets/theme/marks.h"

#include "widgets/theme/fonts.h"

#include <QPainterPath>

namespace widgets {

void paintMark(QPainter& painter, Mark mark, QPointF centre, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    switch (mark) {
    case Mark::Error:
        painter.drawEllipse(QPointF(), 4, 4);
        break;
    case Mark::Warning:
        painter.drawPolygon(QPolygonF({{0, -4}, {4.5, 3.8}, {-4.5, 3.8}}));
        break;
    case Mark::Half:
        painter.drawPie(QRectF(-4, -4, 8, 8), 90 * 16, 180 * 16);
        [[fallthrough]];
    case Mark::Note:
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 4, 4);
        break;
    case Mark::Tick:
        painter.drawPolyline(QPolygonF({{-3.5, 0.3}, {-1, 2.8}, {3.5, -2.8}}));
        break;
    case Mark::Cross:
        painter.drawLines(QList<QLineF>{{-2.8, -2.8, 2.8, 2.8}, {-2.8, 2.8, 2.8, -2.8}});
        break;
    case Mark::Plus:
        painter.drawLines(QList<QLineF>{{-4.5, 0, 4.5, 0}, {0, -4.5, 0, 4.5}});
        break;
    case Mark::ChevronDown:
        painter.drawPolyline(QPolygonF({{-3, -1.5}, {0, 1.5}, {3, -1.5}}));
        break;
    case Mark::ChevronRight:
        painter.drawPolyline(QPolygonF({{-1.5, -3}, {1.5, 0}, {-1.5, 3}}));
        break;
    case Mark::Swatch:
        painter.drawRoundedRect(QRectF(-4.5, -3.5, 7, 7), 1.5, 1.5);
        break;
    case Mark::Dot:
        painter.drawEllipse(QPointF(), 2, 2);
        break;
    }
    painter.restore();
}

SeverityLook lookOf(skills::Severity severity)
{
    if (severity == skills::Severity::Error)
        return {Mark::Error, &Colours::error, &Colours::errorText};
    if (severity == skills::Severity::Warning)
        return {Mark::Warning, &Colours::warning, &Colours::warningText};
    return {Mark::Note, &Colours::dimText, &Colours::dimText};
}

void paintSeverity(QPainter& painter, skills::Severity severity, QPointF centre)
{
    const SeverityLook look = lookOf(severity);
    paintMark(painter, look.mark, centre, Colours::current().*look.markColour);
}

void paintCounts(QPainter& painter, const QRect& box, const skills::FindingCounts& counts)
{
    QRect rest = box.adjusted(0, 0, 16, 0);
    for (const auto& [severity, count] :
         {std::pair(skills::Severity::Error, counts.errors), {skills::Severity::Warning, counts.warnings}}) {
        if (count == 0)
            continue;
        paintSeverity(painter, severity, QPointF(rest.left() + 10, QRectF(rest).center().y()));
        rest.setLeft(rest.left() + 18);
        rest.setLeft(rest.left() + paintText(painter, rest, QString::number(count), fonts::small(),
                                             Colours::current().*lookOf(severity).textColour));
    }
}

void paintBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& border, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(border.isValid() ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
    painter.restore();
}

void paintBar(QPainter& painter, const QRectF& track, std::initializer_list<BarPart> parts, double whole)
{
    constexpr qreal thinnest = 4;
    qreal left = track.left();
    for (const BarPart& part : parts) {
        if (part.value <= 0 || whole <= 0 || left >= track.right())
            continue;
        const qreal width =
            std::min(std::max(thinnest, track.width() * part.value / whole), track.right() - left);
        paintBox(painter, {left, track.top(), width, track.height()}, part.colour, {},
                 std::min(track.height() / 2, 3.0));
        left += width + 1;
    }
}

int paintText(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment alignment, Qt::TextElideMode elide)
{
    constexpr int widerThanAnyScreen = 1000;
    const QFontMetrics metrics(font);
    const QString shown =
        metrics.elidedText(text.left(widerThanAnyScreen).replace('\n', ' '), elide, box.width());
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    return metrics.horizontalAdvance(shown);
}

} // namespace widgets
