#pragma once

#include "skills/analysis/library_choice.h"
#include "skills/files/changes/change_set.h"
#include "skills/sources/fetched_source.h"

#include <QStringList>

class QMimeData;

namespace widgets {

/// What the user has opened.
struct LibrarySource {
    QStringList paths;        // absolute
    bool isInstalled = false; // the agents' own folders, for the project that is the one path

    /// Archives, clones and servers, which are read-only. An archive's own path is among `paths`.
    std::vector<std::shared_ptr<const skills::FetchedSource>> fetched;

    static LibrarySource ofPaths(const QStringList& paths);
    static LibrarySource installedFor(const QString& project);

    /// As installed if it is one project that has agents' folders.
    static LibrarySource asOpened(const QStringList& paths);

    /// Whether it can be shown both as installed and as a folder alone.
    bool isProject() const;
    bool isEmpty() const { return paths.isEmpty() && fetched.empty(); }
    /// The one that holds a path, if any.
    std::shared_ptr<const skills::FetchedSource> fetchedAt(std::string_view path) const;
    /// A sentence; empty for a file of the user's own.
    QString whyReadOnly(std::string_view path) const;
    /// Throws Failure.
    void requireWritable(const skills::ChangeSet& changes) const;
    QString title() const;
    /// The project that the library lies in: the folder above an agent's own, or else the first that is open.
    QString project() const;
    std::shared_ptr<const skills::Policy> policy() const;
    /// A path as short as it can be told within this library.
    QString shortPath(std::string_view path) const;
    /// A message with the paths in it made as short.
    QString shortened(QString message) const;
    skills::LibraryChoice choice() const;

    bool operator==(const LibrarySource&) const = default;
};

/// The local files and folders in a drag.
QStringList droppedFiles(const QMimeData& data);

} // namespace widgets
