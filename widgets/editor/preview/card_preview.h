#pragma once

#include "widgets/workspace/current_file.h"

#include <QImage>
#include <QWidget>

namespace widgets {

/// Shows how agents/openai.yaml presents a skill in a list of skills. It only approximates Codex's look.
class CardPreview : public QWidget {
    Q_OBJECT

public:
    explicit CardPreview(CurrentFile& current);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    CurrentFile& current_;
    QString name_;
    QString summary_;
    QStringList details_;
    QColor colour_;
    std::string iconPath_;
    QImage icon_;
};

} // namespace widgets
