#include "widgets/editor/form/field_control.h"

namespace widgets {

using namespace skills;

std::string shownText(const YamlNode* node)
{
    if (node == nullptr || node->type() == YamlNode::Type::Null)
        return {};
    const bool hasAddedFeed =
        node->isBlockScalar() && node->text.ends_with('\n') && !node->text.ends_with("\n\n");
    return node->text.substr(0, node->text.size() - (hasAddedFeed ? 1 : 0));
}

FieldEdit settingText(YamlPath path, std::string text)
{
    return [path = std::move(path), text = std::move(text)](const SkillDocument& document) {
        const YamlNode* old = findYamlValue(document.fields(), path);
        return shownText(old) == text ? document.text() : setField(document, path, text);
    };
}

} // namespace widgets
