#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/mcp/mcp_server.h"

#include <QCoreApplication>
#include <QFileSystemWatcher>
#include <QJsonDocument>
#include <QSocketNotifier>
#include <QTimer>

#include <unistd.h>

namespace cli {

using namespace skills;

namespace {

/// Carries one message a line over standard input and output, and reads the library again when the disk
/// changes.
class StdioServer : public QObject {
public:
    explicit StdioServer(const AnalysisRequest& request) : server_(request, send)
    {
        pause_.setSingleShot(true);
        pause_.setInterval(100);
        connect(&input_, &QSocketNotifier::activated, this, &StdioServer::read);
        connect(&pause_, &QTimer::timeout, this, [this] {
            server_.reload();
            watch();
        });
        for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
            connect(&watcher_, signal, this, [this] {
                if (!pause_.isActive())
                    pause_.start();
            });
        }
        watch();
    }

private:
    static void send(const QJsonObject& message)
    {
        const QByteArray line = QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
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

    void read()
    {
        std::array<char, 1 << 16> block{};
        const ssize_t size = ::read(STDIN_FILENO, block.data(), block.size());
        const std::vector<std::string_view> pieces =
            size > 0 ? split({block.data(), static_cast<std::size_t>(size)}, '\n')
                     : std::vector<std::string_view>(2);
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            // A message past the limit is cut short, and so answered as broken.
            line_.append(pieces[piece].substr(0, limits::mcpMessageBytes - line_.size()));
            if (piece + 1 == pieces.size())
                break;
            if (const std::string line = std::exchange(line_, {}); !trimmed(line).empty())
                server_.receive(QByteArray::fromStdString(line));
        }
        if (size <= 0)
            QCoreApplication::quit();
    }

    McpServer server_;
    QSocketNotifier input_{STDIN_FILENO, QSocketNotifier::Read};
    QFileSystemWatcher watcher_;
    QTimer pause_;
    std::string line_;
};

} // namespace

Run defineServe(CLI::App& command)
{
    const auto library = std::make_shared<LibraryOptions>();
    command.add_option("PATH", library->paths,
                       "A skill folder, a SKILL.md, or any folder above skills (default: .)");
    return [library] {
        int count = 0;
        const QCoreApplication application(count, nullptr);
        const StdioServer server(library->locate({}));
        QCoreApplication::exec();
        return Exit::Fine;
    };
}

} // namespace cli
