#pragma once

#include "widgets/editor/form/field_control.h"

class QBoxLayout;
class QLineEdit;

namespace widgets {

/// A map of texts, as one line for each key.
class MapControl : public FieldControl {
public:
    MapControl(EditSink& sink, const skills::YamlPath& path);

    void showValue(const skills::SkillDocument& document) override;

private:
    struct EntryLine {
        QWidget* holder;
        QLineEdit* key;
        QLineEdit* value;
    };

    void addLine();
    /// The edit that writes the line at `place` to its map entry.
    FieldEdit settingEntry(std::size_t place) const;
    std::size_t placeOf(const QWidget* holder) const;

    QBoxLayout* list_;
    QWidget* add_;
    std::vector<EntryLine> lines_;
};

} // namespace widgets
