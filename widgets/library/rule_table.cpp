#include "widgets/library/rule_table.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/views/table.h"

#include <QHeaderView>

namespace widgets {

using namespace skills;

namespace {

class RuleTable : public QTreeWidget {
public:
    explicit RuleTable(LibraryReview& review) : review_(review)
    {
        setObjectName("byRule");
        setAccessibleName(Tr::tr("Findings by rule"));
        setFrameShape(QFrame::NoFrame);
        setUniformRowHeights(true);
        setColumnCount(2);
        setHeaderHidden(true);
        setColumnWidth(0, 44 * fontMetrics().averageCharWidth());
        connect(&review, &LibraryReview::shownChanged, this, &RuleTable::refresh);
        connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
            emit review_.workspace().placeWanted(placeOf(*item));
        });
        connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
            item->setExpanded(!item->isExpanded());
            if (const auto skill = review_.workspace().ownerOf(placeOf(*item).path))
                review_.select({review_.workspace().skills()[*skill]->skill.location.path});
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        constexpr std::size_t mostOfARule = 500;
        if (!isVisible() || !review_.results())
            return clear();
        const LibraryReport& report = *review_.results()->review.report;
        std::vector<Finding> findings = report.generalFindings();
        for (std::size_t skill = 0; skill < report.skills().size(); ++skill) {
            if (review_.isShown(skill))
                std::ranges::move(report.findingsOf(skill), std::back_inserter(findings));
        }
        std::map<std::pair<Severity, std::string_view>, std::vector<const Finding*>> byRule;
        for (const Finding& finding : findings)
            byRule[{finding.severity, finding.rule->id}].push_back(&finding);
        const LibrarySource& source = review_.workspace().source();
        refill(*this, Tr::tr("No findings."), [&] {
            for (const auto& [key, group] : byRule) {
                FindingCounts counts;
                std::ranges::for_each(group, [&](const Finding* finding) { counts.add(*finding); });
                QTreeWidgetItem* rule = addTableRow(*this, {toQString(key.second) + " · " + counts.describe(),
                                                            group.front()->rule->explanation()});
                rule->setToolTip(1, plainToolTip(group.front()->rule->page()));
                for (const Finding* finding : std::span(group).first(std::min(group.size(), mostOfARule))) {
                    const QString place = fontMetrics().elidedText(
                        source.shortPath(finding->path) + ':' + QString::number(finding->position.line),
                        Qt::ElideLeft, columnWidth(0) - 64);
                    setPlace(*new QTreeWidgetItem(rule, {place, source.shortened(finding->message)}),
                             {finding->path, finding->position, finding->field});
                }
            }
        });
    }

    LibraryReview& review_;
};

} // namespace

QWidget* makeRuleTable(LibraryReview& review)
{
    return new RuleTable(review);
}

} // namespace widgets
