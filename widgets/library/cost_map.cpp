#include "widgets/library/cost_map.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace widgets {

using namespace skills;

CostMap::CostMap(LibraryReview& review) : review_(review)
{
    setObjectName("costMap");
    setAccessibleName(tr("Full loads, by area"));
    connect(&review, &LibraryReview::shownChanged, this, [this] {
        boxes_.clear();
        update();
    });
    connect(&review, &LibraryReview::selectionChanged, this, qOverload<>(&QWidget::update));
}

bool CostMap::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        boxes_.clear();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto skill = skillAt(help->pos());
    const Review* review = skill ? &review_.results()->review : nullptr;
    QToolTip::showText(help->globalPos(),
                       skill ? plainToolTip(tr("%1: %2 tokens")
                                                .arg(toQString(review->skill(*skill).name),
                                                     grouped(review->cost.skills[*skill].full)))
                             : QString(),
                       this);
    return true;
}

void CostMap::paintEvent(QPaintEvent* /*event*/)
{
    if (!review_.results())
        return;
    const Colours& colours = Colours::current();
    const Review& review = review_.results()->review;
    if (boxes_.empty())
        boxes_ = review.costMap(rect().adjusted(20, 12, -20, -12),
                                [this](std::size_t skill) { return review_.isShown(skill); });
    const std::vector<std::size_t> selected = review_.selected();
    const int line = fontMetrics().height();
    QColor wash = colours.fullLoad;
    wash.setAlphaF(0.28F);
    QPainter painter(this);
    for (const auto& [skill, area] : boxes_) {
        const QRect box(area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(2, 2));
        if (holds(selected, skill))
            paintBox(painter, box, colours.selection, colours.accent, 2);
        else
            painter.fillRect(box, wash);
        if (box.width() < 48 || box.height() < line + 6)
            continue;
        const QRect title(box.left() + 5, box.top() + 3, box.width() - 8, line);
        paintText(painter, title, toQString(review.skill(skill).name), fonts::small(), colours.text);
        if (box.height() >= 2 * line + 6)
            paintText(painter, title.translated(0, line), grouped(review.cost.skills[skill].full),
                      fonts::small(), colours.text);
    }
}

void CostMap::mousePressEvent(QMouseEvent* event)
{
    if (const auto skill = skillAt(event->pos()))
        review_.select({review_.results()->review.skill(*skill).location.path});
}

std::optional<std::size_t> CostMap::skillAt(QPoint point) const
{
    const auto found =
        std::ranges::find_if(boxes_, [&](const auto& entry) { return entry.second.contains(point); });
    return found == boxes_.end() ? std::nullopt : std::optional(found->first);
}

} // namespace widgets
