#include "widgets/views/agent_ticks.h"

#include "skills/base/tr.h"
#include "widgets/controls/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>

namespace widgets {

using namespace skills;

AgentTicks::AgentTicks(ChangeDialog& dialog) : row_(new QWidget)
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout(row_);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setSpacing(8);
    for (const Agent* agent : Targets::byDefault().agents) {
        QCheckBox* tick = ticks_.emplace_back(agent, new QCheckBox(agent->title())).second;
        tick->setChecked(true);
        grid->addWidget(tick, grid->count() / columns, grid->count() % columns);
        QObject::connect(tick, &QCheckBox::toggled, &dialog, &ChangeDialog::proposeAgain);
    }
    dialog.addInput(Tr::tr("For"), row_);
}

std::vector<const Agent*> AgentTicks::ticked() const
{
    std::vector<const Agent*> agents;
    for (const auto& [agent, tick] : ticks_) {
        if (tick->isChecked())
            agents.push_back(agent);
    }
    return agents;
}

} // namespace widgets
