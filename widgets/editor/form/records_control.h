#pragma once

#include "skills/document/fields.h"
#include "widgets/editor/form/field_control.h"

class QBoxLayout;
class QLineEdit;

namespace widgets {

/// A list of maps that all have the same text fields: the tools of a card.
class RecordsControl : public FieldControl {
public:
    RecordsControl(EditSink& sink, const skills::YamlPath& path, std::span<const skills::Field> fields);

    void showValue(const skills::SkillDocument& document) override;

private:
    struct Record {
        QWidget* holder;
        std::vector<QLineEdit*> inputs;
    };

    void addRecord();
    skills::YamlPath pathOf(std::size_t record, std::string_view key = {}) const;

    std::span<const skills::Field> fields_;
    QBoxLayout* list_;
    std::vector<Record> records_;
};

} // namespace widgets
