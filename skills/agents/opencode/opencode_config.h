#pragma once

#include "skills/base/text.h"

#include <QJsonValue>
#include <map>

namespace skills {

/// A value in OpenCode's settings. Unlike Qt's JSON it keeps the order of keys, on which permissions depend.
class OpenCodeConfig {
public:
    OpenCodeConfig() = default;
    explicit OpenCodeConfig(QJsonValue plain) : plain_(std::move(plain)) {}

    /// The text must be valid JSON.
    static OpenCodeConfig fromJson(std::string_view text, int depth = 0);

    /// Objects merge key by key, and a key keeps its first place. Any other value replaces the old one.
    void merge(const OpenCodeConfig& later);
    void mergeMember(const std::string& key, const OpenCodeConfig& later);

    bool isObject() const { return plain_.isUndefined(); }
    /// Undefined for an object.
    const QJsonValue& plain() const { return plain_; }
    /// An empty object if there is no such member.
    const OpenCodeConfig& operator[](const std::string& key) const;
    const std::vector<std::string>& keys() const { return keys_; }

private:
    QJsonValue plain_{QJsonValue::Undefined};
    std::vector<std::string> keys_;
    std::vector<OpenCodeConfig> values_;
    std::map<std::string, std::size_t> places_;
};

} // namespace skills
