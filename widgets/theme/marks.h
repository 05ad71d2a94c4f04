#pragma once

// Small shapes that the style, the delegates and the charts share.

#include "skills/lint/finding.h"
#include "widgets/theme/colours.h"

#include <QPainter>

namespace widgets {

enum class Mark { Error, Warning, Note, Tick, Cross, Half, Plus, ChevronDown, ChevronRight, Dot, Swatch };

inline constexpr int markSize = 12;

/// Paints a mark around a centre, within `markSize`.
void paintMark(QPainter& painter, Mark mark, QPointF centre, const QColor& colour);

struct SeverityLook {
    Mark mark;
    ColourRole markColour;
    ColourRole textColour;
};
SeverityLook lookOf(skills::Severity severity);
void paintSeverity(QPainter& painter, skills::Severity severity, QPointF centre);

/// The errors and the warnings, each after its mark.
void paintCounts(QPainter& painter, const QRect& box, const skills::FindingCounts& counts);

/// A rounded box. Either colour may be invalid, for none.
void paintBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& border = {},
              qreal radius = 6);

struct BarPart {
    double value;
    QColor colour;
};
/// Paints parts side by side, scaled so that `whole` fills `track`. Each non-zero part gets a visible minimum
/// width.
void paintBar(QPainter& painter, const QRectF& track, std::initializer_list<BarPart> parts, double whole);

/// One line of plain text, elided to fit. Returns the width that it took.
int paintText(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft,
              Qt::TextElideMode elide = Qt::ElideRight);

} // namespace widgets
