#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/remote/mcp_framing.h"
#include "skills/remote/mcp_protocol.h"
#include "skills/serving/mcp_server.h"

#include <QCoreApplication>
#include <QFileSystemWatcher>
#include <QThread>
#include <QTimer>

namespace cli {

using namespace skills;

namespace {

/// Exchanges one message per line over standard input and output, and reloads the library when files change.
class StdioServer : public QObject {
public:
    StdioServer(const AnalysisRequest& request, const ShippingOptions& shipping)
        : server_(request, shipping, send)
    {
        printErrors(server_.library().omissions().join('\n'));
        debounceTimer_.setSingleShot(true);
        debounceTimer_.setInterval(100);

        connect(&debounceTimer_, &QTimer::timeout, this, [this] {
            server_.reload();
            watch();
        });
        for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
            connect(&watcher_, signal, this, [this] {
                if (!debounceTimer_.isActive())
                    debounceTimer_.start();
            });
        }
        watch();
        input_->start();
    }

    ~StdioServer() override { input_->wait(); }
    Q_DISABLE_COPY_MOVE(StdioServer)

private:
    static void send(const QJsonObject& message)
    {
        const QByteArray line = asLine(message);
        std::fwrite(line.data(), 1, static_cast<std::size_t>(line.size()), stdout);
        std::fflush(stdout);
    }

    void watch()
    {
        const QStringList known = watcher_.files() + watcher_.directories();
        const QSet<QString> watched(known.begin(), known.end());
        QStringList paths = server_.library().report().pathsToWatch();
        paths.removeIf([&](const QString& path) { return watched.contains(path); });
        if (const QStringList refused = paths.isEmpty() ? paths : watcher_.addPaths(paths);
            !refused.isEmpty())
            printError(Tr::tr("Changes to %1 cannot be followed.").arg(refused.first()).toStdString());
    }

    // On a thread of its own, since not every system can wait for standard input in an event loop.
    void read()
    {
        LineFramer framer(limits::mcpMessageBytes);
        for (int next = 0; next != EOF;) {
            next = std::getchar();
            const char byte = next == EOF ? '\n' : static_cast<char>(next);
            for (const std::string& line : framer.feed({&byte, 1})) {
                if (!trimmed(line).empty())
                    QMetaObject::invokeMethod(
                        this, [&] { server_.receive(QByteArray::fromStdString(line)); },
                        Qt::BlockingQueuedConnection);
            }
        }
        QMetaObject::invokeMethod(this, QCoreApplication::quit, Qt::QueuedConnection);
    }

    McpServer server_;
    std::unique_ptr<QThread> input_{QThread::create(&StdioServer::read, this)};
    QFileSystemWatcher watcher_;
    QTimer debounceTimer_;
};

} // namespace

Run defineServe(CLI::App& command)
{
    const auto library = std::make_shared<LibraryOptions>();
    command.add_option("PATH", library->paths,
                       "A skill folder, a SKILL.md, or any folder above skills (default: .)");
    const auto shipping = std::make_shared<ShippingOptions>();
    declareInclude(command, shipping->included);
    return [library, shipping] {
        needApplication();
        library->verify(DiskTree());
        const StdioServer server(library->locate({}), *shipping);
        QCoreApplication::exec();
        return Exit::Fine;
    };
}

} // namespace cli
