#pragma once

#include "widgets/editor/form/field_row.h"
#include "widgets/workspace/document.h"

#include <QPointer>

class QBoxLayout;

namespace widgets {

/// A document's fields as a form. It keeps no values: each edit goes straight into the document's text.
class FieldForm : public QWidget, private EditSink {
    Q_OBJECT

public:
    FieldForm();

    /// The document's fields must not be locked. Null empties the form.
    void showDocument(Document* document);
    /// Follows a change to the text.
    void refresh();
    /// Makes the next keystroke start a new undo step.
    void endTyping() { typingControl_.clear(); }

    /// Those of the document's findings that are about a field.
    void showFindings(const std::vector<skills::Finding>& findings);
    FieldRow* rowFor(std::string_view key) const;
    /// The fields that could be added.
    std::vector<const skills::Field*> unusedFields() const;
    void addField(const std::string& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply(const FieldEdit& edit) override;
    void type(const QObject* control, const FieldEdit& edit) override;

    std::span<const skills::Field> knownFields() const;
    std::vector<std::string> keysToShow(const skills::SkillDocument& parsed) const;
    FieldRow* makeRow(const std::string& key);
    FieldRow* rowHolding(const QObject* part) const;

    QPointer<Document> document_;
    QBoxLayout* list_;
    std::vector<std::pair<std::string, FieldRow*>> rows_;
    std::vector<std::string> addedKeys_; // shown before they have a value

    QPointer<const QObject> typingControl_;
    std::shared_ptr<const skills::SkillDocument> beforeTyping_;
    SharedText afterTyping_;
    bool hasTypedStep_ = false;
    bool isTyping_ = false;
};

} // namespace widgets
