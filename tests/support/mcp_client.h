#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tests {

/// Starts skillctl serve on a library, and speaks to it line by line.
class McpClient {
public:
    explicit McpClient(const QString& library)
    {
        server_.start(SKILLCTL_PATH, {"serve", library});
        call("initialize", {{"protocolVersion", "2025-06-18"}});
    }
    ~McpClient()
    {
        server_.closeWriteChannel();
        server_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(McpClient)

    QJsonValue next()
    {
        while (!server_.canReadLine() && server_.waitForReadyRead(10'000)) {
        }
        return QJsonDocument::fromJson(server_.readLine()).object();
    }
    QJsonValue send(const QByteArray& line)
    {
        server_.write(line + '\n');
        QJsonValue message = next();
        while (message["method"].isString())
            message = next();
        return message;
    }
    QJsonValue call(const QString& method, const QJsonObject& params = {})
    {
        return send(
            QJsonDocument(QJsonObject{{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", params}})
                .toJson(QJsonDocument::Compact));
    }
    QJsonValue tool(const QString& name, const QString& skill, const QString& path = {})
    {
        return call(
            "tools/call",
            {{"name", name}, {"arguments", QJsonObject{{"skill_name", skill}, {"path", path}}}})["result"];
    }

private:
    QProcess server_;
};

} // namespace tests
