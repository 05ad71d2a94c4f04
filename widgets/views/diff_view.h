#pragma once

#include "skills/files/changes/change_set.h"
#include "widgets/workspace/library_source.h"

#include <QPlainTextEdit>

namespace widgets {

/// A change set as a coloured patch.
class DiffView : public QPlainTextEdit {
    Q_OBJECT

public:
    DiffView();
    void showChanges(const skills::ChangeSet& changes, const LibrarySource& source,
                     const QString& preface = {});
};

} // namespace widgets
