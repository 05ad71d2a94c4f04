#pragma once

#include "widgets/views/index_text_view.h"
#include "widgets/workspace/current_file.h"

class QLineEdit;

namespace widgets {

class Label;

/// The open skill's index entry and full load, exactly as the chosen agent sends them.
class ModelView : public QWidget {
    Q_OBJECT

public:
    explicit ModelView(CurrentFile& current);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showFullLoad(const skills::FullLoad& load);

    CurrentFile& current_;
    Label* entryHeading_;
    IndexTextView* entry_;
    Label* loadHeading_;
    QLineEdit* arguments_;
    Label* legend_;
    QPlainTextEdit* load_;
    ExactText* loadText_ = new ExactText("");
    std::string shownLoad_;
    JobRunner loader_;
};

} // namespace widgets
