#include "widgets/shell/status_bar.h"

#include "skills/document/tr.h"
#include "widgets/theme/label.h"
#include "widgets/theme/parts.h"

namespace widgets {

using namespace skills;

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(workspace), skills_(Label::caption()), errors_(Label::caption()),
      warnings_(Label::caption()), cost_(Label::caption()), tokenizer_(Label::caption()),
      page_(Label::caption())
{
    setSizeGripEnabled(false);
    skills_->setObjectName("skillCount");
    cost_->setObjectName("libraryCost");
    errors_->setSeverity(Severity::Error);
    warnings_->setSeverity(Severity::Warning);
    page_->setAlignment(Qt::AlignRight);
    // A width that follows the text would lay the window out again at each key.
    page_->setFixedWidth(page_->fontMetrics().horizontalAdvance("Ln 0000, Col 000     UTF-8 · CRLF"));
    addWidget(holding(row({skills_, errors_, warnings_}, 12, {10, 1, 0, 1})));
    addPermanentWidget(holding(row({cost_, tokenizer_, page_}, 16, {0, 1, 10, 1})));
    connect(&workspace, &Workspace::changed, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::showPageStatus(const QString& text)
{
    page_->setText(text);
    page_->setVisible(!text.isEmpty());
}

void StatusBar::refresh()
{
    const auto& snapshot = workspace_.snapshot();
    const auto commands = static_cast<std::size_t>(
        std::ranges::count_if(workspace_.skills(), [](const SharedSkillReport& report) {
            return report->skill.location.isCommand();
        }));
    const QString count = describeSkillCount(workspace_.skills().size() - commands, commands);
    const FindingCounts counts = snapshot ? snapshot->counts : FindingCounts{};
    skills_->setText(snapshot || workspace_.source().isEmpty() ? count : tr("%1 so far…").arg(count));
    errors_->setText(counted(counts.errors, tr("1 error"), tr("%1 errors")));
    errors_->setVisible(counts.errors > 0);
    warnings_->setText(counted(counts.warnings, tr("1 warning"), tr("%1 warnings")));
    warnings_->setVisible(counts.warnings > 0);
    cost_->setText(snapshot ? tr("Library %1").arg(snapshot->cost.summary()) : QString());
    cost_->setColour(snapshot && !snapshot->cost.listing.fits() ? &Colours::warningText : &Colours::dimText);
    tokenizer_->setText(snapshot ? describeTokens(snapshot->cost.costing) : QString());
}

} // namespace widgets
