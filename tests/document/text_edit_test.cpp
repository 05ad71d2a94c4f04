#include "skills/base/text_edit.h"
#include "tests/support/suite.h"

using namespace skills;

class TextEditTest : public QObject {
    Q_OBJECT

private slots:
    void spansReferToTheOriginalText()
    {
        COMPARE_TEXT(applyEdits("abcdef", {}), "abcdef");
        COMPARE_TEXT(applyEdits("abcdef", {{{4, 6}, ""}, {{0, 1}, "XYZ"}}), "XYZbcd");
        COMPARE_TEXT(applyEdits("abcd", {{{0, 2}, "X"}, {{2, 4}, "Y"}}), "XY");
    }

    void insertionsKeepTheirOrderBeforeAReplacement()
    {
        COMPARE_TEXT(applyEdits("abc", {{{1, 2}, "X"}, {{1, 1}, "1"}, {{1, 1}, "2"}}), "a12Xc");
    }

    void overlappingEditIsLeftOut()
    {
        COMPARE_TEXT(applyEdits("abcdef", {{{2, 5}, "Y"}, {{1, 3}, "X"}}), "aXdef");
        COMPARE_TEXT(applyEdits("abcdef", {{{1, 2}, "narrow"}, {{1, 4}, "wide"}}), "awideef");
    }

    void findsTheSmallestEdit()
    {
        QCOMPARE(editBetween("a cat sat", "a dog sat"), (TextEdit{{2, 5}, "dog"}));
        QCOMPARE(editBetween("ac", "abc"), (TextEdit{{1, 1}, "b"}));
        QCOMPARE(editBetween("abc", ""), (TextEdit{{0, 3}, ""}));
        const TextEdit none = editBetween("same", "same");
        QVERIFY(none.span.empty() && none.text.empty());
    }

    void neverSplitsACharacterOrCrlf()
    {
        // In UTF-8, é shares its first byte with è, and its last byte with ©.
        QCOMPARE(editBetween("aéb", "aèb"), (TextEdit{{1, 3}, "è"}));
        QCOMPARE(editBetween("aéb", "a©b"), (TextEdit{{1, 3}, "©"}));
        QCOMPARE(editBetween("a\r\nb", "a\nb"), (TextEdit{{1, 3}, "\n"}));
    }
};

SUITE(TextEditTest)
#include "text_edit_test.moc"
