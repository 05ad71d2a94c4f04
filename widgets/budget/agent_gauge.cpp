#include "widgets/budget/agent_gauge.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"

#include <QPainter>

namespace widgets {

using namespace skills;

AgentGauge::AgentGauge(WhatIfModel& model, const Agent& agent) : model_(model), agent_(agent)
{
    setText(agent.title());
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, [this] { model_.workspace().chooseAgent(agent_); });
    connect(&model, &WhatIfModel::resultsChanged, this, &AgentGauge::refresh);
}

QString AgentGauge::remarkOn(const LibraryCost& cost)
{
    const auto& budget = cost.listing.index.budget;
    if (!cost.listing.fits())
        return tr("Over budget: %1").arg(describeLoss(cost.listing, *cost.costing.agent));
    QStringList parts{
        budget ? tr("%1% of its budget").arg(100 * budget->needed / std::max<std::int64_t>(budget->limit, 1))
               : tr("No limit")};
    const auto lost = std::ranges::count_if(cost.roster.entries, &RosterEntry::isLost);
    if (lost > 0)
        parts << counted(lost, tr("1 skill is not loaded"), tr("%1 skills are not loaded"));
    if (const std::int64_t own = budget ? budget->needed - budget->builtIns : 0; own > 0) {
        const std::int64_t room = std::max<std::int64_t>(budget->limit - budget->needed, 0) *
                                  std::ssize(cost.listing.index.entries) / own;
        parts << (room > 0 ? tr("room for about %1 more").arg(grouped(room)) : tr("no room for more"));
    }
    return parts.join(skills::Tr::tr("; "));
}

void AgentGauge::refresh()
{
    const auto& results = model_.results();
    const LibraryCost* cost = nullptr;
    for (const LibraryCost& candidate : results ? std::span(results->costs) : std::span<const LibraryCost>())
        cost = candidate.costing.agent == &agent_ ? &candidate : cost;
    setVisible(cost != nullptr);
    if (cost == nullptr)
        return;
    const auto& budget = cost->listing.index.budget;
    figure_ = grouped(cost->headline());
    filled_ = budget ? static_cast<double>(budget->needed) /
                           static_cast<double>(std::max<std::int64_t>(budget->limit, 1))
                     : 0;
    isOver_ = !cost->listing.fits();
    isChosen_ = cost == &results->cost();
    setAccessibleDescription(remarkOn(*cost));
    setToolTip(plainToolTip(
        tr("%1 sends %2 %3.").arg(agent_.titleWithVersion(), figure_, describeTokens(cost->costing)) + '\n' +
        accessibleDescription() + '\n' + describeBudget(*cost)));
    update();
}

void AgentGauge::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = Colours::current();
    QPainter painter(this);
    paintBox(painter, rect(), isChosen_ ? colours.selection : colours.pane,
             isChosen_ || hasFocus() ? colours.accent : colours.line);
    const QRect title(12, 10, width() - 24, fontMetrics().height());
    const QRect track(12, title.bottom() + 8, title.width(), 8);
    const int figureWidth = paintText(painter, title, figure_, font(), colours.text, Qt::AlignRight);
    paintText(painter, title.adjusted(0, 0, -figureWidth - 8, 0), text(), fonts::strong(), colours.text);
    paintBox(painter, track, colours.line, {}, 3);
    paintBar(painter, track, {{filled_, isOver_ ? colours.warning : colours.accent}}, 1);
    paintText(painter, title.translated(0, title.height() + 22), accessibleDescription(), fonts::small(),
              isOver_ ? colours.warningText : colours.dimText);
}

} // namespace widgets
