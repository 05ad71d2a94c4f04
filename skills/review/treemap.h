#pragma once

#include <QRectF>

#include <span>
#include <vector>

namespace skills {

/// A box for each size, with an area in proportion to it and as square as may be. The sizes must be positive
/// and descending.
std::vector<QRectF> layOutTreemap(std::span<const double> sizes, QRectF area);

} // namespace skills
