#include "widgets/editor/preview/bundled_images.h"

#include "skills/files/tree/disk_tree.h"
#include "skills/files/tree/paths.h"

#include <QBuffer>
#include <QImageReader>

namespace widgets {

QImage readBundledImage(const std::string& path, const std::string& folder)
{
    const skills::DiskTree disk;
    if (!skills::isWithin(disk.realPath(path), disk.realPath(folder)))
        return {};
    QByteArray bytes = QByteArray::fromStdString(disk.read(path).bytes);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    constexpr QSize largest(1200, 1200);
    if (const QSize size = reader.size(); size.boundedTo(largest) != size)
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio));
    return reader.read();
}

} // namespace widgets
