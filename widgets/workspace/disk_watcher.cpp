#include "widgets/workspace/disk_watcher.h"

#include "widgets/workspace/background.h"

#include <QFileInfo>
#include <QSet>

namespace widgets {

DiskWatcher::DiskWatcher()
{
    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(150);
    connect(&debounceTimer_, &QTimer::timeout, this, &DiskWatcher::changed);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        // A running timer is not restarted, so that a file that keeps changing is still reported.
        connect(watcher_, signal, this, [this] {
            if (!debounceTimer_.isActive())
                debounceTimer_.start();
        });
    }
    watcher_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, watcher_, &QObject::deleteLater);
    thread_.start(QThread::LowPriority);
}

DiskWatcher::~DiskWatcher()
{
    thread_.requestInterruption();
    thread_.quit();
    thread_.wait();
}

void DiskWatcher::watch(const std::function<QStringList()>& paths)
{
    QMetaObject::invokeMethod(watcher_, [this, watcher = watcher_, paths] {
        const QStringList known = watcher->files() + watcher->directories();
        QSet<QString> unwanted(known.begin(), known.end());
        QStringList added;
        runGuarded([&] { added = paths(); });
        added.removeDuplicates();
        added.removeIf([&](const QString& path) { return unwanted.remove(path); });
        if (!unwanted.isEmpty())
            watcher->removePaths(unwanted.values());
        // Adds paths one at a time, so that quitting can interrupt the work.
        const auto isRefused = [&](const QString& path) {
            return watcher->thread()->isInterruptionRequested() ||
                   (!watcher->addPath(path) && QFileInfo(path).isReadable());
        };
        emit watched(std::ranges::none_of(added, isRefused));
    });
}

} // namespace widgets
