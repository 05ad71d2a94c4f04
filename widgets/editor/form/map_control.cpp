#include "widgets/editor/form/map_control.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "widgets/controls/parts.h"
#include "widgets/editor/form/scalar_controls.h"
#include "widgets/theme/fonts.h"

#include <QLineEdit>

namespace widgets {
namespace {

using namespace skills;

std::span<const YamlEntry> entriesAt(const SkillDocument& document, const YamlPath& path)
{
    const YamlNode* map = findYamlValue(document.fields(), path);
    return map != nullptr ? std::span(map->entries) : std::span<const YamlEntry>();
}

YamlPath below(YamlPath path, std::string key)
{
    path.push_back(std::move(key));
    return path;
}

} // namespace

MapControl::MapControl(EditSink& sink, const YamlPath& path) : FieldControl(sink, path), list_(column({}, 4))
{
    auto* add = new QuietButton(Tr::tr("Add entry"), Mark::Plus);
    add->setFont(fonts::small());
    add_ = add;
    setLayout(column({list_, add}, 2));
    connect(add, &QuietButton::clicked, this, [this] {
        if (lines_.empty() || !lines_.back().key->text().isEmpty())
            addLine();
        lines_.back().key->setFocus();
    });
}

void MapControl::showValue(const SkillDocument& document)
{
    const std::span<const YamlEntry> entries = entriesAt(document, path());
    const std::size_t wanted = std::max<std::size_t>(entries.size(), 1);
    while (lines_.size() < wanted)
        addLine();
    for (; lines_.size() > wanted; lines_.pop_back()) {
        lines_.back().holder->hide();
        lines_.back().holder->deleteLater();
    }
    for (std::size_t place = 0; place < wanted; ++place) {
        const YamlEntry* entry = place < entries.size() ? &entries[place] : nullptr;
        const std::string text = shownText(entry != nullptr ? &entry->value : nullptr);
        const bool needsYaml = entry != nullptr && (!entry->value.isScalar() || contains(text, '\n'));
        showInLineEdit(*lines_[place].key, entry != nullptr ? entry->key.text : "");
        showInLineEdit(*lines_[place].value,
                       needsYaml ? collapsed(entry->value.span.of(document.yamlText())) : text);
        lines_[place].value->setEnabled(!needsYaml);
        lines_[place].value->setToolTip(needsYaml ? Tr::tr("Use “Edit as YAML” to change this value.")
                                                  : QString());
    }
}

void MapControl::addLine()
{
    auto* remove = QuietButton::icon(Mark::Cross, Tr::tr("Remove this entry"));
    const EntryLine line{new QWidget, makeLineEdit(), makeLineEdit()};
    line.holder->setLayout(row({{line.key, 1}, {line.value, 2}, remove}, 4));
    line.key->setPlaceholderText(Tr::tr("key"));
    line.value->setPlaceholderText(Tr::tr("value"));
    for (QLineEdit* edit : {line.key, line.value})
        edit->setAccessibleName(edit->placeholderText());
    list_->addWidget(line.holder);
    if (lines_.empty())
        setFocusProxy(line.key);
    lines_.push_back(line);

    for (QLineEdit* edit : {line.key, line.value})
        connect(edit, &QLineEdit::textChanged, this,
                [this, edit, line] { sink().type(edit, settingEntry(placeOf(line.holder))); });
    connect(remove, &QuietButton::clicked, this, [this, line] {
        sink().apply([&](const SkillDocument& document) {
            const auto entries = entriesAt(document, path());
            const std::size_t place = placeOf(line.holder);
            return place < entries.size() ? removeField(document, below(path(), entries[place].key.text))
                                          : document.text();
        });
    });
}

FieldEdit MapControl::settingEntry(std::size_t place) const
{
    return [this, place](const SkillDocument& document) {
        const EntryLine& line = lines_.at(place);
        const std::string key = line.key->text().toStdString();
        const auto entries = entriesAt(document, path());
        const bool isNew = place >= entries.size();
        if (key.empty() && isNew && line.value->text().isEmpty())
            return document.text();
        if (key.empty())
            throw Failure(Tr::tr("Not in the file yet: an entry needs a key."));
        const bool isRenamed = isNew || entries[place].key.text != key;
        if (isRenamed && findYamlValue(document.fields(), below(path(), key)) != nullptr)
            throw Failure(Tr::tr("Not in the file yet: “%1” is there already.").arg(excerpt(key)));
        if (isNew)
            return setField(document, below(path(), key), line.value->text().toStdString());
        const SkillDocument renamed(
            isRenamed ? renameField(document, below(path(), entries[place].key.text), key) : document.text());
        return line.value->isEnabled()
                   ? settingText(below(path(), key), line.value->text().toStdString())(renamed)
                   : renamed.text();
    };
}

std::size_t MapControl::placeOf(const QWidget* holder) const
{
    return static_cast<std::size_t>(std::ranges::find(lines_, holder, &EntryLine::holder) - lines_.begin());
}

} // namespace widgets
