#include "widgets/library/library_page.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/library/cost_map.h"
#include "widgets/library/detail_pane.h"
#include "widgets/library/library_actions.h"
#include "widgets/library/overview_table.h"
#include "widgets/library/policy_dialog.h"
#include "widgets/library/rule_table.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/studio_style.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

namespace widgets {

using namespace skills;

LibraryPage::LibraryPage(Workspace& workspace)
    : review_(workspace), compare_(new QPushButton), setField_(new QPushButton(tr("Set field…"))),
      fix_(new QPushButton)
{
    QWidget* main =
        holding(column({column({makeTiles(), makeControls()}, 12, {20, 12, 20, 4}), {makeViews(), 1}}));
    QWidget* side = holding(row({new DetailPane(review_)}), new Pane(&Colours::side));
    side->setMinimumWidth(260);
    columns_ = splitter(Qt::Horizontal, {main, side}, {1060, 380}, {0});
    setLayout(row({columns_}));
    connect(&review_, &LibraryReview::resultsChanged, this, &LibraryPage::showTiles);
    for (const auto signal : {&LibraryReview::started, &LibraryReview::resultsChanged})
        connect(&review_, signal, this, &Page::statusChanged);
    connect(&review_, &LibraryReview::shownChanged, this, &LibraryPage::showButtons);
    connect(&review_, &LibraryReview::selectionChanged, this, &LibraryPage::showButtons);
    showTiles();
    showButtons();
}

// Deletes the child widgets first: they refer to `review_`, which is destroyed before QWidget deletes them.
LibraryPage::~LibraryPage()
{
    delete columns_;
}

void LibraryPage::addCommands(const Menus& menus)
{
    menus.file->addAction(tr("Team Policy…"), Qt::CTRL | Qt::Key_Comma, this,
                          [this] { runPolicyDialog(this, review_.workspace()); });
}

QBoxLayout* LibraryPage::makeTiles()
{
    QBoxLayout* tiles = row({}, 16);
    for (const auto& [name, title] : {std::pair("skillsTile", tr("Skills")),
                                      {"lostTile", tr("Not loaded by some agent")},
                                      {"indexTile", tr("Index")},
                                      {"fullTile", tr("All loaded")},
                                      {"overlapsTile", tr("Overlapping pairs")}}) {
        const Tile& tile = tiles_.emplace_back(Tile{new Label, Label::caption()});
        tile.figure->setObjectName(name);
        tile.figure->setFont(fonts::large());
        tile.remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tiles->addLayout(column({Label::caption(title), tile.figure, tile.remark}), 1);
    }
    return tiles;
}

QBoxLayout* LibraryPage::makeControls()
{
    auto* search = new QLineEdit;
    search->setObjectName("librarySearch");
    search->setPlaceholderText(tr("Search names and text"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    QTabBar* filters = tabBar();
    filters->setObjectName("libraryFilters");
    filters->setAccessibleName(tr("Which skills to show"));
    filters->setProperty(StudioStyle::segmented, true);
    filters->setElideMode(Qt::ElideNone);
    for (const QString& title : {tr("All"), tr("Problems"), tr("Changed"), tr("Overlaps"), tr("Risks")})
        filters->addTab(title);
    connect(search, &QLineEdit::textChanged, &review_, &LibraryReview::setSearch);
    connect(filters, &QTabBar::currentChanged, this,
            [this](int filter) { review_.setFilter(static_cast<LibraryReview::Filter>(filter)); });
    compare_->setAccessibleName(tr("Compare with"));
    popUpOnClick(*compare_, [this](QMenu& menu) { listComparisons(menu, review_); });
    connect(setField_, &QPushButton::clicked, this, [this] { setFieldOfSkills(this, review_); });
    connect(fix_, &QPushButton::clicked, this, [this] { fixSkills(this, review_); });
    return row(
        {{search, 1}, holding(row({filters}), new Pane(&Colours::line, 7)), compare_, setField_, fix_});
}

QWidget* LibraryPage::makeViews()
{
    QTabBar* views = tabBar();
    views->setObjectName("libraryViews");
    auto* policy = new QuietButton(tr("Team policy…"));
    auto* exports = new QuietButton(tr("Export"), Mark::ChevronDown);
    connect(policy, &QuietButton::clicked, this, [this] { runPolicyDialog(this, review_.workspace()); });
    popUpOnClick(*exports, [this](QMenu& menu) { listExports(menu, review_); });
    return tabbed(views,
                  {{tr("Table"), holding(row({new OverviewTable(review_)}, 0, {12, 0, 0, 0}))},
                   {tr("Map of full loads"), new CostMap(review_)},
                   {tr("Findings by rule"), makeRuleTable(review_)}},
                  row({policy, exports}));
}

std::function<void(Page&)> LibraryPage::handOver() const
{
    return [base = review_.base(), selected = review_.selectedPaths()](Page& successor) {
        LibraryReview& review = static_cast<LibraryPage&>(successor).review_;
        review.select(selected);
        review.setBase(base);
    };
}

void LibraryPage::showEvent(QShowEvent* /*event*/)
{
    review_.setActive(true);
}

void LibraryPage::hideEvent(QHideEvent* /*event*/)
{
    review_.setActive(false);
}

void LibraryPage::showTiles()
{
    std::vector<std::pair<QString, QString>> texts(tiles_.size(), {"–", {}});
    std::size_t lost = 0;
    if (const auto& results = review_.results()) {
        const Review& review = results->review;
        const LibraryCost& cost = review.cost;
        std::set<std::string_view> folders;
        for (const Skill* skill : review.report->skills())
            folders.insert(skill->location.ownsFolder ? parentOf(skill->location.folder())
                                                      : skill->location.folder());
        lost = review.lostCount();
        const auto since = [&](Tokens CostShare::*part, const QString& otherwise) {
            return review.comparison
                       ? tr("%1 since %2").arg(signedFigure(review.comparison->delta.*part), review_.base())
                       : otherwise;
        };
        texts = {
            {grouped(cost.skills.size()), counted(folders.size(), tr("in 1 folder"), tr("in %1 folders"))},
            {grouped(lost), lost > 0 ? tr("and nobody is told") : tr("each loads wherever it lies")},
            {grouped(cost.headline()),
             since(&CostShare::index,
                   cost.listing.fits() ? tr("in every request")
                                       : tr("over budget: it needs %1").arg(grouped(cost.headlineNeeded())))},
            {grouped(cost.full),
             since(&CostShare::full,
                   cost.indexNeeded > 0 ? tr("%1× the whole index").arg(grouped(cost.full / cost.indexNeeded))
                                        : QString())},
            {grouped(review.overlaps.size()), tr("copies and look-alikes")}};
    }
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        tiles_[tile].figure->setText(texts[tile].first);
        tiles_[tile].remark->setText(texts[tile].second);
    }
    tiles_[1].figure->setColour(lost > 0 ? &Colours::errorText : &Colours::text);
    compare_->setText(
        review_.base().isEmpty()
            ? tr("Compare…")
            : tr("Against %1")
                  .arg(fontMetrics().elidedText(review_.base(), Qt::ElideLeft, 120).replace('&', "&&")));
}

void LibraryPage::showButtons()
{
    const std::vector<std::size_t> skills = skillsToActOn(review_);
    std::ptrdiff_t fixable = 0;
    for (const std::size_t skill : skills)
        fixable +=
            std::ranges::count_if(review_.results()->review.report->findingsOf(skill),
                                  [](const Finding& finding) { return finding.fix && finding.fix->isSafe; });
    fix_->setText(fixable > 0 ? tr("Fix %1…").arg(grouped(fixable)) : tr("Fix…"));
    fix_->setEnabled(fixable > 0);
    setField_->setEnabled(!skills.empty());
}

} // namespace widgets
