// What MCP's two sides share.
#pragma once

#include "skills/base/failure.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace skills {

inline constexpr const char* oldestVersion = "2025-06-18";
inline constexpr const char* handshakeVersion = "2025-11-25"; // the last revision with a handshake
inline constexpr const char* statelessVersion = "2026-07-28";
/// The `_meta` key under which a stateless request gives its protocol revision.
inline constexpr const char* versionKey = "io.modelcontextprotocol/protocolVersion";

/// The `_meta` key under which our server lists the bundled files of a SKILL.md.
inline constexpr const char* bundledKey = "skill-studio/resources";

enum RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    ResourceNotFound = -32002,
    UnsupportedVersion = -32022
};

struct RpcError : Failure {
    RpcError(int number, const QString& message, QJsonObject details = {})
        : Failure(message), code(number), data(std::move(details))
    {
    }

    int code;
    QJsonObject data;
};

inline QJsonObject ownInfo()
{
    return {{"name", "skillctl"}, {"version", SKILL_STUDIO_VERSION}};
}

inline QByteArray asLine(const QJsonObject& message)
{
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace skills
