#pragma once

#include "skills/formats/yaml/yaml.h"

#include <QJsonValue>

namespace skills {

/// The value as JSON, typed by YAML 1.2. A number that JSON would respell, such as 1.10, stays text.
QJsonValue toJson(const YamlNode& node);

} // namespace skills
