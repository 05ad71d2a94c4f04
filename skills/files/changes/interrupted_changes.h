// Changes that a killed process has left half made.
#pragma once

#include <QStringList>

namespace skills {

/// A sentence about each interrupted change. It writes nothing.
QStringList describeInterruptedChanges();

struct Recovered {
    QStringList sentences;
    bool isComplete = true;
};

/// Finishes each interrupted change whose files are all still as its steps expect. Any other is abandoned,
/// with no file touched.
Recovered finishInterruptedChanges();

} // namespace skills
