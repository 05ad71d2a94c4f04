#include "widgets/editor/preview/preview.h"

#include "skills/base/unicode.h"
#include "skills/files/tree/paths.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "widgets/editor/preview/bundled_images.h"

namespace widgets {

using namespace skills;

void Preview::showDocument(const Document* document, const std::string& skillFolder)
{
    if (document == nullptr || !document->isMarkdown()) {
        renderer_.cancel();
        return setBlocks({}, {});
    }
    if (std::exchange(path_, document->path()) != document->path())
        knownImages_.clear();
    const auto render = [text = document->text(), path = path_, skillFolder,
                         images = knownImages_](const JobRunner::Outdated& outdated) {
        constexpr qsizetype mostImages = 40;
        const Frame frame = findFrame(*text);
        auto result = std::pair(renderBlocks(*text, frame.isClosed() || text->starts_with(byteOrderMark)
                                                        ? std::max(frame.bodyBegin, frame.lead.begin)
                                                        : 0),
                                images);
        for (const PreviewBlock& block : result.first) {
            for (const QString& target : block.images) {
                const auto local = localTarget(target.toStdString());
                if (local && !*outdated && !result.second.contains(target) &&
                    result.second.size() < mostImages)
                    result.second[target] =
                        readBundledImage(joinPath(parentOf(path), local->path), skillFolder);
            }
        }
        // Does not cache missing images, since their paths may still be being typed.
        result.second.removeIf([](const ImagesByTarget::iterator image) { return image->isNull(); });
        return result;
    };
    renderer_.run(render, [this](std::pair<std::vector<PreviewBlock>, ImagesByTarget> result) {
        knownImages_ = result.second;
        setBlocks(std::move(result.first), std::move(result.second));
        followLine(line_);
    });
}

void Preview::followLine(int line)
{
    line_ = line;
    if (isVisible() && !renderer_.isBusy())
        showLine(line);
}

} // namespace widgets
