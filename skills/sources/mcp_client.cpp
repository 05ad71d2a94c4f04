#include "skills/sources/mcp_client.h"

#include "skills/base/limits.h"
#include "skills/base/text.h"
#include "skills/base/tr.h"
#include "skills/remote/mcp_protocol.h"

namespace skills {

McpClient::McpClient(const QString& server, const Timeout& timeout)
    : transport_(isWebAddress(QUrl(server)) ? reachHttpServer(QUrl(server), timeout)
                                            : startStdioServer(server, timeout))
{
    // Tries the handshake first, since older servers may crash on an unknown method.
    try {
        shakeHands();
    } catch (const RpcError&) {
        version_ = statelessVersion;
        const QJsonObject found = call("server/discover");
        capabilities_ = found["capabilities"].toObject();
        name_ = found["_meta"]["io.modelcontextprotocol/serverInfo"]["name"].toString();
    }
}

void McpClient::shakeHands()
{
    const QJsonObject agreed = call(
        "initialize",
        {{"protocolVersion", handshakeVersion}, {"capabilities", QJsonObject()}, {"clientInfo", ownInfo()}});
    version_ = agreed["protocolVersion"].toString();
    // Listing and reading are the same in every revision up to ours.
    if (version_.isEmpty() || version_ > handshakeVersion)
        throw Failure(Tr::tr("The server speaks the revision “%1” of MCP, which is not known here.")
                          .arg(excerpt(version_.toStdString())));
    capabilities_ = agreed["capabilities"].toObject();
    name_ = agreed["serverInfo"]["name"].toString();
    transport_->exchange({{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}}, version_);
}

QJsonObject McpClient::call(const QString& method, QJsonObject params)
{
    if (version_ == statelessVersion)
        params["_meta"] = QJsonObject{{versionKey, statelessVersion},
                                      {"io.modelcontextprotocol/clientInfo", ownInfo()},
                                      {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}};
    const QJsonObject response = transport_->exchange(
        {{"jsonrpc", "2.0"}, {"id", ++lastId_}, {"method", method}, {"params", params}}, version_);
    if (!response["result"].isObject())
        throw RpcError(response["error"]["code"].toInt(),
                       Tr::tr("The server refuses %1: %2")
                           .arg(method, excerpt(response["error"]["message"].toString().toStdString(), 200)));
    return response["result"].toObject();
}

QJsonArray McpClient::list(const QString& kind)
{
    QJsonArray items;
    QJsonObject params;
    for (std::size_t pages = 0; std::max<std::size_t>(pages, items.size()) <= limits::filesPerSkill;
         ++pages) {
        const QJsonObject page = call(kind + "/list", params);
        for (const auto& item : page[kind].toArray())
            items.append(item);
        if (page["nextCursor"].toString().isEmpty())
            return items;
        params["cursor"] = page["nextCursor"];
    }
    throw Failure(Tr::tr("The server's list of %1 has more than %2 items or pages.")
                      .arg(kind, grouped(limits::filesPerSkill)));
}

} // namespace skills
