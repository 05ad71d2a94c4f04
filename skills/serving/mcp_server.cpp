#include "skills/serving/mcp_server.h"

#include "skills/base/tr.h"
#include "skills/remote/mcp_protocol.h"

#include <QJsonDocument>
#include <QUrl>

namespace skills {

namespace {

constexpr std::array listKinds{"tools", "resources", "prompts"};

QJsonObject serverCapabilities()
{
    QJsonObject capabilities;
    for (const char* kind : listKinds)
        capabilities[kind] = QJsonObject{{"listChanged", true}};
    return capabilities;
}

const QJsonArray& listOf(const ServedLibrary& library, const QString& kind)
{
    return kind == "tools" ? library.tools() : kind == "resources" ? library.resources() : library.prompts();
}

QJsonObject pageOf(const QString& kind, const QJsonArray& all, const QJsonValue& cursor)
{
    constexpr qsizetype pageSize = 100;
    bool isValid = cursor.isUndefined() || cursor.isNull();
    const qsizetype begin = isValid ? 0 : cursor.toString().toUInt(&isValid);
    if (!isValid)
        throw RpcError(InvalidParams, Tr::tr("The cursor is not one of this server's."));
    QJsonArray items;
    for (qsizetype i = begin; i < std::min(all.size(), begin + pageSize); ++i)
        items.append(all[i]);
    QJsonObject page{{kind, items}};
    if (begin + pageSize < all.size())
        page["nextCursor"] = QString::number(begin + pageSize);
    return page;
}

QJsonObject textContent(const QString& text)
{
    return {{"type", "text"}, {"text", text}};
}

} // namespace

McpServer::McpServer(AnalysisRequest request, ShippingOptions shipping, Send send)
    : request_(std::move(request)), shipping_(std::move(shipping)), send_(std::move(send)),
      library_(std::make_unique<ServedLibrary>(request_, shipping_))
{
}

void McpServer::receive(const QByteArray& line)
{
    QJsonParseError error{};
    const QJsonObject message = QJsonDocument::fromJson(line, &error).object();
    const QJsonValue id = message["id"].isString() || message["id"].isDouble() ? message["id"] : QJsonValue();
    const QString method = message["method"].toString();
    const QJsonObject params = message["params"].toObject();
    const QJsonValue version = params["_meta"][versionKey];
    try {
        if (error.error != QJsonParseError::NoError)
            throw RpcError(ParseError, error.errorString());
        if (method.isEmpty() && (message.contains("result") || message.contains("error")))
            return;
        if (message["jsonrpc"] != "2.0" || method.isEmpty() || (message.contains("id") && id.isNull()))
            throw RpcError(InvalidRequest, Tr::tr("This is not one JSON-RPC 2.0 request."));
        if (method == "notifications/cancelled")
            std::erase_if(subscriptions_,
                          [&](const auto& open) { return open.first == params["requestId"]; });
        if (id.isNull())
            return;
        if (version.isString() && version != statelessVersion)
            throw RpcError(UnsupportedVersion, Tr::tr("That revision is not spoken here."),
                           {{"requested", version}, {"supported", QJsonArray{statelessVersion}}});
        std::optional<QJsonObject> result = answer(method, params, id, version.isString());
        if (!result)
            return;
        if (version.isString()) {
            result->insert("resultType", "complete");
            result->insert("_meta", QJsonObject{{"io.modelcontextprotocol/serverInfo", ownInfo()}});
        }
        // Tells clients not to cache the result, since files can change at any moment.
        if (version.isString() && method != "tools/call" && method != "prompts/get") {
            result->insert("ttlMs", 0);
            result->insert("cacheScope", "private");
        }
        send_({{"jsonrpc", "2.0"}, {"id", id}, {"result", *result}});
    } catch (const Failure& failure) {
        const auto* known = dynamic_cast<const RpcError*>(&failure);
        QJsonObject details{{"code", known != nullptr ? known->code : InvalidParams},
                            {"message", failure.message()}};
        if (known != nullptr && !known->data.isEmpty())
            details["data"] = known->data;
        send_({{"jsonrpc", "2.0"}, {"id", id}, {"error", details}});
    }
}

std::optional<QJsonObject> McpServer::answer(const QString& method, const QJsonObject& params,
                                             const QJsonValue& id, bool isStateless)
{
    if (method == "initialize") {
        const QString asked = params["protocolVersion"].toString();
        agreedVersion_ = asked == oldestVersion ? asked : handshakeVersion;
        return QJsonObject{{"protocolVersion", agreedVersion_},
                           {"capabilities", serverCapabilities()},
                           {"serverInfo", ownInfo()}};
    }
    if (method == "server/discover" && isStateless)
        return QJsonObject{{"supportedVersions", QJsonArray{statelessVersion}},
                           {"capabilities", serverCapabilities()}};
    if (method == "subscriptions/listen" && isStateless) {
        listen(params["notifications"].toObject(), id);
        return std::nullopt;
    }
    if (method == "ping")
        return QJsonObject();
    for (const QString kind : listKinds) {
        if (method == kind + "/list")
            return pageOf(kind, listOf(*library_, kind), params["cursor"]);
    }
    if (method == "resources/templates/list")
        return QJsonObject{
            {"resourceTemplates", QJsonArray{QJsonObject{{"name", "A file of a skill"},
                                                         {"uriTemplate", "skill://{skill}/{+path}"}}}}};
    if (method == "tools/call")
        return callTool(params, isStateless);
    if (method == "resources/read")
        return readResource(params["uri"].toString(), isStateless);
    if (method == "prompts/get")
        return QJsonObject{
            {"messages", QJsonArray{QJsonObject{
                             {"role", "user"},
                             {"content", textContent(library_->load(params["name"].toString(), false))}}}}};
    throw RpcError(MethodNotFound, Tr::tr("There is no method %1.").arg(method.left(80)));
}

QJsonObject McpServer::callTool(const QJsonObject& params, bool isStateless) const
{
    const bool loads = params["name"] == "load_skill";
    const QJsonValue skill = params["arguments"]["skill_name"];
    const QJsonValue path = params["arguments"]["path"];
    if (!loads && params["name"] != "read_skill_file")
        throw RpcError(InvalidParams,
                       Tr::tr("There is no tool “%1”.").arg(params["name"].toString().left(80)));
    const bool lacksInput = !skill.isString() || (!loads && !path.isString());
    try {
        if (lacksInput)
            throw Failure(loads ? Tr::tr("Give skill_name, as text.")
                                : Tr::tr("Give skill_name and path, as text."));
        const QString text = loads ? library_->load(skill.toString(), true)
                                   : library_->readForModel(skill.toString(), path.toString());
        return {{"content", QJsonArray{textContent(text)}}, {"isError", false}};
    } catch (const Failure& failure) {
        // Later revisions tell the model of its bad input, so that it can try again.
        if (lacksInput && !isStateless && agreedVersion_ == oldestVersion)
            throw;
        return {{"content", QJsonArray{textContent(failure.message())}}, {"isError", true}};
    }
}

QJsonObject McpServer::readResource(const QString& uri, bool isStateless) const
{
    const auto part = [&](int first, int last) {
        return QUrl::fromPercentEncoding(uri.section('/', first, last).toUtf8());
    };
    try {
        const QString path = part(3, -1).isEmpty() ? toQString(skillFileName) : part(3, -1);
        const std::string bytes = library_->readFile(uri.startsWith("skill://") ? part(2, 2) : uri, path);
        const bool isText = encodingOf(bytes) == SkillDocument::Encoding::Utf8;
        return {{"contents",
                 QJsonArray{QJsonObject{
                     {"uri", uri},
                     {"mimeType", !isText                              ? "application/octet-stream"
                                  : isMarkdownPath(path.toStdString()) ? "text/markdown"
                                                                       : "text/plain"},
                     {isText ? "text" : "blob",
                      isText ? toQString(bytes) : QString(QByteArray::fromStdString(bytes).toBase64())}}}}};
    } catch (const Failure& failure) {
        throw RpcError(isStateless ? InvalidParams : ResourceNotFound, failure.message(), {{"uri", uri}});
    }
}

void McpServer::listen(const QJsonObject& wanted, const QJsonValue& id)
{
    QJsonObject granted;
    for (const QString kind : listKinds) {
        if (wanted[kind + "ListChanged"].toBool())
            granted[kind + "ListChanged"] = true;
    }
    subscriptions_.emplace_back(id, granted);
    notify("notifications/subscriptions/acknowledged", {{"notifications", granted}}, id);
}

void McpServer::notify(const QString& method, QJsonObject params, const QJsonValue& subscription)
{
    if (!subscription.isNull())
        params["_meta"] = QJsonObject{{"io.modelcontextprotocol/subscriptionId", subscription}};
    send_({{"jsonrpc", "2.0"}, {"method", method}, {"params", params}});
}

void McpServer::reload()
{
    const std::unique_ptr<ServedLibrary> old =
        std::exchange(library_, std::make_unique<ServedLibrary>(request_, shipping_));
    for (const QString kind : listKinds) {
        if (listOf(*old, kind) == listOf(*library_, kind))
            continue;
        const QString method = "notifications/" + kind + "/list_changed";
        if (!agreedVersion_.isEmpty())
            notify(method, {}, {});
        for (const auto& [id, granted] : subscriptions_) {
            if (granted.contains(kind + "ListChanged"))
                notify(method, {}, id);
        }
    }
}

} // namespace skills
