#include "widgets/theme/theme.h"

#include "widgets/theme/colours.h"
#include "widgets/theme/studio_style.h"

#include <QApplication>
#include <QToolTip>

namespace widgets {

// Qt 6.4 tells the system's scheme only through the palette that it starts with.
Theme::Theme() : systemIsDark_(isDark(QApplication::palette()))
{
    QApplication::setStyle(new StudioStyle);
}

void Theme::choose(ThemeChoice choice) const
{
    const bool wantsDark = choice == ThemeChoice::System ? systemIsDark_ : choice == ThemeChoice::Dark;
    const QPalette palette = (wantsDark ? Colours::dark() : Colours::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace widgets
