#pragma once

#include "skills/cost/outline.h"

#include <QPlainTextEdit>

namespace widgets {

/// A text area with line numbers on its left, and each section's tokens on its right.
class MarginedText : public QPlainTextEdit {
    Q_OBJECT

public:
    MarginedText();
    void setOutline(skills::Outline outline);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fitMargins();

private:
    void forEachLineInView(const std::function<void(int line, const QRect& firstRow)>& visit) const;
    void paintHiddenText();
    void paintNumbers();
    void paintTokens();

    QWidget* numbers_ = new QWidget(this);
    QWidget* tokens_ = new QWidget(this);
    skills::Outline outline_;
};

} // namespace widgets
