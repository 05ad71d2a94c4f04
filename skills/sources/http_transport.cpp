#include "skills/base/text.h"
#include "skills/base/tr.h"
#include "skills/remote/mcp_framing.h"
#include "skills/remote/mcp_protocol.h"
#include "skills/sources/mcp_transport.h"

#include <QRegularExpression>

namespace skills {
namespace {

constexpr const char* sessionHeader = "mcp-session-id";

QByteArray asHeaderValue(const QString& text)
{
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[!-<>-~]*"));
    return plain.match(text).hasMatch() ? text.toUtf8() : "=?base64?" + text.toUtf8().toBase64() + "?=";
}

/// Streamable HTTP: a POST for each message, answered with JSON or with a stream of events.
class HttpTransport : public McpTransport {
public:
    HttpTransport(QUrl url, const Timeout& timeout) : url_(std::move(url)), client_(timeout) {}

    ~HttpTransport() override
    {
        try {
            if (sessionHeaders_.contains(sessionHeader))
                HttpClient({.seconds = 1}).send("DELETE", url_, sessionHeaders_, {});
        } catch (const Failure&) {
            // Harmless: the server ends an idle session by itself.
        }
    }
    Q_DISABLE_COPY_MOVE(HttpTransport)

    QJsonObject exchange(const QJsonObject& message, const QString& version) override
    {
        QJsonObject response;
        EventFramer events;
        const auto readEvents = [&](const HttpHeaders& headers, const QByteArray& part) {
            if (!headers["content-type"].startsWith("text/event-stream"))
                return false;
            for (const std::string& data : events.feed(part.toStdString())) {
                if (const QJsonObject event =
                        QJsonDocument::fromJson(QByteArray::fromStdString(data)).object();
                    isResponseTo(message, event))
                    response = event;
            }
            return !response.isEmpty();
        };
        const HttpReply reply =
            client_.send("POST", url_, headersFor(message, version), asLine(message), readEvents);
        if (reply.headers.contains(sessionHeader))
            sessionHeaders_[sessionHeader] = reply.headers[sessionHeader];
        if (response.isEmpty())
            response = QJsonDocument::fromJson(reply.body).object();
        if (response.contains("jsonrpc") || (reply.ok() && !message.contains("id")))
            return response;
        throw Failure(describe(reply));
    }

private:
    HttpHeaders headersFor(const QJsonObject& message, const QString& version)
    {
        if (!version.isEmpty())
            sessionHeaders_["mcp-protocol-version"] = asHeaderValue(version);
        HttpHeaders headers = sessionHeaders_;
        headers["content-type"] = "application/json";
        headers["accept"] = "application/json, text/event-stream";
        if (version != statelessVersion)
            return headers;
        headers["mcp-method"] = message["method"].toString().toUtf8();
        for (const char* key : {"name", "uri"}) {
            if (const QJsonValue subject = message["params"][key]; subject.isString())
                headers["mcp-name"] = asHeaderValue(subject.toString());
        }
        return headers;
    }

    QString describe(const HttpReply& reply) const
    {
        if (reply.status == 0)
            return Tr::tr("%1 cannot be reached: %2.").arg(shownAddress(url_), reply.error);
        if (reply.status == 401 || reply.status == 403)
            return Tr::tr("%1 wants a login, which is not supported.").arg(shownAddress(url_));
        if (reply.headers.contains("location"))
            return Tr::tr("%1 has moved. Try %2.")
                .arg(shownAddress(url_),
                     shownAddress(url_.resolved(QUrl::fromEncoded(reply.headers["location"]))));
        return Tr::tr("%1 does not answer as an MCP server does, but with status %2: “%3”")
            .arg(shownAddress(url_), QString::number(reply.status),
                 excerpt(reply.body.left(4096).toStdString(), 100));
    }

    QUrl url_;
    HttpClient client_;
    HttpHeaders sessionHeaders_; // sent with every request
};

} // namespace

std::unique_ptr<McpTransport> reachHttpServer(const QUrl& url, const Timeout& timeout)
{
    return std::make_unique<HttpTransport>(url, timeout);
}

} // namespace skills
