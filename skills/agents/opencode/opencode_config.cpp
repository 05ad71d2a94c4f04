#include "skills/agents/opencode/opencode_config.h"

#include "skills/formats/json_edit.h"

#include <QJsonDocument>

namespace skills {
namespace {

// Nothing that bears on skills lies deeper than agent.NAME.permission.skill.PATTERN.
constexpr int deepestSetting = 5;

} // namespace

OpenCodeConfig OpenCodeConfig::fromJson(std::string_view text, int depth)
{
    if (!text.starts_with('{') || depth == deepestSetting)
        return OpenCodeConfig(
            QJsonDocument::fromJson(QByteArray::fromStdString('[' + std::string(text) + ']'))[0]);
    OpenCodeConfig object;
    for (const auto& [key, value] : membersOfJsonObject(text)) {
        // One word for all permissions is short for a rule on every tool.
        const bool isShort = key == "permission" && value.starts_with('"');
        object.mergeMember(key, fromJson(isShort ? "{\"*\":" + std::string(value) + '}' : value, depth + 1));
    }
    return object;
}

void OpenCodeConfig::merge(const OpenCodeConfig& later)
{
    if (!isObject() || !later.isObject()) {
        *this = later;
        return;
    }
    for (const std::string& key : later.keys_)
        mergeMember(key, later[key]);
}

void OpenCodeConfig::mergeMember(const std::string& key, const OpenCodeConfig& later)
{
    const auto [place, isNew] = places_.try_emplace(key, keys_.size());
    if (isNew) {
        keys_.push_back(key);
        values_.push_back(later);
    } else {
        values_[place->second].merge(later);
    }
}

const OpenCodeConfig& OpenCodeConfig::operator[](const std::string& key) const
{
    static const OpenCodeConfig absent;
    const auto place = places_.find(key);
    return place != places_.end() ? values_[place->second] : absent;
}

} // namespace skills
