#pragma once

// Saving, with the questions that it may need. Each returns false if the user cancelled or a write failed.

#include "widgets/workspace/workspace.h"

class QWidget;

namespace widgets {

/// Asks first wherever that would overwrite a change made on disk.
bool saveDocuments(QWidget* parent, Workspace& workspace, const std::vector<Document*>& documents);

/// Asks whether to save or discard the edits in documents that are about to be closed.
bool settleEdits(QWidget* parent, Workspace& workspace, std::vector<Document*> documents);

} // namespace widgets
