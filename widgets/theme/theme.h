#pragma once

#include <QPalette>

namespace widgets {

enum class ThemeChoice { System, Light, Dark };

/// Dresses the application in the studio's style.
class Theme {
public:
    Theme();
    void choose(ThemeChoice choice) const;

private:
    bool systemIsDark_;
};

} // namespace widgets
