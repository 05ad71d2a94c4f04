#include "widgets/editor/form/scalar_controls.h"

#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "widgets/controls/growing_text.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace widgets {
namespace {

using namespace skills;

/// A control that is one ordinary widget.
template <class Input>
class SingleInput : public FieldControl {
public:
    SingleInput(EditSink& sink, const YamlPath& path, Input* input, bool fillsRow = true)
        : FieldControl(sink, path), input_(input)
    {
        setLayout(fillsRow ? row({input}) : row({input, stretch}));
        setFocusProxy(input);
    }

protected:
    Input& input() const { return *input_; }

private:
    Input* input_;
};

class LineControl : public SingleInput<QLineEdit> {
public:
    LineControl(EditSink& sink, const YamlPath& path, const Field& field)
        : SingleInput(sink, path, makeLineEdit(field.choices))
    {
        connect(&input(), &QLineEdit::textChanged, this, [this](const QString& text) {
            this->sink().type(this, settingText(this->path(), text.toStdString()));
        });
    }

    void showValue(const SkillDocument& document) override
    {
        showInLineEdit(input(), shownText(valueIn(document)));
    }
};

class ParagraphControl : public SingleInput<GrowingText> {
public:
    ParagraphControl(EditSink& sink, const YamlPath& path) : SingleInput(sink, path, new GrowingText)
    {
        connect(&input(), &GrowingText::typed, this, [this] {
            this->sink().type(this, settingText(this->path(), input().exactText().toStdString()));
        });
    }

    void showValue(const SkillDocument& document) override
    {
        input().showText(toQString(shownText(valueIn(document))));
    }
};

class ChoiceControl : public SingleInput<QComboBox> {
public:
    ChoiceControl(EditSink& sink, const YamlPath& path, const Field& field)
        : SingleInput(sink, path, new QComboBox, false)
    {
        input().setPlaceholderText(Tr::tr("Choose"));
        input().setMinimumContentsLength(12);
        for (const std::string_view choice : field.choices)
            input().addItem(toQString(choice));
        connect(&input(), &QComboBox::textActivated, this, [this](const QString& text) {
            this->sink().apply(settingText(this->path(), text.toStdString()));
        });
    }

    void showValue(const SkillDocument& document) override
    {
        const QString text = toQString(shownText(valueIn(document)));
        if (!text.isEmpty() && input().findText(text) < 0)
            input().addItem(text);
        input().setCurrentIndex(input().findText(text));
    }
};

class FlagControl : public SingleInput<QCheckBox> {
public:
    FlagControl(EditSink& sink, const YamlPath& path, const Field& field)
        : SingleInput(sink, path, new QCheckBox, false), default_(field.flagDefault)
    {
        input().setMinimumHeight(fontMetrics().height() + 12);
        connect(&input(), &QCheckBox::clicked, this, [this](bool isOn) {
            this->sink().apply(
                [&](const SkillDocument& document) { return setField(document, this->path(), isOn); });
        });
    }

    void showValue(const SkillDocument& document) override
    {
        input().setChecked(parseFlag(shownText(valueIn(document))).value_or(default_));
        input().setText(input().isChecked() ? Tr::tr("Yes") : Tr::tr("No"));
    }

private:
    bool default_;
};

class SourceControl : public SingleInput<GrowingText> {
public:
    SourceControl(EditSink& sink, const YamlPath& path) : SingleInput(sink, path, new GrowingText)
    {
        input().setReadOnly(true);
        input().setFont(fonts::code());
        input().setToolTip(Tr::tr("Use “Edit as YAML” to change this value."));
    }

    void showValue(const SkillDocument& document) override
    {
        const YamlNode* node = valueIn(document);
        const Span span = node != nullptr ? node->span : Span{};
        const std::string indent(span.begin - lineAt(document.yamlText(), span.begin).begin, ' ');
        input().showText(toQString(replaced(span.of(document.yamlText()), '\n' + indent, "\n")));
    }
};

} // namespace

FieldControl* makeLineControl(EditSink& sink, const YamlPath& path, const Field& field)
{
    return new LineControl(sink, path, field);
}

FieldControl* makeParagraphControl(EditSink& sink, const YamlPath& path)
{
    return new ParagraphControl(sink, path);
}

FieldControl* makeChoiceControl(EditSink& sink, const YamlPath& path, const Field& field)
{
    return new ChoiceControl(sink, path, field);
}

FieldControl* makeFlagControl(EditSink& sink, const YamlPath& path, const Field& field)
{
    return new FlagControl(sink, path, field);
}

FieldControl* makeSourceControl(EditSink& sink, const YamlPath& path)
{
    return new SourceControl(sink, path);
}

QLineEdit* makeLineEdit(const std::vector<std::string_view>& suggestions)
{
    auto* edit = new QLineEdit;
    edit->setMaxLength(std::numeric_limits<int>::max());
    QStringList words;
    for (const std::string_view word : suggestions)
        words << toQString(word);
    if (!words.isEmpty()) {
        edit->setCompleter(new QCompleter(words, edit));
        edit->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    }
    return edit;
}

void showInLineEdit(QLineEdit& edit, std::string_view text)
{
    const QSignalBlocker quiet(edit);
    if (edit.text() == toQString(text))
        return;
    edit.setText(toQString(text));
    if (!edit.hasFocus())
        edit.setCursorPosition(0);
}

} // namespace widgets
