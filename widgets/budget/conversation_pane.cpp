#include "widgets/budget/conversation_pane.h"

#include "skills/base/tr.h"
#include "widgets/budget/conversation_chart.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QSettings>

namespace widgets {

using namespace skills;

ConversationPane::ConversationPane(WhatIfModel& model)
    : model_(model), requests_(makeNumber("requests", tr("Requests"), 30, 0)),
      fresh_(makeNumber("freshPrice", tr("Price of fresh input"), Prices().fresh, 3)),
      cached_(makeNumber("cachedPrice", tr("Price of cached input"), Prices().cached, 3)),
      everything_(new Label), onDemand_(new Label), chart_(new ConversationChart)
{
    everything_->setObjectName("everythingTotal");
    everything_->setMark(Mark::Swatch, &Colours::fullLoad);
    onDemand_->setObjectName("onDemandTotal");
    onDemand_->setMark(Mark::Swatch, &Colours::accent);
    const auto dim = [](const QString& text) { return new Label(text, &Colours::dimText); };
    Label* method = Label::caption(
        tr("Select skills on the left to choose which are loaded. One more arrives with each request, and "
           "stays in all later ones. Text is fresh when first sent, then cached."));
    method->setWordWrap(true);
    setLayout(column({row({dim(tr("Requests")), requests_, stretch,
                           dim(tr("Price of a million tokens: fresh")), fresh_, dim(tr("cached")), cached_}),
                      everything_,
                      onDemand_,
                      {chart_, 1},
                      method},
                     8, {16, 12, 16, 12}));
    connect(&model, &WhatIfModel::selectionChanged, this, &ConversationPane::refresh);
}

QDoubleSpinBox* ConversationPane::makeNumber(const QString& key, const QString& name, double initial,
                                             int decimals)
{
    auto* input = new QDoubleSpinBox;
    input->setObjectName(key);
    input->setAccessibleName(name);
    input->setButtonSymbols(QAbstractSpinBox::NoButtons);
    input->setDecimals(decimals);
    input->setRange(decimals == 0 ? 1 : 0, 2000);
    input->setValue(QSettings().value("budget/" + key, initial).toDouble());
    connect(input, &QDoubleSpinBox::valueChanged, this, [this, key](double value) {
        QSettings().setValue("budget/" + key, value);
        refresh();
    });
    return input;
}

void ConversationPane::refresh()
{
    if (!model_.results())
        return chart_->showConversation({});
    const std::vector<std::size_t> loaded = model_.loaded();
    Conversation conversation =
        playConversation(model_.results()->cost(), loaded, static_cast<std::size_t>(requests_->value()),
                         {fresh_->value(), cached_->value()});
    const auto total = [](const QString& way, const RunningTotal& last) {
        return tr("%1: %2 tokens, costing %3 at these prices")
            .arg(way, grouped(last.tokens), QLocale(QLocale::English).toString(last.money, 'f', 3));
    };
    everything_->setText(total(tr("Everything in the prompt"), conversation.everything.back()));
    onDemand_->setText(total(counted(loaded.size(), tr("The index and 1 skill on demand"),
                                     tr("The index and %1 skills on demand")),
                             conversation.onDemand.back()));
    chart_->showConversation(std::move(conversation));
}

} // namespace widgets
