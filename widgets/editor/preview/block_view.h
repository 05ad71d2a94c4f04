#pragma once

#include "widgets/editor/preview/preview_blocks.h"

#include <QAbstractScrollArea>
#include <QTextDocument>

namespace widgets {

using ImagesByTarget = QHash<QString, QImage>;

/// Shows rendered Markdown. Only the visible blocks are laid out, so typing is equally fast in a file of any
/// size.
class BlockView : public QAbstractScrollArea {
    Q_OBJECT

public:
    BlockView();

    void setBlocks(std::vector<PreviewBlock> blocks, ImagesByTarget images);
    /// Scrolls no further than it must to show a line of the file.
    void showLine(int line);
    /// What is on screen.
    QString visibleText();

signals:
    void linkClicked(const QString& target);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Item {
        PreviewBlock block;
        std::unique_ptr<QTextDocument> page;
        int height = 0; // a guess until it is laid out
    };

    void layOut(Item& item) const;
    void forgetLayout();
    void forEachInView(const std::function<void(QTextDocument& page, QPoint origin)>& visit);
    void fitScrollBar();
    QString linkAt(QPoint point);

    std::vector<Item> items_;
    ImagesByTarget images_;
};

} // namespace widgets
