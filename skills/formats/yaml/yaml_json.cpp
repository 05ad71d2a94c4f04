#include "skills/formats/yaml/yaml_json.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace skills {

QJsonValue toJson(const YamlNode& node)
{
    if (node.isList()) {
        QJsonArray items;
        for (const YamlNode& item : node.items)
            items.append(toJson(item));
        return items;
    }
    if (node.isMap()) {
        QVariantMap entries; // inserting into a QJsonObject is linear
        for (const YamlEntry& entry : node.entries)
            entries.insert(toQString(entry.key.text), toJson(entry.value));
        return QJsonObject::fromVariantMap(entries);
    }
    const QString text = toQString(node.text);
    switch (node.type()) {
    case YamlNode::Type::Null:
        return QJsonValue::Null;
    case YamlNode::Type::Boolean:
        return asciiLower(node.text) == "true";
    case YamlNode::Type::Number:
        if (QString::number(text.toDouble(), 'f', QLocale::FloatingPointShortest) == text)
            return text.toDouble();
        return text;
    default:
        return text;
    }
}

} // namespace skills
