#pragma once

#include "skills/document/fields.h"
#include "skills/lint/finding.h"
#include "widgets/editor/form/field_control.h"

namespace widgets {

class Label;

/// One field of a form: its label, control, help, length and problem.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    /// `field` is null for a key that no agent reads.
    FieldRow(EditSink& sink, skills::YamlPath path, const skills::Field* field);

    const skills::YamlPath& path() const { return path_; }
    /// With `keepsControl`, the control is being typed in and is left alone.
    void showValue(const skills::SkillDocument& document, bool keepsControl);
    void showProblem(const std::optional<skills::Finding>& finding);
    /// Why the last edit was not made; empty if it was.
    void showRefusal(const QString& reason);
    /// A non-empty `help` replaces the field's own help. `figure` is shown after the length.
    void setRemark(const QString& help, bool isCaution, const QString& figure);

signals:
    void removeWanted();

private:
    enum class Shape { None, Line, Paragraph, Choice, Flag, Chips, Map, Records, Source };

    Shape shapeFor(const skills::YamlNode* value) const;
    FieldControl* makeControl(Shape shape);
    void showCaptions();

    EditSink& sink_;
    skills::YamlPath path_;
    const skills::Field* field_;
    Shape shape_ = Shape::None;
    FieldControl* control_ = nullptr;
    Label* label_;
    Label* help_;
    Label* length_;
    Label* problem_;
    std::size_t characters_ = 0;
    QString figure_;
    QString refusal_;
    std::optional<skills::Finding> finding_;
};

} // namespace widgets
