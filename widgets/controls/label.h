#pragma once

#include "widgets/theme/marks.h"

#include <QLabel>

#include <optional>

namespace widgets {

/// Plain text in one of the theme's colours, with an optional mark before it. Unless it wraps, it is elided
/// when space is short, and then shows its whole text as a tool tip.
class Label : public QLabel {
public:
    explicit Label(const QString& text = {}, ColourRole colour = &Colours::text, QWidget* parent = nullptr);

    /// Small and dim.
    static Label* caption(const QString& text = {});

    void setColour(ColourRole colour);
    void setMark(std::optional<Mark> mark, ColourRole colour = &Colours::dimText);
    void setSeverity(skills::Severity severity);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    ColourRole colour_;
    std::optional<Mark> mark_;
    ColourRole markColour_ = &Colours::dimText;
};

/// Escapes users' text for a tool tip, where Qt would otherwise read it as HTML.
QString plainToolTip(const QString& text);

} // namespace widgets
