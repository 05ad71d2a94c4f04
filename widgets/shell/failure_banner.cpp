#include "widgets/shell/failure_banner.h"

#include "widgets/controls/label.h"
#include "widgets/workspace/background.h"

#include <QPushButton>

namespace widgets {

FailureBanner::FailureBanner() : Pane(&Colours::warningWash)
{
    auto* message = new Label;
    auto* dismiss = new QPushButton(tr("Dismiss"));
    message->setObjectName("failure");
    message->setWordWrap(true);
    message->setSeverity(skills::Severity::Warning);
    setLayout(row({{message, 1}, dismiss}, 8, {16, 8, 16, 8}));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(&BackgroundFailures::instance(), &BackgroundFailures::failed, this,
            [this, message](const QString& cause) {
                message->setText(
                    tr("Some results could not be worked out, and may be outdated. Your edits are safe. %1")
                        .arg(cause));
                show();
            });
    hide();
}

} // namespace widgets
