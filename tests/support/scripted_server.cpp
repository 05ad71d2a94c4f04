#include "tests/support/scripted_server.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace tests {
namespace {

ScriptedServer::Request readRequest(QTcpSocket& socket)
{
    QByteArray bytes;
    while (socket.waitForReadyRead()) {
        bytes += socket.readAll();
        const qsizetype end = bytes.indexOf("\r\n\r\n");
        const QString head = bytes.left(end).toLower();
        if (end > 0 &&
            bytes.size() >= end + 4 + head.section("content-length:", 1).section('\r', 0, 0).toInt())
            return {head.toUtf8(), QJsonDocument::fromJson(bytes.mid(end)).object()};
    }
    return {};
}

} // namespace

ScriptedServer::ScriptedServer(const QList<Answer>& answers)
{
    std::promise<int> port;
    std::future<int> listening = port.get_future();
    thread_.reset(QThread::create([this, answers, port = std::move(port)]() mutable {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port.set_value(server.serverPort());
        for (qsizetype next = 0; !QThread::currentThread()->isInterruptionRequested();) {
            if (!server.waitForNewConnection(10))
                continue;
            QTcpSocket* socket = server.nextPendingConnection();
            const Request request = readRequest(*socket);
            const std::scoped_lock lock(mutex_);
            requests_ << request;
            if (next == answers.size())
                continue;
            const Answer& answer = answers[next++];
            socket->write("HTTP/1.1 " + QByteArray::number(answer.status) + " X\r\nConnection: close\r\n" +
                          answer.headers + "Content-Length: " + QByteArray::number(answer.body.size()) +
                          "\r\n\r\n" + answer.body);
            socket->waitForBytesWritten();
        }
    }));
    thread_->start();
    address_ = "http://127.0.0.1:" + QString::number(listening.get());
}

ScriptedServer::~ScriptedServer()
{
    thread_->requestInterruption();
    thread_->wait();
}

QList<ScriptedServer::Request> ScriptedServer::requests() const
{
    const std::scoped_lock lock(mutex_);
    return requests_;
}

ScriptedServer::Answer openAiCall(const QString& tool, const QString& input)
{
    const QJsonObject call{{"id", "call-" + tool},
                           {"type", "function"},
                           {"function", QJsonObject{{"name", tool}, {"arguments", input}}}};
    return {
        R"({"usage": {"prompt_tokens": 100, "completion_tokens": 7}, "choices": [{"message": {"role": "assistant", "tool_calls": [)" +
        QJsonDocument(call).toJson() + "]}}]}"};
}

ScriptedServer::Answer openAiWords(const QByteArray& text)
{
    return {
        R"({"usage": {"prompt_tokens": 200, "completion_tokens": 3}, "choices": [{"message": {"content": ")" +
        text + R"("}}]})"};
}

} // namespace tests
