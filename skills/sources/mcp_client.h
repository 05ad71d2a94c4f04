#pragma once

#include "skills/sources/mcp_transport.h"

#include <QJsonArray>

namespace skills {

/// A session with one server. Everything throws Failure, and RpcError where the server refuses.
class McpClient {
public:
    /// `server` is a Streamable HTTP address, or else a command.
    McpClient(const QString& server, const Timeout& timeout);

    const QString& serverName() const { return name_; }
    const QJsonObject& capabilities() const { return capabilities_; }
    QStringList remarks() const { return transport_->remarks(); }

    QJsonObject call(const QString& method, QJsonObject params = {});
    /// All pages of `kind`/list.
    QJsonArray list(const QString& kind);

private:
    void shakeHands();

    std::unique_ptr<McpTransport> transport_;
    QString version_;
    QString name_;
    QJsonObject capabilities_;
    int lastId_ = 0;
};

} // namespace skills
