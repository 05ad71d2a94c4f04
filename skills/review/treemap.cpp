#include "skills/review/treemap.h"

#include <algorithm>
#include <numeric>

namespace skills {

// The squarified algorithm: boxes are added to a strip along the shorter side while that improves the strip's
// worst aspect ratio.
std::vector<QRectF> layOutTreemap(std::span<const double> sizes, QRectF area)
{
    const double scale = area.width() * area.height() / std::accumulate(sizes.begin(), sizes.end(), 0.0);
    std::vector<QRectF> boxes;
    while (!sizes.empty()) {
        const bool isWide = area.width() > area.height();
        const double side = std::max(1e-6, std::min(area.width(), area.height()));
        const auto worstShape = [&](double sum, double smallest) {
            const double squared = sum * sum * scale / (side * side);
            return std::max(sizes.front() / squared, squared / smallest);
        };
        std::size_t count = 1;
        double sum = sizes.front();
        for (; count < sizes.size() &&
               worstShape(sum + sizes[count], sizes[count]) <= worstShape(sum, sizes[count - 1]);
             ++count)
            sum += sizes[count];
        const double thickness = sum * scale / side;
        double along = 0;
        for (const double size : sizes.first(count)) {
            const double length = side * size / sum;
            boxes.push_back(isWide ? QRectF(area.left(), area.top() + along, thickness, length)
                                   : QRectF(area.left() + along, area.top(), length, thickness));
            along += length;
        }
        area.adjust(isWide ? thickness : 0, isWide ? 0 : thickness, 0, 0);
        sizes = sizes.subspan(count);
    }
    return boxes;
}

} // namespace skills
