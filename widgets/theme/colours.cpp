#include "widgets/theme/colours.h"

#include <QGuiApplication>

namespace widgets {

const Colours& Colours::light()
{
    static const Colours colours{.pane = 0xffffff,
                                 .side = 0xf6f7f9,
                                 .line = 0xe3e6ea,
                                 .text = 0x1c2128,
                                 .dimText = 0x5f6978,
                                 .selection = 0xe6edfe,
                                 .accent = 0x3563e9,
                                 .accentText = 0x2c58db,
                                 .fullLoad = 0x12a594,
                                 .fullLoadText = 0x08756a,
                                 .onDemand = 0xb9c2cf,
                                 .error = 0xd1343c,
                                 .errorText = 0xc0262f,
                                 .warning = 0xb7791f,
                                 .warningText = 0x8d5b10,
                                 .warningWash = 0xfdf3d9,
                                 .goodText = 0x18743f};
    return colours;
}

const Colours& Colours::dark()
{
    static const Colours colours{.pane = 0x191c21,
                                 .side = 0x14161a,
                                 .line = 0x2b3038,
                                 .text = 0xe3e7ec,
                                 .dimText = 0x939dab,
                                 .selection = 0x232e4a,
                                 .accent = 0x7c9dff,
                                 .accentText = 0x7c9dff,
                                 .fullLoad = 0x35c5b3,
                                 .fullLoadText = 0x35c5b3,
                                 .onDemand = 0x4a5361,
                                 .error = 0xff7b81,
                                 .errorText = 0xff7b81,
                                 .warning = 0xe5b050,
                                 .warningText = 0xe5b050,
                                 .warningWash = 0x332a17,
                                 .goodText = 0x5ccb8a};
    return colours;
}

const Colours& Colours::current()
{
    return isDark(QGuiApplication::palette()) ? dark() : light();
}

QPalette Colours::palette() const
{
    QPalette result(text, pane, pane, line, line, text, text, pane, pane);
    result.setColor(QPalette::AlternateBase, side);
    result.setColor(QPalette::Midlight, line);
    result.setColor(QPalette::PlaceholderText, dimText);
    result.setColor(QPalette::Highlight, accent);
    result.setColor(QPalette::HighlightedText, pane);
    result.setColor(QPalette::Link, accentText);
    result.setColor(QPalette::ToolTipBase, side);
    result.setColor(QPalette::ToolTipText, text);
    QColor faded = dimText;
    faded.setAlpha(150);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        result.setColor(QPalette::Disabled, role, faded);
    return result;
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

} // namespace widgets
