#pragma once

#include <QJsonObject>
#include <QThread>

#include <mutex>

namespace tests {

/// An HTTP server on loopback that gives its answers in turn. Once they have run out, it never answers.
class ScriptedServer {
public:
    struct Answer {
        QByteArray body;
        int status = 200;
        QByteArray headers; // each with its line end
    };
    struct Request {
        QByteArray head; // in lower case
        QJsonObject json;
    };

    explicit ScriptedServer(const QList<Answer>& answers);
    ~ScriptedServer();
    Q_DISABLE_COPY_MOVE(ScriptedServer)

    const QString& address() const { return address_; }
    QList<Request> requests() const;

private:
    QString address_;
    std::unique_ptr<QThread> thread_;
    mutable std::mutex mutex_;
    QList<Request> requests_;
};

/// A turn of Chat Completions that calls a tool, and one that only speaks. `input` is JSON.
ScriptedServer::Answer openAiCall(const QString& tool, const QString& input);
ScriptedServer::Answer openAiWords(const QByteArray& text);

} // namespace tests
