#pragma once

#include "skills/base/timeout.h"

#include <QString>

class QWidget;

namespace widgets {

/// Does work on another thread and, once that takes a while, shows a dialog that can cancel it. A Failure is
/// told to the user. Cancelling returns at once, so `work` must own all that it touches. Returns whether it
/// came to its end.
bool waitFor(QWidget* parent, const QString& doing, const std::function<void(const skills::Timeout&)>& work);

/// The same for making an object, whose constructor takes `argument` and a Timeout. Null if none was made.
template <class Made, class Argument>
std::shared_ptr<const Made> waitToMake(QWidget* parent, const QString& doing, const Argument& argument)
{
    const auto made = std::make_shared<std::shared_ptr<const Made>>();
    const auto make = [made, argument](const skills::Timeout& timeout) {
        *made = std::make_shared<const Made>(argument, timeout);
    };
    return waitFor(parent, doing, make) ? *made : nullptr;
}

} // namespace widgets
