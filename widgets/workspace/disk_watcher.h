#pragma once

#include <QFileSystemWatcher>
#include <QThread>
#include <QTimer>

namespace widgets {

/// Signals once per burst of changes to the watched paths. It runs on its own thread, since setting thousands
/// of watches is slow.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();
    ~DiskWatcher() override;
    Q_DISABLE_COPY_MOVE(DiskWatcher)

    /// Replaces the watches. Call it after each change: a file that was replaced has lost its watch.
    void watch(const std::function<QStringList()>& paths);

signals:
    void changed();
    /// The watches are set. `isWhole` is false if the system's limit on watches was reached.
    void watched(bool isWhole);

private:
    QThread thread_;
    QFileSystemWatcher* watcher_ = new QFileSystemWatcher;
    QTimer debounceTimer_;
};

} // namespace widgets
