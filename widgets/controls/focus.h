#pragma once

#include <QPointer>
#include <QWidget>

class QFocusFrame;

namespace widgets {

/// Moves the focus to the next or previous control as the layouts place them. Qt's own order is that in which
/// they were made, and the form makes its controls last. Returns whether there was one.
bool moveFocusByLayout(QWidget& holder, bool forward);

/// Holds a window's content and moves the focus so. It rings the lists and texts that have neither a frame
/// nor a cursor to show that Tab has come to them.
class FocusGuide : public QWidget {
public:
    FocusGuide();

protected:
    bool focusNextPrevChild(bool forward) override;

private:
    QPointer<QFocusFrame> ring_;
};

} // namespace widgets
