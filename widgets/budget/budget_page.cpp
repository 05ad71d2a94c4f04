#include "widgets/budget/budget_page.h"

#include "skills/base/tr.h"
#include "skills/budget/fit.h"
#include "skills/budget/what_if_changes.h"
#include "skills/files/tree/disk_tree.h"
#include "widgets/budget/agent_gauge.h"
#include "widgets/budget/conversation_pane.h"
#include "widgets/budget/cost_chart.h"
#include "widgets/budget/index_pane.h"
#include "widgets/budget/named_sets.h"
#include "widgets/budget/share_row.h"
#include "widgets/budget/share_table.h"
#include "widgets/budget/viewpoint_controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/prompts.h"
#include "widgets/theme/fonts.h"
#include "widgets/views/change_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>

namespace widgets {

using namespace skills;

BudgetPage::BudgetPage(Workspace& workspace)
    : model_(workspace), headline_(new Label), subline_(new Label({}, &Colours::dimText)),
      installed_(new QuietButton(tr("Show as installed"))), whatIfState_(Label::caption()),
      reset_(new QPushButton(tr("Reset"))), apply_(new QPushButton(tr("Apply…"))), detailTabs_(tabBar()),
      columns_(splitter(Qt::Horizontal, {makeShares(), makeDetails()}, {720, 720}, {0, 1}))
{
    headline_->setObjectName("headline");
    headline_->setFont(fonts::large());
    subline_->setObjectName("subline");
    subline_->setWordWrap(true);
    subline_->setMinimumHeight(2 * subline_->fontMetrics().lineSpacing());
    subline_->setAlignment(Qt::AlignTop);
    connect(installed_, &QuietButton::clicked, this, [this] {
        if (const auto project = projectToShow())
            model_.workspace().showProject(*project, true);
    });
    QBoxLayout* gauges = row({}, 12);
    for (const Agent* agent : allAgents())
        gauges->addWidget(new AgentGauge(model_, *agent), 1);
    content_ = holding(column({column({column({row({{headline_, 1}, makeViewpointControls(workspace)}, 16),
                                               row({{subline_, 1}, installed_})},
                                              2),
                                       new CostChart(model_), gauges},
                                      8, {20, 12, 20, 16}),
                               hairline(),
                               {columns_, 1}}));
    setLayout(row({content_}));
    connect(&model_, &WhatIfModel::resultsChanged, this, &BudgetPage::showHeadline);
    connect(&model_, &WhatIfModel::resultsChanged, this, &BudgetPage::showWhatIfState);
    connect(&model_, &WhatIfModel::resultsChanged, this, [this] {
        if (model_.results() && model_.results()->cost().isInstalled && std::exchange(fitsNext_, false))
            makeItFit();
    });
    showHeadline();
    showWhatIfState();
}

// The parts hold on to `trial_`, which would otherwise go before them.
BudgetPage::~BudgetPage()
{
    delete content_;
}

QWidget* BudgetPage::makeShares()
{
    auto* table = new ShareTable(model_);
    auto* filter = new QLineEdit;
    auto* all = new QuietButton(tr("Tick all"));
    auto* none = new QuietButton(tr("Untick all"));
    auto* sets = new QuietButton(tr("Saved selections"), Mark::ChevronDown);
    auto* fit = new QPushButton(tr("Make it fit…"));
    setFocusProxy(table);
    filter->setObjectName("shareFilter");
    filter->setPlaceholderText(tr("Filter by name"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    whatIfState_->setObjectName("whatIfState");
    connect(filter, &QLineEdit::textChanged, table, &ShareTable::setFilter);
    connect(all, &QuietButton::clicked, this,
            [this, table] { trySwitch(model_, table->visibleSkills(), Switch::On); });
    connect(none, &QuietButton::clicked, this,
            [this, table] { trySwitch(model_, table->visibleSkills(), Switch::Off); });
    popUpOnClick(*sets, [this](QMenu& menu) { listNamedSets(menu, model_); });
    connect(fit, &QPushButton::clicked, this, &BudgetPage::makeItFit);
    connect(reset_, &QPushButton::clicked, this,
            [this] { model_.change([](WhatIf& whatIf) { whatIf = {.pinned = whatIf.pinned}; }); });
    connect(apply_, &QPushButton::clicked, this, &BudgetPage::apply);
    return holding(column({row({{filter, 1}, all, none, sets}, 8, {20, 8, 12, 4}),
                           {row({table}, 0, {12, 0, 0, 0}), 1},
                           hairline(),
                           row({{whatIfState_, 1}, reset_, fit, apply_}, 8, {20, 8, 12, 8})}));
}

QWidget* BudgetPage::makeDetails()
{
    auto* copy = new QuietButton(tr("Copy"));
    Label* legend = Label::caption(tr("Struck text never reaches the model"));
    detailTabs_->setObjectName("budgetTabs");
    connect(copy, &QuietButton::clicked, this, [this] {
        if (model_.results())
            QGuiApplication::clipboard()->setText(
                toQString(model_.results()->cost().listing.index.sentText()));
    });
    QWidget* details = tabbed(
        detailTabs_,
        {{tr("Index text"), new IndexPane(model_)}, {tr("A conversation"), new ConversationPane(model_)}},
        row({legend, copy}));
    for (QWidget* part : std::initializer_list<QWidget*>{legend, copy})
        connect(detailTabs_, &QTabBar::currentChanged, part, [part](int tab) { part->setVisible(tab == 0); });
    return details;
}

bool BudgetPage::mayLeaveLibrary()
{
    if (model_.whatIf().descriptions.empty())
        return true;
    emit wanted();
    const QString question = counted(model_.whatIf().descriptions.size(),
                                     tr("A description has been changed here, and is in no file yet."),
                                     tr("%1 descriptions have been changed here, and are in no file yet."));
    const int answer = ask(this, question, {}, {tr("Apply…"), tr("Discard")});
    if (answer == 0)
        apply();
    return answer == 1 || model_.whatIf().descriptions.empty();
}

std::function<void(Page&)> BudgetPage::handOver() const
{
    return [whatIf = model_.whatIf(), applied = applied_](Page& successor) {
        auto& page = static_cast<BudgetPage&>(successor);
        page.applied_ = applied;
        page.model_.change([&](WhatIf& own) { own = whatIf; });
    };
}

void BudgetPage::saveState(QSettings& settings) const
{
    settings.setValue("columns", columns_->saveState());
}

void BudgetPage::restoreState(const QSettings& settings)
{
    columns_->restoreState(settings.value("columns").toByteArray());
}

void BudgetPage::showEvent(QShowEvent* /*event*/)
{
    model_.setActive(true);
}

void BudgetPage::hideEvent(QHideEvent* /*event*/)
{
    model_.setActive(false);
}

void BudgetPage::showHeadline()
{
    const auto& results = model_.results();
    headline_->setColour(results && !results->cost().listing.fits() ? &Colours::warningText : &Colours::text);
    installed_->hide();
    if (!results) {
        headline_->setText(tr("Counting…"));
        return subline_->clear();
    }
    const LibraryCost& cost = results->cost();
    const Agent& agent = *cost.costing.agent;
    QStringList remarks{describeBudget(cost)};
    if (!cost.listing.fits()) {
        headline_->setText(tr("Over budget: %1").arg(describeLoss(cost.listing, agent)));
        remarks.prepend(
            tr("%1 tokens are sent, of %2.").arg(grouped(cost.headline()), grouped(cost.headlineNeeded())));
    } else if (cost.listing.index.entries.empty()) {
        headline_->setText(tr("%1 lists no skill here").arg(agent.title()));
        remarks = QStringList{
            cost.skills.empty() ? tr("Open a folder of skills with Ctrl+O, or make one with Ctrl+N.")
                                : tr("It leaves out all that are open. Double-click one below to see why.")};
    } else {
        const QString costs = tr("The index costs %1 tokens a request").arg(grouped(cost.headline()));
        const Tokens builtIns = cost.headline() - cost.index;
        if (builtIns > 0)
            remarks.prepend(tr("%1 of them are for the agent's built-in skills.").arg(grouped(builtIns)));
        headline_->setText(
            cost.savedPercent() > 0 && builtIns == 0
                ? tr("%1, %2% less than loading everything").arg(costs).arg(cost.savedPercent())
                : costs);
        remarks << (cost.listing.index.budget ? QString()
                                              : tr("%1 sets no limit on its index.").arg(agent.title()));
    }
    if (results->plugins.size() > 1 && !cost.isInstalled)
        remarks.prepend(tr("Totals are as if every plugin were installed."));
    if (projectToShow()) {
        remarks << tr("The agent's settings and your personal skills count only when shown as installed.");
        installed_->show();
    }
    subline_->setText(joinedSentences(remarks));
    detailTabs_->setTabText(0, tr("What %1 is told").arg(agent.title()));
}

void BudgetPage::showWhatIfState()
{
    const auto& results = model_.results();
    const bool isTrying = results && results->whatIf.changesAnything();
    reset_->setEnabled(isTrying);
    const bool isApplied =
        isTrying && results->whatIf.descriptions.empty() && results->whatIf.switches == applied_;
    apply_->setEnabled(isTrying && !isApplied);
    if (isApplied)
        return whatIfState_->setText(tr("Written to the settings; shown as if installed"));
    if (!isTrying)
        return whatIfState_->setText(tr("Untick a skill to try without it"));
    const LibraryCost& before = results->actual->cost;
    int back = 0;
    for (const IndexEntry& entry : results->cost().listing.index.entries) {
        const auto place = before.listing.entryOf[entry.item];
        const bool wasWhole = place && before.listing.index.entries[*place].fate == IndexEntry::Fate::Whole;
        back += entry.fate == IndexEntry::Fate::Whole && !wasWhole &&
                        results->cost().roster.entries[entry.item].state == RosterEntry::State::Listed
                    ? 1
                    : 0;
    }
    const QString tokens = tr("What if: %1 tokens, from %2")
                               .arg(grouped(results->cost().headline()), grouped(before.headline()));
    whatIfState_->setText(back == 0 ? tokens
                                    : tokens + Tr::tr("; ") +
                                          counted(back, tr("1 description is no longer cut"),
                                                  tr("%1 descriptions are no longer cut")));
}

std::optional<QString> BudgetPage::projectToShow() const
{
    const auto& results = model_.results();
    const auto project =
        results ? projectToFit(DiskTree(), results->report, results->actual->cost.roster) : std::nullopt;
    return project ? std::optional(toQString(*project)) : std::nullopt;
}

void BudgetPage::makeItFit()
{
    const auto results = model_.results();
    if (!results)
        return;
    if (const auto project = projectToShow()) {
        fitsNext_ = true;
        return model_.workspace().showProject(*project, true);
    }
    const auto work = [results, pinned = model_.whatIf().pinned](const JobRunner::Outdated&) {
        return proposeFit(results->report, results->cost().roster, results->cost().settings, pinned);
    };
    fitter_.run(work, [this, results](const FitProposal& proposal) {
        const QStringList advice = proposal.advice(*results->cost().costing.agent);
        if (proposal.fitsAlready || !proposal.switchesFit)
            return tell(this, advice.first(), advice.mid(1).join("\n\n"));
        const QString pins =
            counted(model_.whatIf().pinned.size(), tr("1 skill is pinned."), tr("%1 skills are pinned.")) +
            ' ' + tr("Pinned skills stay as they are; of the rest the cheapest stay first.");
        if (ask(this, advice.first(), (QStringList{pins} + advice.mid(1)).join("\n\n"), {tr("Try it")}) != 0)
            return;
        model_.change([&](WhatIf& whatIf) {
            for (const auto& [path, setting] : proposal.switches) {
                const auto skill = results->report.numberOf(path);
                if (skill && switchOf(results->cost().roster.entries[*skill]) != setting)
                    whatIf.switches[path] = setting;
            }
        });
    });
}

void BudgetPage::apply()
{
    Workspace& workspace = model_.workspace();
    const auto results = model_.results();
    const Agent& agent = *results->cost().costing.agent;
    const std::optional<QString> project = projectToShow();
    ChangeDialog dialog(this, workspace, tr("Apply the budget changes"), tr("Apply"));
    const bool hasSettings = !agent.switchesPath(installationOf(DiskTree(), results->report)).empty();
    QComboBox* place = nullptr;
    const auto heedsSettings = [&](const auto& tried) {
        const auto skill = results->report.numberOf(tried.first);
        return hasSettings && skill && results->cost().roster.entries[*skill].heedsSettings;
    };
    if (std::ranges::any_of(model_.whatIf().switches, heedsSettings) &&
        !agent.facts().hidingField.key.empty()) {
        place = dialog.addChoice("switchPlace", tr("Switch off in"));
        place->addItems(
            {tr("The settings of %1").arg(agent.title()), tr("The skills' own files, for everyone")});
    }
    const auto chosenPlace = [&] {
        return place != nullptr && place->currentIndex() == 1 ? SwitchPlace::SkillFiles
                                                              : SwitchPlace::AgentSettings;
    };
    const auto prepare = [&] {
        return [results, &agent, whatIf = model_.whatIf(), place = chosenPlace()](const FileTree& tree) {
            return proposeWhatIf(tree, *results->actual->report, agent, whatIf, place);
        };
    };
    if (!dialog.run(prepare))
        return;
    // Only the view of installed skills reads settings; elsewhere the what-if goes on showing their effect.
    const bool keepsSwitches = !workspace.source().isInstalled && chosenPlace() == SwitchPlace::AgentSettings;
    model_.change([&](WhatIf& whatIf) {
        whatIf.descriptions.clear();
        std::erase_if(whatIf.switches,
                      [&](const auto& tried) { return !keepsSwitches || !heedsSettings(tried); });
        applied_ = whatIf.switches;
    });
    // There the settings are read, so what was applied is what the whole window shows.
    if (keepsSwitches && hasSettings && !applied_.empty() && project) {
        workspace.showProject(*project, true);
        model_.change([](WhatIf& whatIf) { whatIf.switches.clear(); });
    }
}

} // namespace widgets
