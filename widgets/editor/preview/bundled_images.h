#pragma once

#include <QImage>

#include <string>

namespace widgets {

/// An image scaled down to a size that is enough for a pane. Null if `path` is no image, or leads out of
/// `folder`.
QImage readBundledImage(const std::string& path, const std::string& folder);

} // namespace widgets
