#pragma once

#include "skills/base/timeout.h"

#include <QMap>
#include <QUrl>

#include <memory>

class QNetworkAccessManager;

namespace skills {

using HttpHeaders = QMap<QByteArray, QByteArray>; // with names in lower case

struct HttpReply {
    int status = 0; // 0 if no whole answer came
    HttpHeaders headers;
    QByteArray body;
    QString error; // why none came
    bool hasTimedOut = false;

    bool ok() const { return status / 100 == 2; }
};

/// Throws Failure if an answer of this size, of a model or an MCP server, is past the limit.
void requireAnswerFits(std::size_t bytes);

/// Makes one blocking request at a time. It follows no redirects, which could send an API key to another
/// host.
class HttpClient {
public:
    explicit HttpClient(Timeout timeout);
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Called with each new part of a body, which may be an endless stream. Returning true ends the request.
    using PartReader = std::function<bool(const HttpHeaders& headers, const QByteArray& part)>;

    /// Throws Failure if it is cancelled or the answer is past the limit.
    HttpReply send(const QByteArray& verb, const QUrl& url, const HttpHeaders& headers,
                   const QByteArray& body, const PartReader& hasEnough = {});

private:
    Timeout timeout_;
    std::unique_ptr<QNetworkAccessManager> network_;
};

bool isWebAddress(const QUrl& url);
bool isOnThisMachine(const QUrl& url);
/// The URL without its user, password and query, for messages.
QString shownAddress(const QUrl& url);

} // namespace skills
