#include "skills/files/git/merge.h"
#include "tests/support/suite.h"

using namespace skills;

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void mergesByLine_data()
    {
        QTest::addColumn<QString>("mine");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        QTest::newRow("only theirs") << "a\nb\nc\nd\n"
                                     << "a\nB\nc\nd\n"
                                     << "a\nB\nc\nd\n";
        QTest::newRow("different lines") << "A\nb\nc\nd\n"
                                         << "a\nb\nc\nD\n"
                                         << "A\nb\nc\nD\n";
        QTest::newRow("same change") << "a\nB\nc\nd\n"
                                     << "a\nB\nc\nd\n"
                                     << "a\nB\nc\nd\n";
        QTest::newRow("removal and addition") << "b\nc\nd\n"
                                              << "a\nb\nc\nd\ne"
                                              << "b\nc\nd\ne";
        QTest::newRow("same line") << "a\nX\nc\nd\n"
                                   << "a\nY\nc\nd\n"
                                   << "conflict";
        QTest::newRow("edit of a removed line") << "a\nX\nc\nd\n"
                                                << "a\nc\nd\n"
                                                << "conflict";
    }

    void mergesByLine()
    {
        QFETCH(QString, mine);
        QFETCH(QString, theirs);
        const auto merged = mergeTexts("a\nb\nc\nd\n", mine.toStdString(), theirs.toStdString());
        QTEST(QString::fromStdString(merged.value_or("conflict")), "merged");
    }

    void keepsLineEndings()
    {
        COMPARE_TEXT(mergeTexts("a\r\nb\r\nc\r\n", "A\r\nb\r\nc\r\n", "a\r\nb\r\nC\r\n").value_or("conflict"),
                     "A\r\nb\r\nC\r\n");
    }
};

SUITE(MergeTest)
#include "merge_test.moc"
