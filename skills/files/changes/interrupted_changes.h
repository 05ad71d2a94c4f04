// Changes that a killed process has left half made.
#pragma once

#include <QStringList>

namespace skills {

/// A sentence about each. It writes nothing.
QStringList describeInterruptedChanges();

struct Recovered {
    QStringList sentences;
    bool isComplete = true;
};

/// Finishes each in which every step, done or not, still finds what it expects. Any other is given up, with
/// no file touched.
Recovered finishInterruptedChanges();

} // namespace skills
