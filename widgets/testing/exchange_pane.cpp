#include "widgets/testing/exchange_pane.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/testing/model_run.h"
#include "widgets/controls/busy_bar.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/prompts.h"
#include "widgets/theme/fonts.h"
#include "widgets/views/table.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>

namespace widgets {

using namespace skills;

ExchangePane::ExchangePane()
    : heading_(new Label), choose_(new QuietButton({})), ask_(new QPushButton),
      busy_(new BusyBar(tr("Waiting for the model"))), remark_(new Label),
      table_(makeTable(tr("The exchange"), {tr("Step"), tr("Tokens")}, {1})), text_(new QPlainTextEdit)
{
    heading_->setFont(fonts::strong());
    remark_->setObjectName("modelRemark");
    remark_->setWordWrap(true);
    choose_->setAccessibleName(tr("Choose the model"));
    table_->setObjectName("exchange");
    text_->setObjectName("stepText");
    text_->setAccessibleName(tr("The text of the step"));
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->document()->setDocumentMargin(8);
    text_->setFont(fonts::code());
    setLayout(column({row({{heading_, 1}, choose_, ask_}),
                      busy_,
                      remark_,
                      {splitter(Qt::Horizontal, {table_, text_}, {320, 400}, {0, 1}), 1}},
                     8, {20, 8, 20, 12}));

    connect(ask_, &QPushButton::clicked, this, &ExchangePane::askOrStop);
    connect(choose_, &QuietButton::clicked, this, [this] {
        endpoint_.edit(this);
        showState({});
    });
    connect(table_, &QTreeWidget::currentItemChanged, this, &ExchangePane::showText);
    showState({});
}

void ExchangePane::showEstimate(const SharedTestContext& context, const Question& question,
                                std::vector<ExchangeStep> steps)
{
    context_ = context;
    if (std::exchange(question_, question) == question && (isModels_ || asker_.isBusy()))
        return;
    asker_.cancel();
    isModels_ = false;
    showSteps(std::move(steps));
    showState({});
}

void ExchangePane::askOrStop()
{
    if (asker_.isBusy()) {
        asker_.cancel();
        return showState(tr("Stopped."));
    }
    if (!context_ || question_.request.trimmed().isEmpty())
        return showState(tr("Type a request first."), true);
    if (!endpoint_.stored())
        return choose_->click();
    attempt(this, [&] {
        endpoint_.addKey(endpoint_.stored().value_or(ModelEndpoint()),
                         [this](const ModelEndpoint& found) { ask(found); });
    });
}

void ExchangePane::ask(const ModelEndpoint& endpoint)
{
    const auto work = [context = context_, question = question_,
                       endpoint](const JobRunner::Outdated& outdated) {
        const Exchange opening =
            context->opening.withRequest(context->matcher, question.request, question.files,
                                         context->matcher.run({}, question.files).matches);
        try {
            return askModel(context->snapshot->tree(), context->matcher, opening, endpoint,
                            {modelTimeoutSeconds, [outdated] { return !*outdated; }});
        } catch (const Failure& failure) {
            return ModelRun{.exchange = opening, .interruption = failure.message()};
        }
    };
    asker_.run(work, [this](const ModelRun& run) {
        isModels_ = run.turns > 0;
        if (isModels_)
            showSteps(run.exchange.steps());
        showState(isModels_ ? run.summary() : run.interruption, !run.interruption.isEmpty());
    });
    showState({});
}

void ExchangePane::showSteps(std::vector<ExchangeStep> steps)
{
    steps_ = std::move(steps);
    refill(*table_, {}, [&] {
        for (const ExchangeStep& step : steps_)
            addTableRow(*table_, {step.title(), grouped(step.tokens)})
                ->setToolTip(0, plainToolTip(step.title()));
    });
    table_->setCurrentItem(table_->topLevelItem(table_->topLevelItemCount() - 1));
}

void ExchangePane::showText()
{
    // More would hold up the next key; the Edit and Budget pages show all.
    constexpr std::size_t mostCharacters = 20'000;
    const auto row = static_cast<std::size_t>(table_->currentIndex().row());
    const std::string_view whole = row < steps_.size() ? std::string_view(steps_[row].text) : "";
    const std::string_view shown = firstCharacters(whole, mostCharacters);
    const QString text = toQString(shown) + (shown.size() < whole.size() ? "\n…" : "");
    if (text != text_->toPlainText())
        text_->setPlainText(text);
}

void ExchangePane::showState(const QString& remark, bool isTrouble)
{
    const auto endpoint = endpoint_.stored();
    heading_->setText(isModels_ ? tr("What the model did") : tr("If the first one is loaded"));
    choose_->setText(endpoint ? excerpt(endpoint->model.toStdString(), 32) : tr("Choose a model…"));
    ask_->setText(asker_.isBusy() ? tr("Stop") : tr("Ask the model"));
    busy_->setVisible(asker_.isBusy());
    remark_->setText(remark);
    remark_->setColour(isTrouble ? &Colours::warningText : &Colours::text);
    remark_->setVisible(!remark.isEmpty());
}

} // namespace widgets
