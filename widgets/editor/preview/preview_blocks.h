#pragma once

#include <QStringList>

#include <vector>

namespace widgets {

/// A piece of rendered Markdown that can be laid out by itself.
struct PreviewBlock {
    QString html;
    int line = 1; // where it starts in the file
    int spaceAbove = 0;
    QStringList images; // the targets that the HTML calls image:0, image:1…
};

/// Renders `text` from `begin`. Tags and comments stay text. Long lists, tables and code come in several
/// blocks, so that no block is slow to lay out.
std::vector<PreviewBlock> renderBlocks(std::string_view text, std::size_t begin);

} // namespace widgets
