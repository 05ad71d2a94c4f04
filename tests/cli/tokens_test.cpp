#include "tests/support/reference_data.h"
#include "tests/support/suite.h"

using namespace tests;

class TokensTest : public QObject {
    Q_OBJECT

private slots:
    void countsStandardInput()
    {
        const Sandbox box;
        const Outcome outcome =
            box.skillctl({"tokens", "-", "--tokenizer", "o200k", "--format", "json"}, "hello world");
        QCOMPARE(outcome.rows("files").value(0)["tokens"].toInt(), 2);
    }

    void carriageReturnBehindAWideCharacterIsFreeForClaude()
    {
        const Sandbox box;
        for (const QString tokenizer : {"claude-5", "claude-3"}) {
            const auto count = [&](const QByteArray& text) {
                return box.skillctl({"tokens", "-", "--tokenizer", tokenizer, "--format", "json"}, text)
                    .json()["total"]
                    .toInt();
            };
            QVERIFY(count("检查事件。\ncafé\nDone") > 0);
            QCOMPARE(count("检查事件。\r\ncafé\r\nDone"), count("检查事件。\ncafé\nDone"));
        }
    }

    void refusesAMissingFile()
    {
        const Outcome outcome = Sandbox().skillctl({"tokens", "absent.md"});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.err.contains("absent.md"));
    }

    void agreesWithTheRecordedCounts_data()
    {
        QTest::addColumn<int>("column");
        QTest::newRow("o200k") << 1;
        QTest::newRow("claude-3") << 2;
        QTest::newRow("claude-5") << 3;
    }
    void agreesWithTheRecordedCounts()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(int, column);
        QStringList arguments{"tokens", "--tokenizer", QTest::currentDataTag()};
        QMap<QString, int> recorded;
        for (const QByteArray& line :
             readFile(referencePath("tokens/library-counts.tsv")).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = line.split('\t');
            recorded[referencePath("libraries/" + cells[0])] = cells[column].toInt();
        }
        const QList<QJsonObject> counted = Sandbox().skillctlJson(arguments + recorded.keys()).rows("files");
        QCOMPARE(counted.size(), recorded.size());
        for (const QJsonObject& file : counted) {
            const int expected = recorded[file["path"].toString()];
            const int allowed = column == 1 ? 0 : std::max(2, expected / 1000);
            QVERIFY2(std::abs(file["tokens"].toInt() - expected) <= allowed,
                     qPrintable(file["path"].toString()));
        }
    }
};

SUITE(TokensTest)
#include "tokens_test.moc"
