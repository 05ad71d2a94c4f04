#include "widgets/editor/sidebar/skill_delegate.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QToolTip>

namespace widgets {

using namespace skills;

void SkillDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const Colours& colours = Colours::current();
    const SkillTreeModel::Row row = model_.rowAt(index);
    const int line = option.fontMetrics.height();
    if (option.state.testFlag(QStyle::State_Selected)) {
        const bool showsFocus = option.state.testFlag(QStyle::State_HasFocus) &&
                                option.state.testFlag(QStyle::State_KeyboardFocusChange);
        paintBox(*painter, option.rect.adjusted(4, 0, -2, 0), colours.selection,
                 showsFocus ? colours.accent : QColor());
    }
    const QRect box = option.rect.adjusted(chevronWidth + row.depth * nestingIndent, 4, -8, -4);
    if (option.state.testFlag(QStyle::State_Children)) {
        const QPointF centre(box.left() - 9,
                             row.skill ? box.top() + line / 2.0 : box.bottom() + 1 - line / 2.0);
        paintMark(*painter,
                  option.state.testFlag(QStyle::State_Open) ? Mark::ChevronDown : Mark::ChevronRight, centre,
                  colours.dimText);
    }
    if (row.file)
        paintFile(*painter, box.adjusted(8, 0, 0, 0), index);
    else if (row.skill)
        paintSkill(*painter, box, *row.skill);
    else
        paintText(*painter, box.adjusted(0, box.height() - line, 0, 0), index.data().toString(),
                  fonts::small(), colours.dimText, Qt::AlignLeft, Qt::ElideLeft);
}

void SkillDelegate::paintSkill(QPainter& painter, const QRect& box, std::size_t skill) const
{
    const Colours& colours = Colours::current();
    const QFont small = fonts::small();
    const SkillReport& report = model_.report(skill);
    const auto& snapshot = workspace_.snapshot();
    QRect title(box.topLeft(), QSize(box.width(), QFontMetrics(QApplication::font()).height()));
    const QRect below = title.translated(0, title.height());

    const Tokens full = (snapshot ? report.cost(snapshot->cost.costing) : report.costs.front()).full;
    const Tokens index = snapshot ? snapshot->cost.skills[skill].index : 0;
    if (snapshot)
        title.setWidth(title.width() - 6 -
                       paintText(painter, title, grouped(index) + " / " + grouped(full), small,
                                 colours.dimText, Qt::AlignRight));
    // A full bar is four times the size that the specification advises; roots keep small skills apart.
    constexpr double fullBar = 20'000;
    paintBar(painter, QRectF(box.left(), box.bottom(), box.width(), 2),
             {{std::sqrt(static_cast<double>(index)) / 2, colours.accent},
              {std::sqrt(static_cast<double>(full)), colours.fullLoad}},
             std::sqrt(fullBar) + 10);

    const FindingCounts counts = snapshot ? snapshot->report->countsOf(skill) : FindingCounts{};
    const bool isModified =
        std::ranges::any_of(workspace_.documents().modified(), [&](const Document* document) {
            return workspace_.ownerOf(document->path()) == skill;
        });
    const int marksWidth = (counts.errors > 0 ? 28 : 0) + (counts.warnings > 0 ? 28 : 0);
    const QString name = (isModified ? "• " : "") + toQString(report.skill.name);
    title.setLeft(title.left() + paintText(painter, title.adjusted(0, 0, -marksWidth, 0), name,
                                           fonts::scaled(1, QFont::Medium), colours.text));
    paintCounts(painter, title, counts);

    const QString state = standing(skill);
    const int stateWidth =
        state.isEmpty() ? 0
                        : paintText(painter, below, report.skill.description.empty() ? state : state + " · ",
                                    small, colours.warningText);
    paintText(painter, below.adjusted(stateWidth, 0, 0, 0), excerpt(report.skill.description, 160), small,
              colours.dimText);
}

void SkillDelegate::paintFile(QPainter& painter, const QRect& box, const QModelIndex& index) const
{
    const Colours& colours = Colours::current();
    const SkillTreeModel::Row row = model_.rowAt(index);
    int figureWidth = 0;
    if (const auto& snapshot = workspace_.snapshot(); snapshot && row.skill && row.file) {
        const SkillCost& cost = model_.report(*row.skill).cost(snapshot->cost.costing);
        if (const auto tokens = *row.file == 0 ? cost.full : cost.files[*row.file - 1])
            figureWidth =
                paintText(painter, box, grouped(*tokens), fonts::small(), colours.dimText, Qt::AlignRight);
    }
    const Document* document =
        workspace_.documents().find(index.data(SkillTreeModel::pathRole).toByteArray().toStdString());
    const QString name =
        (document != nullptr && document->isModified() ? "• " : "") + index.data().toString();
    paintText(painter, box.adjusted(0, 0, -figureWidth - 8, 0), name, QApplication::font(), colours.text,
              Qt::AlignLeft, Qt::ElideMiddle);
}

QString SkillDelegate::standing(std::size_t skill) const
{
    QStringList parts;
    if (const char* tag = model_.report(skill).skill.location.facts().tag)
        parts << Tr::tr(tag);
    if (const auto scope = model_.report(skill).skill.location.scope; scope && scope != Scope::Project)
        parts << scopeTitle(*scope);
    if (const auto& snapshot = workspace_.snapshot()) {
        if (const RosterEntry::State state = snapshot->cost.roster.entries[skill].state;
            state != RosterEntry::State::Listed)
            parts << (state == RosterEntry::State::NotInstalled
                          ? Tr::tr("not in %1").arg(snapshot->cost.costing.agent->title())
                          : describeState(state));
        if (!snapshot->driftedFrom.empty() && snapshot->driftedFrom[skill])
            parts << Tr::tr("copies differ");
    }
    return parts.join(" · ");
}

QSize SkillDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const SkillTreeModel::Row row = model_.rowAt(index);
    const int line = option.fontMetrics.height();
    return {0, row.file ? line + 8 : row.skill ? 2 * line + 14 : line + 12};
}

bool SkillDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                              const QStyleOptionViewItem& /*option*/, const QModelIndex& index)
{
    const SkillTreeModel::Row row = model_.rowAt(index);
    QStringList lines{index.data().toString()};
    if (const auto& snapshot = workspace_.snapshot(); snapshot && row.skill && !row.file) {
        const SkillReport& report = model_.report(*row.skill);
        lines << excerpt(report.skill.description, 400)
              << workspace_.source().shortPath(report.skill.location.path)
              << Tr::tr("Index %1 tokens, full load %2.")
                     .arg(grouped(snapshot->cost.skills[*row.skill].index),
                          grouped(report.cost(snapshot->cost.costing).full))
              << snapshot->report->countsOf(*row.skill).describe();
    }
    QToolTip::showText(event->globalPos(), plainToolTip(lines.join('\n')), view);
    return true;
}

} // namespace widgets
