// Input: a SKILL.md, a key, and two texts. An edit is refused, or reads back and leaves the rest alone.

#include "skills/base/failure.h"
#include "skills/document/field_edit.h"
#include "skills/formats/yaml/yaml_json.h"
#include "tests/fuzz/target.h"

#include <QJsonObject>

namespace tests {
namespace {

using namespace skills;

std::optional<SkillDocument> unlessRefused(const std::function<std::string()>& edit)
{
    try {
        return SkillDocument(edit());
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void requireRestIsKept(const SkillDocument& before, const SkillDocument& after, const TextList& editedKeys)
{
    require(whyFieldsAreLocked(after).isEmpty(), "the fields can be edited again", after.text());
    const Frame& frame = before.frame();
    const std::string_view text = before.text();
    require(after.text().starts_with(text.substr(0, frame.isClosed() ? frame.yaml.begin : frame.lead.end)) &&
                after.text().ends_with(text.substr(frame.isClosed() ? frame.yaml.end : frame.lead.end)),
            "the bytes around the YAML stay", after.text());
    // An alias follows its anchor.
    if (!before.yaml().usedAnchors.empty())
        return;
    const auto otherFields = [&](const SkillDocument& document) {
        QJsonObject fields = toJson(document.fields()).toObject();
        for (const std::string& key : editedKeys)
            fields.remove(toQString(key));
        return fields;
    };
    require(otherFields(before) == otherFields(after), "the other fields read as before", after.text());
}

void fuzzFrontmatter(std::string_view input)
{
    const std::vector<std::string> parts = partsOf(input, 4);
    const SkillDocument before(parts[0]);
    const YamlPath path = parseFieldPath(parts[1].empty() ? "description" : toValidUtf8(parts[1]));
    const std::string text = toValidUtf8(parts[2]);
    const TextList items{text, toValidUtf8(parts[3])};
    const Field* field = findField(path[0]);
    const bool holdsList = field != nullptr && field->holdsList();

    if (const auto after = unlessRefused([&] { return setField(before, path, text); })) {
        requireRestIsKept(before, *after, {path[0]});
        const YamlNode* value = findYamlValue(after->fields(), path);
        require(value != nullptr && (value->text == text || (holdsList && value->isList())),
                "a text reads back", after->text());
    }
    if (const auto after = unlessRefused([&] { return setField(before, path, items); })) {
        requireRestIsKept(before, *after, {path[0]});
        const YamlNode* value = findYamlValue(after->fields(), path);
        require(value != nullptr &&
                    (value->isList() ? std::ranges::equal(value->items, items, {}, &YamlNode::text)
                                     : listValue(after->fields(), path[0]) == items),
                "a list reads back", after->text());
    }
    if (const auto after = unlessRefused([&] { return removeField(before, path); })) {
        requireRestIsKept(before, *after, {path[0]});
        require(path.size() > 1 || after->fields().entry(path[0]) == nullptr, "a removed key is gone",
                after->text());
    }
    if (const auto after = unlessRefused([&] { return renameField(before, path, text); }))
        requireRestIsKept(before, *after, {path[0], text});
}

FUZZ_TARGET(fuzzFrontmatter)

} // namespace
} // namespace tests
