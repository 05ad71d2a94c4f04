#pragma once

#include "skills/files/tree/new_file.h"
#include "skills/remote/http.h"

#include <QJsonArray>

namespace skills {

/// What a server offers beside files.
struct ServerFacts {
    QString name;
    QJsonArray tools;
    QStringList remarks; // sentences on what was amiss or left out
};

struct ServerContents {
    ServerFacts facts;
    std::vector<NewFile> files; // its skills under skills/, and its prompts, as skills, under prompts/
};

/// Connects to a server, lists and reads all that it offers, and disconnects. No tool is called. `server` is
/// an address or a command, and must come from the user. Throws Failure.
ServerContents readServer(const QString& server, const Timeout& timeout);

} // namespace skills
