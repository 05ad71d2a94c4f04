#pragma once

#include "skills/document/fields.h"
#include "widgets/editor/form/field_control.h"

class QLineEdit;

namespace widgets {

/// Edits a list as chips. The item being typed is written to the document at each keystroke, so a save never
/// misses it.
class ChipsControl : public FieldControl {
public:
    ChipsControl(EditSink& sink, const skills::YamlPath& path, const skills::Field& field);

    void showValue(const skills::SkillDocument& document) override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return {120, fontMetrics().height() + 12}; }

    /// Where a chip lies.
    QRect chipRect(std::size_t chip) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// One box for each chip, with the input's among them at `inputPlace_`.
    std::vector<QRect> arrange(int width) const;
    skills::TextList items() const;
    FieldEdit settingItems() const;
    void setChips(skills::TextList chips);
    void reopen(std::size_t chip);
    void rearrange();

    skills::Field::Type type_;
    skills::TextList chips_;
    std::size_t inputPlace_ = 0;
    std::string reopened_;
    QLineEdit* input_;
};

} // namespace widgets
