#pragma once

#include "skills/serving/served_library.h"

namespace skills {

/// An MCP server, independent of the transport. It supports the revisions that begin with a handshake, and
/// 2026-07-28, in which each request names its revision.
class McpServer {
public:
    using Send = std::function<void(const QJsonObject& message)>;

    McpServer(AnalysisRequest request, ShippingOptions shipping, Send send);

    const ServedLibrary& library() const { return *library_; }

    void receive(const QByteArray& line);
    /// Reads the library again, and announces the lists that have changed.
    void reload();

private:
    std::optional<QJsonObject> answer(const QString& method, const QJsonObject& params, const QJsonValue& id,
                                      bool isStateless);
    QJsonObject callTool(const QJsonObject& params, bool isStateless) const;
    QJsonObject readResource(const QString& uri, bool isStateless) const;
    void listen(const QJsonObject& wanted, const QJsonValue& id);
    void notify(const QString& method, QJsonObject params, const QJsonValue& subscription);

    AnalysisRequest request_;
    ShippingOptions shipping_;
    Send send_;
    std::unique_ptr<ServedLibrary> library_;
    QString agreedVersion_; // by the handshake
    std::vector<std::pair<QJsonValue, QJsonObject>> subscriptions_;
};

} // namespace skills
