#include "skills/remote/http.h"

#include "skills/base/failure.h"
#include "skills/base/limits.h"
#include "skills/base/tr.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace skills {

void requireAnswerFits(std::size_t bytes)
{
    if (bytes >= limits::answerBytes)
        throw Failure(Tr::tr("The answer is larger than %1 MiB.").arg(limits::answerBytes >> 20));
}

HttpClient::HttpClient(Timeout timeout)
    : timeout_(std::move(timeout)), network_(std::make_unique<QNetworkAccessManager>())
{
    network_->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

HttpClient::~HttpClient() = default;

HttpReply HttpClient::send(const QByteArray& verb, const QUrl& url, const HttpHeaders& headers,
                           const QByteArray& body, const PartReader& hasEnough)
{
    QNetworkRequest request(url);
    request.setRawHeader("user-agent", "skill-studio/" SKILL_STUDIO_VERSION);
    for (const auto& [name, value] : headers.asKeyValueRange())
        request.setRawHeader(name, value);
    network_->setProxy(isOnThisMachine(url) ? QNetworkProxy::NoProxy : QNetworkProxy::DefaultProxy);
    const std::unique_ptr<QNetworkReply> running(network_->sendCustomRequest(request, verb, body));

    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(running.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(running.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    poll.start(Timeout::pollMilliseconds);

    HttpReply reply;
    const QDeadlineTimer deadline = timeout_.deadline();
    for (bool isOver = false; !isOver;) {
        loop.exec();
        timeout_.stopIfCancelled();
        for (const auto& [name, value] : running->rawHeaderPairs())
            reply.headers[name.toLower()] = value;
        const QByteArray part = running->isOpen() ? running->readAll() : QByteArray();
        reply.body += part;
        requireAnswerFits(static_cast<std::size_t>(reply.body.size()));
        isOver = (hasEnough && hasEnough(reply.headers, part)) || running->isFinished();
        if (!isOver && deadline.hasExpired())
            return {.error = Tr::tr("no answer came within %1 s").arg(timeout_.seconds), .hasTimedOut = true};
    }
    reply.status = running->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.status == 0 || (reply.ok() && running->error() != QNetworkReply::NoError))
        return {.error = running->errorString()};
    return reply;
}

bool isWebAddress(const QUrl& url)
{
    return (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
}

bool isOnThisMachine(const QUrl& url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

QString shownAddress(const QUrl& url)
{
    return url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
}

} // namespace skills
