#include "widgets/editor/panels/problem_list.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/files/tree/paths.h"
#include "widgets/controls/label.h"
#include "widgets/controls/prompts.h"
#include "widgets/theme/fonts.h"

#include <QMenu>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace widgets {
namespace {

using namespace skills;

constexpr int severityRole = Qt::UserRole;
constexpr int placeRole = Qt::UserRole + 1;
constexpr int buttonRole = Qt::UserRole + 2;

/// The parts of one row.
struct ProblemLayout {
    QRect message;
    QRect place;
    QRect button;

    ProblemLayout(const QRect& row, const QModelIndex& index)
    {
        const QFontMetrics small(fonts::small());
        const int line = QFontMetrics(QApplication::font()).height();
        const QString label = index.data(buttonRole).toString();
        const int buttonWidth = label.isEmpty() ? 0 : small.horizontalAdvance(label) + 20;
        const int placeWidth =
            std::min(small.horizontalAdvance(index.data(placeRole).toString()) + 2, row.width() / 4);
        button = {row.right() - 8 - buttonWidth, row.top() + 2, buttonWidth, line + 8};
        place = {button.left() - 8 - placeWidth, row.top() + 6, placeWidth, line};
        message = {QPoint(row.left() + 36, place.top()), QPoint(place.left() - 12, row.bottom())};
    }
};

class ProblemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& colours = Colours::current();
        const ProblemLayout parts(option.rect, index);
        if (option.state.testFlag(QStyle::State_HasFocus) || option.state.testFlag(QStyle::State_MouseOver))
            paintBox(*painter, option.rect.adjusted(8, 0, -4, 0),
                     option.state.testFlag(QStyle::State_HasFocus) ? colours.selection : colours.side);
        paintSeverity(*painter, static_cast<Severity>(index.data(severityRole).toInt()),
                      QPointF(option.rect.left() + 22, QRectF(parts.place).center().y()));
        painter->setFont(option.font);
        painter->setPen(colours.text);
        painter->drawText(parts.message, Qt::TextWordWrap, index.data().toString());
        paintText(*painter, parts.place, index.data(placeRole).toString(), fonts::small(), colours.dimText,
                  Qt::AlignRight, Qt::ElideLeft);
        if (parts.button.isEmpty())
            return;
        paintBox(*painter, parts.button, colours.pane, colours.line);
        paintText(*painter, parts.button, index.data(buttonRole).toString(), fonts::small(), colours.text,
                  Qt::AlignHCenter);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = static_cast<const QListView*>(option.widget)->viewport()->width();
        const QRect room = ProblemLayout({0, 0, width, 1000}, index).message;
        return {0, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() +
                       12};
    }
};

} // namespace

ProblemList::ProblemList()
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new ProblemDelegate(this));
    setWordWrap(true);
    setResizeMode(QListView::Adjust);
    setSelectionMode(QAbstractItemView::NoSelection);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ProblemList::showFindings(std::vector<Finding> findings, const LibrarySource& source,
                               const std::string& openPath)
{
    // Each row is measured for wrapping, so thousands would slow typing.
    constexpr std::size_t mostRows = 200;
    findings_ = std::move(findings);
    std::ranges::stable_sort(findings_, {}, &Finding::severity);
    findings_.resize(std::min(findings_.size(), mostRows));
    while (count() > static_cast<int>(findings_.size()))
        delete takeItem(count() - 1);
    for (int row = 0; const Finding& finding : findings_) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(source.shortened(finding.message));
        entry->setData(severityRole, static_cast<int>(finding.severity));
        entry->setData(placeRole, finding.path == openPath ? tr("line %1").arg(finding.position.line)
                                                           : toQString(nameOf(finding.path)) + ':' +
                                                                 QString::number(finding.position.line));
        entry->setData(buttonRole, finding.fix ? finding.fix->title : QString());
        entry->setToolTip(plainToolTip(toQString(finding.rule->id) + '\n' + finding.rule->explanation() +
                                       '\n' + tr("Press F1 for more.")));
        ++row;
    }
    scheduleDelayedItemsLayout();
}

QRect ProblemList::fixButtonRect(int row) const
{
    const QModelIndex index = model()->index(row, 0);
    return ProblemLayout(visualRect(index), index).button;
}

std::optional<Finding> ProblemList::findingAt(int row) const
{
    return row >= 0 && row < count() ? std::optional(findings_[static_cast<std::size_t>(row)]) : std::nullopt;
}

void ProblemList::explain(const Finding& finding)
{
    tell(this, toQString(finding.rule->id), finding.rule->page());
}

void ProblemList::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    const int row = indexAt(event->pos()).row();
    const auto finding = findingAt(row);
    if (!finding || event->button() != Qt::LeftButton)
        return;
    if (fixButtonRect(row).contains(event->pos()) && finding->fix)
        emit fixWanted(*finding);
    else
        emit chosen(*finding);
}

void ProblemList::keyPressEvent(QKeyEvent* event)
{
    const auto finding = findingAt(currentRow());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (finding && isEnter && event->modifiers().testFlag(Qt::AltModifier) && finding->fix)
        emit fixWanted(*finding);
    else if (finding && isEnter)
        emit chosen(*finding);
    else if (finding && event->key() == Qt::Key_F1)
        explain(*finding);
    else
        QListWidget::keyPressEvent(event);
}

void ProblemList::contextMenuEvent(QContextMenuEvent* event)
{
    const auto finding = findingAt(currentRow());
    if (!finding)
        return;
    QMenu menu(this);
    if (finding->fix)
        menu.addAction(finding->fix->title, Qt::ALT | Qt::Key_Return, this,
                       [&] { emit fixWanted(*finding); });
    menu.addAction(tr("Explain “%1”").arg(toQString(finding->rule->id)), Qt::Key_F1, this,
                   [&] { explain(*finding); });
    menu.exec(event->globalPos());
}

void ProblemList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    const QRect line(36, 6, width() - 48, fontMetrics().height());
    paintMark(painter, Mark::Tick, QPointF(22, QRectF(line).center().y()), Colours::current().goodText);
    paintText(painter, line, tr("No problems. The skill is checked again as you type."), font(),
              Colours::current().dimText);
}

} // namespace widgets
