#include "widgets/editor/panels/cost_panel.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

#include <QGridLayout>

namespace widgets {

using namespace skills;

class CostPanel::Bar : public QWidget {
public:
    Bar() { setFixedHeight(8); }

    void showShare(const CostShare& share)
    {
        share_ = share;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colours& colours = Colours::current();
        const auto real = [](Tokens tokens) { return static_cast<double>(tokens); };
        QPainter painter(this);
        paintBar(painter, rect(),
                 {{real(share_.index), colours.accent},
                  {real(share_.full), colours.fullLoad},
                  {real(share_.onDemand), colours.onDemand}},
                 real(share_.index + share_.full + share_.onDemand));
    }

private:
    CostShare share_;
};

CostPanel::CostPanel(CurrentFile& current) : current_(current), bar_(new Bar)
{
    QBoxLayout* columns = row({});
    for (const auto& [name, title, colour] :
         {std::tuple("indexCost", tr("Index"), &Colours::accent),
          std::tuple("fullCost", tr("Full load"), &Colours::fullLoad),
          std::tuple("onDemandCost", tr("On demand"), &Colours::onDemand)}) {
        Label* heading = Label::caption(title);
        heading->setMark(Mark::Swatch, colour);
        const Figure& figure = figures_.emplace_back(Figure{new Label, Label::caption()});
        figure.value->setObjectName(name);
        figure.value->setFont(fonts::large());
        for (Label* label : {figure.value, figure.remark})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        columns->addLayout(column({heading, figure.value, figure.remark}), 1);
    }
    constexpr int agentsInRow = 3;
    auto* standings = new QGridLayout;
    standings->setVerticalSpacing(4);
    for (const Agent* agent : Targets::byDefault().agents) {
        Label* label = agents_.emplace_back(agent, Label::caption(agent->title())).second;
        label->setColour(&Colours::text);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        standings->addWidget(label, standings->count() / agentsInRow, standings->count() % agentsInRow);
    }
    setLayout(column({columns, bar_, standings}, 10, {16, 12, 16, 12}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&current, &CurrentFile::resultsChanged, this, &CostPanel::showCosts);
    connect(&current, &CurrentFile::resultsChanged, this, &CostPanel::showAgents);
}

void CostPanel::showCosts()
{
    const auto& snapshot = current_.workspace().snapshot();
    const auto skill = current_.skill();
    if (!snapshot || !skill) {
        for (const Figure& figure : figures_) {
            figure.value->setText("–");
            figure.remark->clear();
        }
        return bar_->showShare({});
    }
    const SkillCost& own = snapshot->report->reports()[*skill]->cost(snapshot->cost.costing);
    const CostShare share{snapshot->cost.skills[*skill].index, own.full, own.onDemand};
    const auto files =
        std::ranges::count_if(own.files, [](const auto& tokens) { return tokens.value_or(0) > 0; });
    const std::string_view state = snapshot->cost.stateId(*skill);
    const bool isSentWhole = state == "described" || state == "listed";
    figures_[0].value->setText(grouped(share.index));
    figures_[0].remark->setText(isSentWhole ? tr("every request") : snapshot->cost.describeState(*skill));
    figures_[0].remark->setColour(isSentWhole ? &Colours::dimText : &Colours::warningText);
    figures_[1].value->setText(grouped(share.full));
    figures_[1].remark->setText(share.index > 0 && share.full >= 2 * share.index
                                    ? tr("%1× the index").arg(grouped(share.full / share.index))
                                    : tr("when it wakes"));
    figures_[2].value->setText(grouped(share.onDemand));
    figures_[2].remark->setText(files == 0 ? tr("no bundled text")
                                           : counted(files, tr("1 bundled file"), tr("%1 bundled files")));
    bar_->showShare(share);
}

void CostPanel::showAgents()
{
    const auto& snapshot = current_.workspace().snapshot();
    const auto skill = current_.skill();
    const std::vector<Finding> findings = current_.findings();
    for (const auto& [agent, label] : agents_) {
        label->setVisible(snapshot && skill);
        if (!snapshot || !skill)
            continue;
        const RosterEntry& entry = snapshot->report->roster(*agent).entries[*skill];
        const auto harm = std::ranges::find_if(findings, [id = agent->id()](const Finding& finding) {
            return finding.severity == Severity::Error && holds(finding.agents, id);
        });
        QString standing = describeState(entry.state);
        if (entry.state == RosterEntry::State::Shadowed)
            standing = tr("shadowed by %1")
                           .arg(current_.workspace().source().shortPath(
                               snapshot->report->skills()[entry.shadowedBy]->location.path));
        if (entry.state == RosterEntry::State::NotInstalled)
            label->setMark(Mark::Cross);
        else if (!entry.isLoaded())
            label->setMark(Mark::Cross, &Colours::error);
        else if (harm != findings.end())
            label->setMark(Mark::Warning, &Colours::warning);
        else if (entry.state == RosterEntry::State::Listed)
            label->setMark(Mark::Tick, &Colours::goodText);
        else
            label->setMark(Mark::Half, &Colours::warning);
        const QString sentence = tr("%1: %2.").arg(agent->titleWithVersion(), standing) +
                                 (harm != findings.end() ? '\n' + harm->message : QString());
        label->setToolTip(plainToolTip(sentence));
        label->setAccessibleDescription(sentence);
    }
}

} // namespace widgets
