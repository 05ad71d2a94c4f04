#include "widgets/editor/form/records_control.h"

#include "skills/base/tr.h"
#include "skills/document/field_edit.h"
#include "widgets/controls/parts.h"
#include "widgets/editor/form/scalar_controls.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace widgets {

using namespace skills;

RecordsControl::RecordsControl(EditSink& sink, const YamlPath& path, std::span<const Field> fields)
    : FieldControl(sink, path), fields_(fields), list_(column({}, 8))
{
    auto* add = new QuietButton(Tr::tr("Add tool"), Mark::Plus);
    add->setFixedHeight(fontMetrics().height() + 12);
    setLayout(column({list_, add}));
    setFocusProxy(add);
    connect(add, &QuietButton::clicked, this, [this] {
        this->sink().apply(settingText(pathOf(records_.size(), fields_.front().key),
                                       std::string(fields_.front().choices.front())));
        if (!records_.empty())
            records_.back().inputs.at(1)->setFocus();
    });
}

void RecordsControl::showValue(const SkillDocument& document)
{
    const std::size_t count = valueIn(document) != nullptr ? valueIn(document)->items.size() : 0;
    while (records_.size() < count)
        addRecord();
    for (; records_.size() > count; records_.pop_back()) {
        records_.back().holder->hide();
        records_.back().holder->deleteLater();
    }
    for (std::size_t record = 0; record < count; ++record) {
        for (std::size_t field = 0; field < fields_.size(); ++field)
            showInLineEdit(*records_[record].inputs[field],
                           shownText(findYamlValue(document.fields(), pathOf(record, fields_[field].key))));
    }
}

void RecordsControl::addRecord()
{
    constexpr std::size_t inFirstRow = 3;
    const std::size_t place = records_.size();
    auto* remove = QuietButton::icon(Mark::Cross, Tr::tr("Remove this tool"));
    const std::array rows{row({}, 4), row({}, 4)};
    Record& record = records_.emplace_back(Record{holding(column({rows[0], rows[1]}, 4)), {}});
    list_->addWidget(record.holder);
    for (const Field& field : fields_) {
        QLineEdit* input = makeLineEdit(field.choices);
        input->setPlaceholderText(field.label());
        input->setAccessibleName(field.label());
        rows.at(record.inputs.size() < inFirstRow ? 0 : 1)->addWidget(input);
        record.inputs.push_back(input);
        connect(
            input, &QLineEdit::textChanged, this,
            [this, input, path = pathOf(place, field.key), isRequired = field.required](const QString& text) {
                const FieldEdit removing = [path](const SkillDocument& document) {
                    return removeField(document, path);
                };
                sink().type(input,
                            text.isEmpty() && !isRequired ? removing : settingText(path, text.toStdString()));
            });
    }
    rows[0]->addWidget(remove);
    record.holder->show();
    connect(remove, &QuietButton::clicked, this, [this, place] {
        sink().apply([&](const SkillDocument& document) { return removeField(document, pathOf(place)); });
    });
}

YamlPath RecordsControl::pathOf(std::size_t record, std::string_view key) const
{
    YamlPath steps = path();
    steps.push_back(std::to_string(record));
    if (!key.empty())
        steps.emplace_back(key);
    return steps;
}

} // namespace widgets
