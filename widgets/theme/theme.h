#pragma once

#include <QFont>
#include <QPalette>

namespace widgets {

enum class ThemeChoice { System, Light, Dark };

/// Applies the studio's style to the application.
class Theme {
public:
    Theme();
    void choose(ThemeChoice choice) const;
    /// `percent` is relative to the system's size. It takes full effect only on widgets created afterwards.
    void scaleText(int percent) const;

private:
    bool systemIsDark_;
    QFont systemFont_;
};

} // namespace widgets
