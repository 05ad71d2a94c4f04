#pragma once

#include <QTextEdit>

namespace widgets {

/// Plain text in a box that is as tall as its lines, up to a limit.
class GrowingText : public QTextEdit {
    Q_OBJECT

public:
    GrowingText();

    /// The text with its no-break spaces, which `toPlainText` would turn into spaces.
    QString exactText() const;
    /// Keeps the cursor near the part that changes, and does not emit `typed`.
    void showText(const QString& text);

signals:
    void typed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    void fitHeight();

    QString known_;
};

} // namespace widgets
