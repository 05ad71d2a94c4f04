#pragma once

#include "widgets/workspace/workspace.h"

#include <QPointer>

namespace widgets {

/// The file that the user is looking at, and its skill. The Edit page's widgets observe this, not each other.
class CurrentFile : public QObject {
    Q_OBJECT

public:
    explicit CurrentFile(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    Document* document() const { return document_; }
    /// The skill's number in the workspace.
    std::optional<std::size_t> skill() const;
    const skills::SkillLocation* location() const;
    /// The skill's findings; none until the library is analysed.
    std::vector<skills::Finding> findings() const;
    /// Whether the snapshot was made from the text as it stands.
    bool isAnalysed() const;

    /// Also closes the unmodified files of other skills.
    void open(const std::string& path);
    /// Goes where a link in the file leads. Returns false if that is not in the library.
    bool follow(const QString& target);

signals:
    /// Another place is about to be shown, in this file or another.
    void aboutToJump();
    void switched();
    void edited();
    /// The current file has switched, or the library has new results.
    void resultsChanged();

private:
    Workspace& workspace_;
    QPointer<Document> document_;
};

} // namespace widgets
