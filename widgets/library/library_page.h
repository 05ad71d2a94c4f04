#pragma once

#include "widgets/library/library_review.h"
#include "widgets/workspace/page.h"

class QBoxLayout;
class QPushButton;
class QSplitter;

namespace widgets {

class Label;

/// A team's library at a glance: what is broken, expensive, colliding, risky and changed.
class LibraryPage : public Page {
    Q_OBJECT

public:
    explicit LibraryPage(Workspace& workspace);
    ~LibraryPage() override;
    Q_DISABLE_COPY_MOVE(LibraryPage)

    QString title() const override { return tr("Library"); }
    void addCommands(const Menus& menus) override;
    std::function<void(Page&)> handOver() const override;
    QString status() const override { return review_.isBusy() ? tr("Reviewing…") : QString(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Tile {
        Label* figure;
        Label* remark;
    };

    QBoxLayout* makeTiles();
    QBoxLayout* makeControls();
    QWidget* makeViews();
    void showTiles();
    void showButtons();

    LibraryReview review_;
    std::vector<Tile> tiles_;
    QPushButton* compare_;
    QPushButton* setField_;
    QPushButton* fix_;
    QSplitter* columns_;
};

} // namespace widgets
