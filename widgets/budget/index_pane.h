#pragma once

#include "widgets/budget/what_if_model.h"

namespace widgets {

class GrowingText;
class Label;

/// The exact index text, and a box in which to try another description for the selected skill.
class IndexPane : public QWidget {
    Q_OBJECT

public:
    explicit IndexPane(WhatIfModel& model);

private:
    void showIndex();
    void showSelected();
    void tryDescription();

    WhatIfModel& model_;
    IndexTextView* text_;
    Label* caption_;
    Label* length_;
    GrowingText* description_;
    std::string path_; // of the skill whose description is in the box
};

} // namespace widgets
