#pragma once

#include "widgets/workspace/workspace.h"

#include <QLockFile>
#include <QTimer>

namespace widgets {

/// Keeps the unsaved edits in a file of their own, for as long as this program runs.
class Recovery : public QObject {
public:
    struct Draft {
        std::string path;
        Document::Kind kind;
        std::string base; // the file as it was read
        std::string text;
    };

    /// The edits that one run of the program left behind.
    struct UnsavedEdits {
        LibrarySource source;
        std::vector<Draft> drafts;
    };

    explicit Recovery(Workspace& workspace);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Hands over what each killed run left. That is removed where `settle` returns true.
    void recoverEdits(const std::function<bool(const UnsavedEdits&)>& handle);

private:
    void store();

    Workspace& workspace_;
    QString file_;
    QLockFile lock_;
    QTimer storeTimer_;
    QThreadPool writer_;
};

} // namespace widgets
