#pragma once

#include <QFont>
#include <QPalette>

namespace widgets {

enum class ThemeChoice { System, Light, Dark };

/// Dresses the application in the studio's style.
class Theme {
public:
    Theme();
    void choose(ThemeChoice choice) const;
    /// Of the system's size. Only widgets that are made afterwards follow it in everything.
    void scaleText(int percent) const;

private:
    bool systemIsDark_;
    QFont systemFont_;
};

} // namespace widgets
