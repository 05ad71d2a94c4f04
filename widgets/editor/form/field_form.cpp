#include "widgets/editor/form/field_form.h"

#include "skills/base/failure.h"
#include "skills/document/card_fields.h"
#include "widgets/controls/parts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace widgets {

using namespace skills;

FieldForm::FieldForm() : list_(column({}, 6))
{
    setLayout(column({list_, stretch}, 0, {16, 12, 4, 0}));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && isAncestorOf(now))
            now->installEventFilter(this);
        if (now != nullptr && rowHolding(now) != rowHolding(typingControl_))
            endTyping();
    });
}

void FieldForm::showDocument(Document* document)
{
    document_ = nullptr;
    for (const auto& [key, row] : std::exchange(rows_, {})) {
        row->hide();
        row->deleteLater();
    }
    addedKeys_.clear();
    endTyping();
    document_ = document;
    refresh();
}

void FieldForm::refresh()
{
    if (!document_)
        return;
    const auto parsed = document_->parsed();
    const FieldRow* typedIn = isTyping_ ? rowHolding(typingControl_) : nullptr;
    const std::vector<std::string> keys = keysToShow(*parsed);
    // Rows are not rearranged during typing, although the edited key may appear and disappear in the text.
    const bool isRearranged =
        typedIn == nullptr && !std::ranges::equal(keys, rows_, {}, {}, &decltype(rows_)::value_type::first);
    if (isRearranged) {
        decltype(rows_) arranged;
        for (const std::string& key : keys) {
            FieldRow* row = rowFor(key);
            list_->removeWidget(arranged.emplace_back(key, row != nullptr ? row : makeRow(key)).second);
            list_->addWidget(arranged.back().second);
        }
        for (const auto& [key, row] : std::exchange(rows_, arranged)) {
            if (!holds(keys, key)) {
                row->hide();
                row->deleteLater();
            }
        }
    }
    for (const auto& [key, row] : rows_)
        row->showValue(*parsed, row == typedIn);
}

void FieldForm::showFindings(const std::vector<Finding>& findings)
{
    for (const auto& [key, row] : rows_) {
        std::optional<Finding> worst;
        for (const Finding& finding : findings) {
            if (finding.field == key && finding.path == document_->path() &&
                (!worst || finding.severity < worst->severity))
                worst = finding;
        }
        row->showProblem(worst);
    }
}

FieldRow* FieldForm::rowFor(std::string_view key) const
{
    const auto found = std::ranges::find(rows_, key, &decltype(rows_)::value_type::first);
    return found == rows_.end() ? nullptr : found->second;
}

std::vector<const Field*> FieldForm::unusedFields() const
{
    std::vector<const Field*> unused;
    for (const Field& field : knownFields()) {
        if (rowFor(field.key) == nullptr)
            unused.push_back(&field);
    }
    return unused;
}

void FieldForm::addField(const std::string& key)
{
    addedKeys_.push_back(key);
    refresh();
    if (FieldRow* row = rowFor(key)) {
        row->show();
        row->setFocus();
    }
}

bool FieldForm::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !document_ ||
        (!key->matches(QKeySequence::Undo) && !key->matches(QKeySequence::Redo)))
        return false;
    if (key->matches(QKeySequence::Undo))
        document_->content().undo();
    else
        document_->content().redo();
    return true;
}

void FieldForm::apply(const FieldEdit& edit)
{
    endTyping();
    QString refusal;
    try {
        if (document_)
            document_->setText(edit(*document_->parsed()));
    } catch (const Failure& failure) {
        refusal = failure.message();
    }
    refresh();
    if (FieldRow* row = rowHolding(focusWidget()))
        row->showRefusal(refusal);
}

void FieldForm::type(const QObject* control, const FieldEdit& edit)
{
    FieldRow* row = rowHolding(control);
    if (!document_ || row == nullptr)
        return;
    if (control != typingControl_ || *afterTyping_ != *document_->text()) {
        typingControl_ = control;
        beforeTyping_ = document_->parsed();
        hasTypedStep_ = false;
    }
    const QScopedValueRollback typing(isTyping_, true);
    try {
        const std::string text = edit(*beforeTyping_);
        if (text != *document_->text())
            document_->setText(text, std::exchange(hasTypedStep_, true));
        row->showRefusal({});
    } catch (const Failure& failure) {
        row->showRefusal(failure.message());
    }
    afterTyping_ = document_->text();
}

std::span<const Field> FieldForm::knownFields() const
{
    return document_ && document_->kind() == Document::Kind::Card ? cardFields() : allFields();
}

std::vector<std::string> FieldForm::keysToShow(const SkillDocument& parsed) const
{
    // More rows than this would take seconds to lay out. The YAML view shows them all.
    constexpr std::size_t mostRows = 60;
    std::vector<std::string> keys;
    const auto add = [&](std::string_view key) {
        if (!holds(keys, key) && keys.size() < mostRows)
            keys.emplace_back(key);
    };
    const bool isCard = document_->kind() == Document::Kind::Card;
    for (const Field& field : knownFields()) {
        const bool isNameOfCommand = document_->kind() == Document::Kind::Command && field.key == "name";
        if (isCard || (field.required && !isNameOfCommand))
            add(field.key);
    }
    for (const YamlEntry& entry : parsed.fields().entries) {
        if (!isCard)
            add(entry.key.text);
    }
    std::ranges::for_each(addedKeys_, add);
    return keys;
}

FieldRow* FieldForm::makeRow(const std::string& key)
{
    const auto known = std::ranges::find(knownFields(), key, &Field::key);
    const YamlPath path = document_->kind() == Document::Kind::Card ? cardPath(key) : YamlPath{key};
    auto* row = new FieldRow(*this, path, known == knownFields().end() ? nullptr : &*known);
    connect(row, &FieldRow::removeWanted, this, [this, key, path] {
        std::erase(addedKeys_, key);
        apply([&](const SkillDocument& document) { return removeField(document, path); });
    });
    return row;
}

FieldRow* FieldForm::rowHolding(const QObject* part) const
{
    for (; part != nullptr; part = part->parent()) {
        const auto found = std::ranges::find(rows_, part, &decltype(rows_)::value_type::second);
        if (found != rows_.end())
            return found->second;
    }
    return nullptr;
}

} // namespace widgets
