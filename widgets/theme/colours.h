#pragma once

#include <QPalette>

namespace widgets {

/// The studio's colours by meaning. Those that end in `Text` have a contrast of 4.5:1 on every background.
struct Colours {
    QColor pane;
    QColor side;
    QColor line;
    QColor text;
    QColor dimText;
    QColor selection;
    QColor accent; // also the index
    QColor accentText;
    QColor fullLoad;
    QColor fullLoadText;
    QColor onDemand;
    QColor error;
    QColor errorText;
    QColor warning;
    QColor warningText;
    QColor warningWash;
    QColor goodText;

    static const Colours& light();
    static const Colours& dark();
    /// Those of the application's present palette.
    static const Colours& current();

    QPalette palette() const;
};

/// One of the colours, to be looked up when it is painted, so that it follows the theme.
using ColourRole = QColor Colours::*;

bool isDark(const QPalette& palette);

} // namespace widgets
