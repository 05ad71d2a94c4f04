#pragma once

#include "widgets/budget/what_if_model.h"
#include "widgets/workspace/page.h"

class QAbstractButton;
class QPushButton;
class QSplitter;
class QTabBar;

namespace widgets {

class Label;

/// What the index costs, what the agent makes of it, and what would help.
class BudgetPage : public Page {
    Q_OBJECT

public:
    explicit BudgetPage(Workspace& workspace);
    ~BudgetPage() override;
    Q_DISABLE_COPY_MOVE(BudgetPage)

    QString title() const override { return tr("Budget"); }
    bool mayLeaveLibrary() override;
    std::function<void(Page&)> handOver() const override;
    void saveState(QSettings& settings) const override;
    void restoreState(const QSettings& settings) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeShares();
    QWidget* makeDetails();
    void showHeadline();
    void showWhatIfState();
    /// The project, where the agent has some of this library's skills but it is not shown as installed.
    std::optional<QString> projectToShow() const;
    void makeItFit();
    void apply();

    WhatIfModel model_;
    Label* headline_;
    Label* subline_;
    QAbstractButton* installed_;
    Label* whatIfState_;
    QPushButton* reset_;
    QPushButton* apply_;
    QTabBar* detailTabs_;
    QSplitter* columns_;
    QWidget* content_;
    std::map<std::string, skills::Switch> applied_; // written to settings that this view does not read
    bool fitsNext_ = false;                         // once the installed skills are counted
    JobRunner fitter_;
};

} // namespace widgets
