#pragma once

#include "skills/document/fields.h"
#include "widgets/editor/form/field_control.h"

class QLineEdit;

namespace widgets {

FieldControl* makeLineControl(EditSink& sink, const skills::YamlPath& path, const skills::Field& field);
FieldControl* makeParagraphControl(EditSink& sink, const skills::YamlPath& path);
FieldControl* makeChoiceControl(EditSink& sink, const skills::YamlPath& path, const skills::Field& field);
FieldControl* makeFlagControl(EditSink& sink, const skills::YamlPath& path, const skills::Field& field);
/// Shows, as it is written, a value that only the YAML view can edit.
FieldControl* makeSourceControl(EditSink& sink, const skills::YamlPath& path);

/// A line edit with no limit on length, which offers `suggestions`.
QLineEdit* makeLineEdit(const std::vector<std::string_view>& suggestions = {});
/// Leaves the cursor alone if the text is there already.
void showInLineEdit(QLineEdit& edit, std::string_view text);

} // namespace widgets
