#pragma once

// The three text sizes, and the face for code. All follow the application's font.

#include <QApplication>
#include <QFontDatabase>

namespace widgets::fonts {

inline QFont scaled(qreal factor, QFont::Weight weight = QFont::Normal)
{
    QFont font = QApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

inline QFont small()
{
    return scaled(0.88);
}

inline QFont strong()
{
    return scaled(1, QFont::DemiBold);
}

inline QFont large()
{
    return scaled(1.5, QFont::DemiBold);
}

inline QFont code()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(scaled(0.96).pointSizeF());
    // Letter spacing turns off ligatures, which would hide the characters that the model is really sent.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.02);
    return font;
}

} // namespace widgets::fonts
