#pragma once

#include "skills/testing/exchange.h"
#include "widgets/testing/endpoint_settings.h"
#include "widgets/testing/test_context.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace widgets {

class Label;
class QuietButton;

/// A request, and the files being touched.
struct Question {
    QString request;
    std::vector<std::string> files;

    bool operator==(const Question&) const = default;
};

/// An exchange step by step, each with its text and tokens: as estimated, or as a real model plays it.
class ExchangePane : public QWidget {
    Q_OBJECT

public:
    ExchangePane();

    /// A real model's answer stays on screen until the question changes.
    void showEstimate(const SharedTestContext& context, const Question& question,
                      std::vector<skills::ExchangeStep> steps);

private:
    void askOrStop();
    void ask(const skills::ModelEndpoint& endpoint);
    void showSteps(std::vector<skills::ExchangeStep> steps);
    void showText();
    void showState(const QString& remark, bool isTrouble = false);

    SharedTestContext context_;
    Question question_;
    std::vector<skills::ExchangeStep> steps_;
    bool showsModelRun_ = false;
    EndpointSettings endpoint_;
    Label* heading_;
    QuietButton* choose_;
    QPushButton* ask_;
    QWidget* busy_;
    Label* remark_;
    QTreeWidget* table_;
    QPlainTextEdit* text_;
    JobRunner modelRunner_;
};

} // namespace widgets
