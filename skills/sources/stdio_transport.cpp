#include "skills/base/interruption.h"
#include "skills/base/limits.h"
#include "skills/base/text.h"
#include "skills/base/tr.h"
#include "skills/remote/mcp_framing.h"
#include "skills/remote/mcp_protocol.h"
#include "skills/sources/mcp_transport.h"

#include <QDeadlineTimer>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace skills {
namespace {

class StdioTransport : public McpTransport {
public:
    StdioTransport(const QString& command, Timeout timeout) : timeout_(std::move(timeout))
    {
        const QStringList words = QProcess::splitCommand(command);
#ifdef Q_OS_UNIX
        // Gives the server its own process group, so that the children of a launcher such as npx can be ended
        // with it.
        server_.setChildProcessModifier([] { ::setpgid(0, 0); });
#endif
        server_.start(words.value(0), words.mid(1));
        if (!server_.waitForStarted())
            throw Failure(Tr::tr("“%1” cannot be started: %2.").arg(words.value(0), server_.errorString()));
        group_ = server_.processId();
    }

    // Shuts down in the specification's order: close its input, then SIGTERM, then SIGKILL.
    ~StdioTransport() override
    {
        constexpr int grace = 500;
        server_.closeWriteChannel();
        for (const bool isLastResort : {false, true}) {
            server_.waitForFinished(grace);
#ifdef Q_OS_UNIX
            ::kill(static_cast<pid_t>(-group_), isLastResort ? SIGKILL : SIGTERM);
#else
            if (isLastResort)
                server_.kill();
            else
                server_.terminate();
#endif
        }
        server_.waitForFinished(grace);
    }
    Q_DISABLE_COPY_MOVE(StdioTransport)

    QJsonObject exchange(const QJsonObject& message, const QString& /*version*/) override
    {
        server_.write(asLine(message));
        for (const QDeadlineTimer deadline = timeout_.deadline(); message.contains("id");) {
            timeout_.stopIfCancelled();
            server_.waitForReadyRead(Timeout::pollMilliseconds);
            errorTail_ = (errorTail_ + server_.readAllStandardError()).right(2000);
            if (const auto response = readResponse(message))
                return *response;
            if (server_.state() == QProcess::NotRunning)
                fail(Tr::tr("The server ended with code %1 before it answered.").arg(server_.exitCode()));
            if (deadline.hasExpired())
                fail(Tr::tr("The server gave no answer to %1 within %2 s.")
                         .arg(message["method"].toString())
                         .arg(timeout_.seconds));
        }
        return {};
    }

    QStringList remarks() const override
    {
        if (firstStrayLine_.isEmpty())
            return {};
        return {Tr::tr("The server printed text that is not MCP, which some clients refuse: “%1”")
                    .arg(firstStrayLine_)};
    }

private:
    std::optional<QJsonObject> readResponse(const QJsonObject& request)
    {
        std::optional<QJsonObject> response;
        for (const std::string& line : lines_.feed(server_.readAllStandardOutput().toStdString())) {
            const QJsonObject message = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
            requireAnswerFits(line.size());
            if (!message.contains("jsonrpc")) {
                if (firstStrayLine_.isEmpty())
                    firstStrayLine_ = excerpt(line, 100);
            } else if (isResponseTo(request, message)) {
                response = message;
            } else if (message.contains("id") && message.contains("method")) {
                answer(message);
            }
        }
        return response;
    }

    // We support no features for the server to use, but it may block until its request is answered.
    void answer(const QJsonObject& request)
    {
        QJsonObject response{{"jsonrpc", "2.0"}, {"id", request["id"]}};
        if (request["method"] == "ping")
            response["result"] = QJsonObject();
        else
            response["error"] = QJsonObject{{"code", MethodNotFound}, {"message", "Method not found"}};
        server_.write(asLine(response));
    }

    [[noreturn]] void fail(const QString& what) const
    {
        QStringList sentences = QStringList{what} + remarks();
        if (const QByteArray last = errorTail_.trimmed().split('\n').last(); !last.isEmpty())
            sentences << Tr::tr("Its last words were: “%1”").arg(excerpt(last.toStdString(), 300));
        throw Failure(joinedSentences(sentences));
    }

    DeferredInterruption untilServerHasEnded_;
    Timeout timeout_;
    QProcess server_;
    qint64 group_ = 0;
    LineFramer lines_{limits::answerBytes};
    QString firstStrayLine_; // the first output line that was not MCP
    QByteArray errorTail_;   // the end of its standard error
};

} // namespace

std::unique_ptr<McpTransport> startStdioServer(const QString& command, const Timeout& timeout)
{
    return std::make_unique<StdioTransport>(command, timeout);
}

} // namespace skills
