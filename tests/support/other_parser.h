#pragma once

#include <QByteArray>

#include <yaml-cpp/yaml.h>

namespace tests {

/// A file's frontmatter as read by yaml-cpp, and cut out with none of the project's code.
inline YAML::Node readFrontmatter(const QByteArray& file)
{
    const qsizetype begin = file.indexOf('\n') + 1;
    return YAML::Load(file.mid(begin, file.indexOf("\n---", begin - 1) + 1 - begin).toStdString());
}

} // namespace tests
