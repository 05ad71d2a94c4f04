#pragma once

#include "widgets/editor/preview/block_view.h"
#include "widgets/workspace/document.h"
#include "widgets/workspace/job_runner.h"

namespace widgets {

/// Renders a document in the background, and shows it.
class Preview : public BlockView {
public:
    /// Images are read only from within `skillFolder`. A document that is not Markdown shows nothing.
    void showDocument(const Document* document, const std::string& skillFolder);
    void followLine(int line);

private:
    std::string path_;
    int line_ = 1;
    ImagesByTarget knownImages_;
    JobRunner renderer_;
};

} // namespace widgets
