#include "widgets/theme/theme.h"

#include "widgets/theme/colours.h"
#include "widgets/theme/studio_style.h"

#include <QApplication>
#include <QToolTip>

namespace widgets {

// Qt 6.4 reveals the system's colour scheme only through its initial palette.
Theme::Theme() : systemIsDark_(isDark(QApplication::palette())), systemFont_(QApplication::font())
{
    QApplication::setStyle(new StudioStyle);
}

void Theme::scaleText(int percent) const
{
    QFont font = systemFont_;
    if (percent != 100)
        font.setPointSizeF(QFontInfo(systemFont_).pointSizeF() * percent / 100);
    if (font != QApplication::font())
        QApplication::setFont(font);
}

void Theme::choose(ThemeChoice choice) const
{
    const bool wantsDark = choice == ThemeChoice::System ? systemIsDark_ : choice == ThemeChoice::Dark;
    const QPalette palette = (wantsDark ? Colours::dark() : Colours::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace widgets
