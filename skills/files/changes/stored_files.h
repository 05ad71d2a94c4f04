// Where the window and skillctl keep files of their own.
#pragma once

#include <QStandardPaths>

#include <string>

namespace skills {

inline QString stateFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/skill-studio";
}

inline std::string originsFolder()
{
    return stateFolder().toStdString() + "/origins";
}

} // namespace skills
