#pragma once

#include "skills/remote/http.h"

#include <QJsonObject>

namespace skills {

/// A client's connection to one server.
class McpTransport {
public:
    virtual ~McpTransport() = default;

    /// Sends a message and, if it has an id, waits for the response. `version` is the agreed revision, once
    /// there is one. Throws Failure.
    virtual QJsonObject exchange(const QJsonObject& message, const QString& version) = 0;
    /// Sentences on harmless faults of the server.
    virtual QStringList remarks() const { return {}; }
};

/// Starts a command without a shell, and ends it when the transport is destroyed. Throws Failure.
std::unique_ptr<McpTransport> startStdioServer(const QString& command, const Timeout& timeout);

std::unique_ptr<McpTransport> reachHttpServer(const QUrl& url, const Timeout& timeout);

inline bool isResponseTo(const QJsonObject& request, const QJsonObject& message)
{
    return !message.contains("method") && request.contains("id") && message["id"] == request["id"];
}

} // namespace skills
