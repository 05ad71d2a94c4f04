#pragma once

#include "widgets/workspace/workspace.h"

#include <QAction>
#include <QPointer>

namespace widgets {

struct PaletteEntry {
    QString title;
    QString detail;
    Place place;
    QPointer<QAction> action;
};

/// The actions of a menu and its submenus.
std::vector<PaletteEntry> commandsIn(const QWidget& menu, const QString& above = {});

/// Keeps the first few entries that contain every typed word. Those that start with the typed text rank
/// first.
class PaletteMatches {
public:
    explicit PaletteMatches(const QString& typed);

    /// `make` is called only if the entry is kept.
    template <class Make>
    void offer(const QString& title, const QString& detail, Make make)
    {
        if (std::vector<PaletteEntry>* list = listFor(title, detail))
            list->push_back(make());
    }
    std::vector<PaletteEntry> best() const;

private:
    std::vector<PaletteEntry>* listFor(const QString& title, const QString& detail);

    QString typed_;
    QStringList words_;
    std::vector<PaletteEntry> prefixMatches_;
    std::vector<PaletteEntry> otherMatches_;
};

/// A library's bundled files and headings. There can be a million, so it is made and searched off the GUI
/// thread.
class LibraryPlaces {
public:
    LibraryPlaces(const Snapshot& snapshot, const LibrarySource& source, const std::atomic<bool>& outdated);

    std::vector<PaletteEntry> matching(const QString& typed) const;

private:
    struct File {
        std::string path;
        QString name; // empty for a main file
        QString skill;
        QString shortPath;
        std::vector<std::pair<QString, int>> headings; // each with its line
    };

    std::vector<File> files_;
};

} // namespace widgets
