#pragma once

#include "widgets/workspace/current_file.h"

#include <QWidget>

namespace widgets {

class Label;

/// The open skill's three costs, and what each agent does with it.
class CostPanel : public QWidget {
    Q_OBJECT

public:
    explicit CostPanel(CurrentFile& current);

private:
    struct Figure {
        Label* value;
        Label* remark;
    };
    class Bar;

    void showCosts();
    void showAgents();

    CurrentFile& current_;
    std::vector<Figure> figures_;
    Bar* bar_;
    std::vector<std::pair<const skills::Agent*, Label*>> agents_;
};

} // namespace widgets
