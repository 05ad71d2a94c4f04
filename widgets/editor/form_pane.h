#pragma once

#include "widgets/editor/form/field_form.h"
#include "widgets/workspace/current_file.h"

class QMenu;
class QScrollArea;

namespace widgets {

class Label;
class QuietButton;

/// The form above the editor, and the switch between it and the raw YAML.
class FormPane : public QWidget {
    Q_OBJECT

public:
    explicit FormPane(CurrentFile& current);

    bool showsForm() const { return showsForm_; }
    void toggleYaml();
    /// Returns false if the form does not show that field.
    bool focusField(std::string_view key);
    void endTyping() { form_->endTyping(); }

signals:
    /// The frontmatter may have moved, or switched between the form and the editor.
    void foldChanged();
    /// The user has switched between the form and the YAML.
    void toggled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void switchDocument();
    void followFields();
    void showResults();
    void offerFields(QMenu& menu);
    void fitHeight();

    CurrentFile& current_;
    FieldForm* form_;
    QScrollArea* scroller_;
    QuietButton* add_;
    Label* notice_;
    QuietButton* toggle_;
    QMetaObject::Connection fieldsConnection_;
    bool prefersYaml_ = false;
    bool wasLocked_ = false; // keeps the YAML view after a syntax error, so it does not switch during typing
    bool showsForm_ = false;
};

} // namespace widgets
