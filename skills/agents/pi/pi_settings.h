#pragma once

#include "skills/agents/installation.h"

#include <QJsonObject>

namespace skills {

/// The user's or the project's settings.json.
struct PiSettings {
    Scope scope = Scope::Project;
    std::string folder; // that holds it, and where its relative paths start
    QJsonObject values;
};

/// ~/.pi/agent, unless a variable moves it.
std::string piHome(const Installation& installation);

PiSettings readPiSettings(const FileTree& tree, const Installation& installation, Scope scope,
                          std::vector<FileProblem>& problems);

} // namespace skills
