#include "skills/remote/http.h"

#include "skills/document/failure.h"
#include "skills/document/interruption.h"
#include "skills/document/limits.h"
#include "skills/document/tr.h"

#include <QDeadlineTimer>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace skills {
namespace {

constexpr int glanceMilliseconds = 25;

} // namespace

void Patience::require() const
{
    stopIfInterrupted();
    if (!isWanted())
        throw Failure(Tr::tr("Cancelled."));
}

void Patience::pause(int milliseconds) const
{
    for (const QDeadlineTimer end(milliseconds); !end.hasExpired(); QThread::msleep(glanceMilliseconds))
        require();
}

HttpClient::HttpClient(Patience patience)
    : patience_(std::move(patience)), network_(std::make_unique<QNetworkAccessManager>())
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
    QTimer glance;
    QObject::connect(&glance, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(running.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(running.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    glance.start(glanceMilliseconds);

    HttpReply reply;
    const QDeadlineTimer deadline(patience_.seconds * qint64{1000});
    for (bool isOver = false; !isOver;) {
        loop.exec();
        patience_.require();
        for (const auto& [name, value] : running->rawHeaderPairs())
            reply.headers[name.toLower()] = value;
        const QByteArray part = running->isOpen() ? running->readAll() : QByteArray();
        if (static_cast<std::size_t>((reply.body += part).size()) > limits::answerBytes)
            throw Failure(Tr::tr("The answer is larger than %1 MiB.").arg(limits::answerBytes >> 20));
        isOver = (hasEnough && hasEnough(reply.headers, part)) || running->isFinished();
        if (!isOver && deadline.hasExpired())
            return {.error = Tr::tr("no answer came within %1 s").arg(patience_.seconds),
                    .hasTimedOut = true};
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
