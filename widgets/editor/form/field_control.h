#pragma once

#include "skills/document/field_edit.h"

#include <QWidget>

namespace widgets {

/// Gives the whole new text for a document. It throws Failure if the edit cannot be made.
using FieldEdit = std::function<std::string(const skills::SkillDocument&)>;

/// Where controls send their edits.
class EditSink {
public:
    virtual ~EditSink() = default;
    /// One step of undo.
    virtual void apply(const FieldEdit& edit) = 0;
    /// Consecutive edits from one `control` form one undo step. Each is applied to the text as it was before
    /// the first.
    virtual void type(const QObject* control, const FieldEdit& edit) = 0;
};

/// Shows and edits the value at one path.
class FieldControl : public QWidget {
public:
    FieldControl(EditSink& sink, skills::YamlPath path) : sink_(sink), path_(std::move(path)) {}

    /// Not called for the control's own typing.
    virtual void showValue(const skills::SkillDocument& document) = 0;

protected:
    EditSink& sink() const { return sink_; }
    const skills::YamlPath& path() const { return path_; }
    const skills::YamlNode* valueIn(const skills::SkillDocument& document) const
    {
        return skills::findYamlValue(document.fields(), path_);
    }

private:
    EditSink& sink_;
    skills::YamlPath path_;
};

/// A scalar as the form shows it: without the line feed that a block style adds.
std::string shownText(const skills::YamlNode* node);

/// Sets a text, and leaves the document alone if that is what it shows already.
FieldEdit settingText(skills::YamlPath path, std::string text);

} // namespace widgets
