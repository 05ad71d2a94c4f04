#include "widgets/budget/conversation_chart.h"

#include "skills/base/tr.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"

#include <QPainter>

#include <cmath>

namespace widgets {

using namespace skills;

void ConversationChart::showConversation(Conversation conversation)
{
    conversation_ = std::move(conversation);
    update();
}

void ConversationChart::paintEvent(QPaintEvent* /*event*/)
{
    if (conversation_.everything.empty())
        return;
    const Colours& colours = Colours::current();
    const QFont small = fonts::small();
    const int line = QFontMetrics(small).height();
    const auto most = static_cast<double>(
        std::max<Tokens>({conversation_.everything.back().tokens, conversation_.onDemand.back().tokens, 10}));
    const double decade = std::pow(10, std::floor(std::log10(most / 4)));
    const double step = decade * (most / decade > 25 ? 10 : most / decade > 10 ? 5 : 2);
    const double top = std::ceil(most / step) * step;
    const QRect plot = rect().adjusted(QFontMetrics(small).horizontalAdvance(grouped(qRound64(top))) + 12,
                                       line / 2, -4, -line - 8);

    QPainter painter(this);
    for (int tick = 0; tick <= qRound(top / step); ++tick) {
        const int y = plot.bottom() - qRound(plot.height() * tick * step / top);
        painter.setPen(colours.line);
        painter.drawLine(plot.left(), y, plot.right(), y);
        paintText(painter, {0, y - line / 2, plot.left() - 8, line}, grouped(qRound64(tick * step)), small,
                  colours.dimText, Qt::AlignRight);
    }
    const auto requests = static_cast<double>(conversation_.everything.size());
    const QRect below(plot.left(), plot.bottom() + 6, plot.width(), line);
    paintText(painter, below, "0", small, colours.dimText);
    paintText(painter, below, tr("Tokens sent so far, by request"), small, colours.dimText, Qt::AlignHCenter);
    paintText(painter, below, grouped(conversation_.everything.size()), small, colours.dimText,
              Qt::AlignRight);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [totals, colour, name] :
         {std::tuple(&conversation_.everything, colours.fullLoad, tr("everything")),
          {&conversation_.onDemand, colours.accent, tr("on demand")}}) {
        QPolygonF points{plot.bottomLeft()};
        for (const RunningTotal& total : *totals)
            points << QPointF(plot.left() + plot.width() * static_cast<double>(points.size()) / requests,
                              plot.bottom() - plot.height() * static_cast<double>(total.tokens) / top);
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(points);
        paintText(painter,
                  {plot.left(), std::max(0, qRound(points.back().y()) - line - 2), plot.width() - 24, line},
                  name, small, colours.text, Qt::AlignRight);
    }
}

} // namespace widgets
