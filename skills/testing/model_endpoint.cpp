#include "skills/testing/model_endpoint.h"

#include "skills/base/failure.h"
#include "skills/base/text.h"
#include "skills/base/tr.h"

#include <QDateTime>
#include <QJsonDocument>

namespace skills {
namespace {

QJsonValue errorIn(const HttpReply& reply)
{
    return QJsonDocument::fromJson(reply.body).object().value("error");
}

bool isWorthRetrying(const HttpReply& reply)
{
    if (reply.headers.contains("x-should-retry"))
        return reply.headers["x-should-retry"] == "true";
    // An exhausted quota has the status of a rate limit, but waiting does not help.
    if (reply.hasTimedOut || errorIn(reply)["code"] == "insufficient_quota")
        return false;
    return holds(std::array{0, 408, 409, 429}, reply.status) || reply.status >= 500;
}

/// The delay that the server asks for, in seconds or as a date; otherwise exponential backoff.
double secondsBeforeRetry(const HttpReply& reply, int failures)
{
    QString asked = reply.headers["retry-after"];
    if (const QDateTime date = QDateTime::fromString(asked.replace("GMT", "+0000"), Qt::RFC2822Date);
        date.isValid())
        return static_cast<double>(QDateTime::currentDateTimeUtc().secsTo(date));
    return asked.toDouble() > 0 ? asked.toDouble() : 0.25 * (1 << failures);
}

QString describeFailure(const ModelEndpoint& endpoint, const HttpReply& reply)
{
    const QString address = shownAddress(endpoint.url());
    if (reply.status == 0)
        return Tr::tr("%1 cannot be reached: %2.").arg(address, reply.error);

    const QString said = errorIn(reply)["message"].toString(errorIn(reply).toString(reply.body.left(4096)));
    QStringList sentences{Tr::tr("%1 answers with status %2: “%3”")
                              .arg(address, QString::number(reply.status), excerpt(said.toStdString(), 300))};
    if (reply.ok())
        sentences << Tr::tr("That is not an answer of %1.").arg(endpoint.api->title);
    if (reply.status == 401 && endpoint.key.isEmpty())
        sentences << Tr::tr("No key was sent. Put one in %1.").arg(ownKeyVariable);
    if (reply.headers.contains("retry-after"))
        sentences << Tr::tr("Try again in %1 s.").arg(secondsBeforeRetry(reply, 0));
    return joinedSentences(sentences);
}

} // namespace

QUrl ModelEndpoint::url() const
{
    QUrl whole = QUrl(address.trimmed()).adjusted(QUrl::StripTrailingSlash);
    if (!isWebAddress(whole) || !whole.userInfo().isEmpty())
        throw Failure(Tr::tr("The endpoint must be an http or https address without a password, such as "
                             "http://localhost:8080."));
    const QString base = whole.path().size() > 1 ? whole.path() : "/v1";
    whole.setPath(base.endsWith(api->path) ? base : base + '/' + api->path);
    return whole;
}

QByteArray ModelEndpoint::keyFromEnvironment() const
{
    const bool isVendors = url().host() == QUrl(api->vendorAddress).host();
    return qgetenv(isVendors && qEnvironmentVariableIsEmpty(ownKeyVariable) ? api->vendorKeyVariable
                                                                            : ownKeyVariable)
        .trimmed();
}

ModelTurn ModelEndpoint::continueChat(Chat& chat, const std::vector<Tool>& tools,
                                      const Timeout& timeout) const
{
    constexpr int mostRetries = 2;
    constexpr double longestWait = 60;
    if (!key.isEmpty() && url().scheme() != "https" && !isOnThisMachine(url()))
        throw Failure(Tr::tr("The key would travel unencrypted, so nothing was sent. Use an https address."));
    HttpHeaders headers = chat.headers(key);
    headers["content-type"] = "application/json";
    const QByteArray body = QJsonDocument(chat.request(tools)).toJson(QJsonDocument::Compact);
    HttpClient client(timeout);
    for (int failures = 1;; ++failures) {
        HttpReply reply = client.send("POST", url(), headers, body);
        // Masks the key, which a server may echo. A short key is a placeholder such as "none", and could
        // match ordinary words.
        if (key.size() > 6)
            reply.body.replace(key, "***");
        if (auto turn = reply.ok() ? chat.take(QJsonDocument::fromJson(reply.body).object()) : std::nullopt)
            return std::move(*turn);
        const double wait = secondsBeforeRetry(reply, failures);
        if (failures > mostRetries || !isWorthRetrying(reply) || wait > longestWait)
            throw Failure(describeFailure(*this, reply));
        timeout.pause(qRound(std::max(wait, 0.0) * 1000));
    }
}

} // namespace skills
