// Seeded properties of the editor's text: whatever it is given, it gives back.

#include "tests/support/suite.h"
#include "widgets/controls/exact_text.h"

#include <QRandomGenerator>

class ExactTextTest : public QObject {
    Q_OBJECT

private slots:
    void splicesAndUndoKeepEveryByte()
    {
        const std::array pieces{"a",      "word ",  "\n",     "\r\n", "\r", "\t",    "\u00a0",
                                "\u2028", "\u2029", "\ufeff", "中",   "😀",  "\ufdd0"};
        QRandomGenerator random(11);
        const auto someText = [&] {
            std::string text;
            for (int count = random.bounded(8); count > 0; --count)
                text += pieces.at(random.bounded(static_cast<quint32>(pieces.size())));
            return text;
        };
        for (int round = 0; round < 3000; ++round) {
            const std::string head = someText();
            const std::string tail = someText();
            const std::string before = someText().insert(0, head).append(tail);
            const std::string after = someText().insert(0, head).append(tail);
            widgets::ExactText text(before);
            COMPARE_TEXT(text.bytes(), before);
            text.splice(before, after, false);
            COMPARE_TEXT(text.bytes(), after);
            text.undo();
            COMPARE_TEXT(text.bytes(), before);
        }
    }
};

SUITE(ExactTextTest)
#include "exact_text_test.moc"
