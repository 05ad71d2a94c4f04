#pragma once

#include <QFileSystemWatcher>
#include <QThread>
#include <QTimer>

namespace widgets {

/// Says, once for each burst, that something watched has changed. Thousands of watches are slow to set, so it
/// keeps them on a thread of its own.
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
    /// The watches are set. They are not whole if the system allows no more of them.
    void watched(bool isWhole);

private:
    QThread thread_;
    QFileSystemWatcher* watcher_ = new QFileSystemWatcher;
    QTimer debounceTimer_;
};

} // namespace widgets
