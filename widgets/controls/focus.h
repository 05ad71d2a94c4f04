#pragma once

#include <QPointer>
#include <QWidget>

class QFocusFrame;

namespace widgets {

/// Moves the focus to the next or previous control in layout order. Qt's own order is that of creation, which
/// would put the form's controls last. Returns whether there was such a control.
bool moveFocusByLayout(QWidget& holder, bool forward);

/// Wraps a window's content and moves the focus in layout order. It draws a focus ring around lists and texts
/// that have no frame or cursor to show their focus.
class FocusGuide : public QWidget {
public:
    FocusGuide();

protected:
    bool focusNextPrevChild(bool forward) override;

private:
    QPointer<QFocusFrame> ring_;
};

} // namespace widgets
