#pragma once

#include <QString>

#include <stdexcept>

namespace skills {

/// Something that the user asked for cannot be done. The message is written for them.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace skills
