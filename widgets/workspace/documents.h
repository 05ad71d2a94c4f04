#pragma once

#include "skills/files/changes/change_set.h"
#include "skills/files/tree/overlay_tree.h"
#include "widgets/workspace/document.h"

namespace widgets {

/// The open files. A file with edits stays open, whatever the window shows.
class Documents : public QObject {
    Q_OBJECT

public:
    Document& open(const std::string& path, Document::Kind kind);
    Document* find(const std::string& path) const;
    /// In the order in which they were opened.
    std::vector<Document*> all() const;
    std::vector<Document*> modified() const;
    /// The unsaved texts, to lay over the disk.
    skills::OverlayTree::Texts unsavedTexts() const;

    void close(Document& document);
    void checkDisk();
    /// Call this after applying changes: moved files stay open under their new paths, and removed ones close.
    void follow(const skills::ChangeSet& changes);

signals:
    void edited(widgets::Document* document);
    void stateChanged(widgets::Document* document);
    void moved(widgets::Document* document);
    void aboutToClose(widgets::Document* document);

private:
    std::vector<std::unique_ptr<Document>> documents_;
};

} // namespace widgets
