#include "widgets/budget/cost_chart.h"

#include "skills/base/tr.h"
#include "skills/budget/server_cost.h"
#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"

#include <QPainter>

namespace widgets {

using namespace skills;

CostChart::CostChart(WhatIfModel& model) : model_(model)
{
    setObjectName("costChart");
    setAccessibleName(tr("Costs"));
    connect(&model, &WhatIfModel::selectionChanged, this, &CostChart::refresh);
    refresh();
}

void CostChart::refresh()
{
    bars_.clear();
    QStringList servers;
    if (const auto& results = model_.results()) {
        const LibraryCost& cost = results->cost();
        const std::vector<std::size_t> loaded = model_.loaded();
        Tokens woken = 0;
        for (const std::size_t skill : loaded)
            woken += cost.skills[skill].full;
        const QString some =
            model_.selected().empty()
                ? counted(loaded.size(), tr("Index and 1 typical skill"), tr("Index and %1 typical skills"))
                : counted(loaded.size(), tr("Index and 1 selected skill"),
                          tr("Index and %1 selected skills"));
        bars_ = {{cost.listing.fits() ? tr("Index only") : tr("Index as sent"), {cost.headline()}},
                 {some, {cost.headline(), woken}},
                 {tr("Everything loaded"), {0, cost.full}},
                 {tr("… with every reference"), {0, cost.full, cost.onDemand}}};
        if (!cost.listing.fits())
            bars_.insert(bars_.begin() + 1, {tr("Index with nothing cut"), {cost.headlineNeeded()}});
        for (const ServerCost& server : results->servers) {
            bars_.insert(bars_.begin() + servers.size(),
                         {tr("Tools of %1").arg(server.name), {server.allTools}});
            servers << server.describe();
        }
        window_ = cost.settings.window;
    }
    QStringList spoken;
    for (const Bar& bar : bars_)
        spoken << bar.title + ": " + grouped(bar.total());
    setAccessibleDescription((spoken + servers).join('\n'));
    setToolTip(servers.isEmpty() ? QString() : plainToolTip(servers.join('\n')));
    // Always as tall as five bars, so that the table stays under the mouse when the index comes to fit.
    setFixedHeight(static_cast<int>(5 + servers.size()) * (rowHeight() - 4) + fontMetrics().height());
    update();
}

void CostChart::paintEvent(QPaintEvent* /*event*/)
{
    if (bars_.empty())
        return;
    const Colours& colours = Colours::current();
    const auto real = [](Tokens tokens) { return static_cast<double>(tokens); };
    const int left = fontMetrics().averageCharWidth() * 26;
    const int track = width() - left - QFontMetrics(fonts::strong()).horizontalAdvance("00,000,000") - 16;
    const int bottom = height() - fontMetrics().height();
    const double whole = real(std::ranges::max(bars_, {}, &Bar::total).total());
    QPainter painter(this);
    QRect line(0, 0, width(), bottom / static_cast<int>(bars_.size()));
    for (const Bar& bar : bars_) {
        paintText(painter, line.adjusted(0, 0, left - 8 - width(), 0), bar.title, font(), colours.text);
        paintText(painter, line, grouped(bar.total()), fonts::strong(), colours.text, Qt::AlignRight);
        paintBar(painter, QRectF(left, line.center().y() - 6, track, 14),
                 {{real(bar.parts.index), colours.accent},
                  {real(bar.parts.full), colours.fullLoad},
                  {real(bar.parts.onDemand), colours.onDemand}},
                 whole);
        line.translate(0, line.height());
    }
    const QRect below(left, bottom, track, fontMetrics().height());
    if (real(window_) > whole) {
        paintText(painter, below, tr("All of it fits in the context window"), fonts::small(), colours.dimText,
                  Qt::AlignRight);
        return;
    }
    const int x = left + qRound(track * real(window_) / whole);
    painter.setPen(QPen(colours.dimText, 1, Qt::DashLine));
    painter.drawLine(x, 0, x, bottom);
    paintText(painter, {x - 100, bottom, 200, below.height()}, tr("context window"), fonts::small(),
              colours.dimText, Qt::AlignHCenter);
}

} // namespace widgets
