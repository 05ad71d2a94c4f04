#pragma once

#include <QJsonObject>
#include <QStringList>

namespace skills {

/// A tool for a model, all of whose inputs are required texts. Its words are for the model, and stay English.
struct Tool {
    QString name;
    QString description;
    QStringList inputs;

    QJsonObject schema() const;
};

Tool loadSkillTool(const QString& description);
Tool readSkillFileTool();

} // namespace skills
