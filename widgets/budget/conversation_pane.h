#pragma once

#include "widgets/budget/what_if_model.h"

class QDoubleSpinBox;

namespace widgets {

class ConversationChart;
class Label;

/// What a conversation costs with everything in the prompt, against the index and a few skills on demand.
class ConversationPane : public QWidget {
    Q_OBJECT

public:
    explicit ConversationPane(WhatIfModel& model);

private:
    /// An input whose value is kept in the settings under `key`.
    QDoubleSpinBox* makeNumber(const QString& key, const QString& name, double initial, int decimals);
    void refresh();

    WhatIfModel& model_;
    QDoubleSpinBox* requests_;
    QDoubleSpinBox* fresh_;
    QDoubleSpinBox* cached_;
    Label* everything_;
    Label* onDemand_;
    ConversationChart* chart_;
};

} // namespace widgets
