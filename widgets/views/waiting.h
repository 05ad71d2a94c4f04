#pragma once

#include "skills/base/timeout.h"

#include <QString>

class QWidget;

namespace widgets {

/// Runs `work` on another thread, and shows a dialog with Cancel if it takes a while. A Failure is shown to
/// the user. Cancelling returns at once, so `work` must own all that it touches. Returns whether it
/// completed.
bool waitFor(QWidget* parent, const QString& doing, const std::function<void(const skills::Timeout&)>& work);

/// Like `waitFor`, but constructs an object from `argument` and a Timeout. Null on failure or cancellation.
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
