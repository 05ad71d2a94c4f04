#pragma once

#include "skills/files/is_wanted.h"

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

/// How long to wait for another program, and whether anyone still does.
struct Patience {
    int seconds = 60;
    IsWanted isWanted = alwaysWanted;

    /// Throws Failure once the user has cancelled.
    void require() const;
    void pause(int milliseconds) const;
};

/// Makes one request at a time, and waits for it. It follows no redirect, which would take a key along.
class HttpClient {
public:
    explicit HttpClient(Patience patience);
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Gets each new part of a body that may be a stream without end. True ends the request.
    using PartReader = std::function<bool(const HttpHeaders& headers, const QByteArray& part)>;

    /// Throws Failure if it is cancelled or the answer is past the limit.
    HttpReply send(const QByteArray& verb, const QUrl& url, const HttpHeaders& headers,
                   const QByteArray& body, const PartReader& hasEnough = {});

private:
    Patience patience_;
    std::unique_ptr<QNetworkAccessManager> network_;
};

bool isWebAddress(const QUrl& url);
bool isOnThisMachine(const QUrl& url);
/// Less any user, password and query, for messages.
QString shownAddress(const QUrl& url);

} // namespace skills
