#pragma once

#include "widgets/workspace/workspace.h"

#include <QLockFile>
#include <QTimer>

namespace widgets {

/// Backs up the unsaved edits in a file while the program runs, so that they survive a crash.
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

    /// Calls `handle` with the edits of each run that was killed, and deletes that backup if it returns true.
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
