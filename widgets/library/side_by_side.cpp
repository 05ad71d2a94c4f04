#include "widgets/library/side_by_side.h"

#include "skills/base/credentials.h"
#include "skills/base/hidden_text.h"
#include "skills/base/tr.h"
#include "skills/files/changes/change_diff.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace widgets {

using namespace skills;

void showSideBySide(QWidget* parent, Workspace& workspace, const std::string& left, const std::string& right)
{
    if (!workspace.snapshot())
        return;
    const auto textOf = [&](const std::string& path) {
        return withHiddenTextShown(masked(toValidUtf8(workspace.snapshot()->tree().read(path).bytes)));
    };
    const std::vector<LinePair> pairs = alignLines(textOf(left), textOf(right));
    const auto differing = std::ranges::count_if(pairs, &LinePair::differs);

    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Side by side"));
    QBoxLayout* sides = row({}, 12);
    std::vector<QPlainTextEdit*> views;
    for (const auto& [path, side] : {std::pair(&left, &LinePair::before), {&right, &LinePair::after}}) {
        QPlainTextEdit* view = views.emplace_back(new QPlainTextEdit);
        view->setObjectName(path == &left ? "left" : "right");
        view->setReadOnly(true);
        view->setFont(fonts::code());
        view->setLineWrapMode(QPlainTextEdit::NoWrap);
        QTextCursor cursor(view->document());
        cursor.beginEditBlock();
        for (const LinePair& pair : pairs) {
            QTextBlockFormat format;
            if (pair.differs)
                format.setBackground(Colours::current().warningWash);
            if (&pair == pairs.data())
                cursor.setBlockFormat(format);
            else
                cursor.insertBlock(format);
            cursor.insertText((pair.differs ? "≠ " : "  ") + toQString(pair.*side));
        }
        cursor.endEditBlock();
        view->moveCursor(QTextCursor::Start);
        sides->addLayout(column({new Label(workspace.source().shortPath(*path), &Colours::dimText), view}, 4),
                         1);
    }
    for (const auto bar : {&QPlainTextEdit::verticalScrollBar, &QPlainTextEdit::horizontalScrollBar}) {
        QObject::connect((views[0]->*bar)(), &QScrollBar::valueChanged, (views[1]->*bar)(),
                         &QScrollBar::setValue);
        QObject::connect((views[1]->*bar)(), &QScrollBar::valueChanged, (views[0]->*bar)(),
                         &QScrollBar::setValue);
    }
    auto* heading =
        new Label(differing == 0 ? Tr::tr("The two are the same")
                                 : counted(differing, Tr::tr("1 line differs"), Tr::tr("%1 lines differ")));
    heading->setFont(fonts::large());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(column({heading, {sides, 1}, buttons}, 12, {20, 16, 20, 16}));
    dialog.resize(parent->window()->size() * 0.9);
    dialog.exec();
}

} // namespace widgets
