// Input far past what people write still gets the right answer. Most cases take minutes, or gigabytes, if
// anything in their way is quadratic.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace tests;

class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr const char* description =
        "Sums up release logs. Use when asked what changed in a release.";

    /// `pattern` again and again, with a running number in place of each @.
    static QByteArray numbered(const QByteArray& pattern, int count)
    {
        QByteArray text;
        for (int i = 0; i < count; ++i)
            text += QByteArray(pattern).replace('@', QByteArray::number(i));
        return text;
    }

    static QStringList messagesOf(const Outcome& outcome, const QString& rule)
    {
        QStringList messages;
        for (const QJsonObject& finding : outcome.rows("findings")) {
            if (finding["rule"] == rule)
                messages << finding["message"].toString();
        }
        return messages;
    }

private slots:
    void whatFollowsAHugeBodyIsStillRead_data()
    {
        QTest::addColumn<QByteArray>("filler");
        QTest::newRow("one line") << QByteArray("some words ").repeated(100'000);
        QTest::newRow("one word") << QByteArray(1 << 20, 'a');
        QTest::newRow("one letter") << 'a' + QByteArray("\u0301\u0316").repeated(250'000);
        QTest::newRow("brackets") << QByteArray(200'000, '[') + QByteArray(200'000, ']');
        QTest::newRow("backticks") << QByteArray("`a` ``b ").repeated(50'000);
        QTest::newRow("headings") << QByteArray("# a\n").repeated(50'000);
        QTest::newRow("table rows") << "a|b\n-|-\n" + QByteArray("a|b\n").repeated(50'000);
        QTest::newRow("links in one paragraph") << QByteArray("[a](#b)\n").repeated(60'000);
    }
    void whatFollowsAHugeBodyIsStillRead()
    {
        QFETCH(QByteArray, filler);
        const Sandbox box;
        box.write("log-notes/SKILL.md",
                  skillText("log-notes", description, {},
                            filler + "\n\nSee [it](references/gone.md), then call /log-notes again.\n"));

        const Outcome review = box.skillctlJson({"review"});
        QCOMPARE(review.column("findings", "rule"), (QStringList{"body-oversized", "link-missing"}));
        QCOMPARE(review.rows("findings").last()["line"].toInt(), filler.count('\n') + 8);
        QCOMPARE(box.skillctl({"rename", "log-notes", "log-digest"}).exitCode, 0);
        QVERIFY(box.read("log-digest/SKILL.md").endsWith("call /log-digest again.\n"));
    }

    void longDefinitionIsNotRepeatedWithoutEnd()
    {
        const Sandbox box;
        box.write("notes/SKILL.md", skillText("notes", description, {},
                                              "[a]: references/" + QByteArray(200'000, 'x') + ".md\n\n" +
                                                  QByteArray("[a] ").repeated(100'000)));
        QCOMPARE(messagesOf(box.skillctlJson({"check"}), "link-missing").size(), 1);
    }

    void findingsPastTheLimitAreAnnouncedAndStillFixed()
    {
        const Sandbox box;
        const auto prices = [](const QByteArray& price) {
            return skillText("notes", description, {}, "$ARGUMENTS\n" + price.repeated(2500));
        };
        box.write("notes/SKILL.md", prices("$2 a day\n"));

        const QStringList messages = messagesOf(box.skillctlJson({"check"}), "dollar-amount");
        QCOMPARE(messages.size(), 1001);
        QVERIFY(messages.first().startsWith("Only the first 1,000"));
        box.skillctl({"check", "--fix"});
        QVERIFY(box.read("notes/SKILL.md") == prices("\\$2 a day\n"));
    }

    void capabilitiesPastTheLimitStandOut()
    {
        const Sandbox box;
        box.write("notes/SKILL.md",
                  skillText("notes", description, "allowed-tools: " + numbered("T@ ", 9000) + "Bash\n"));
        const QJsonArray listed =
            box.skillctlJson({"review"}).rows("skills").first()["capabilities"].toArray();
        QCOMPARE(listed.size(), 2001);
        QVERIFY(!listed[1999]["stands_out"].toBool() && listed.last()["stands_out"].toBool());
    }

    void oneOfThousandsOfFilesIsSingledOut()
    {
        const Sandbox box;
        for (int i = 0; i <= 3000; ++i)
            box.write(QString("notes/references/part%1/f%1.md").arg(i), "Text.");
        box.write("notes/SKILL.md",
                  skillText("notes", description, {},
                            numbered("[a](references/part@/f@.md)\n\n", 2998) +
                                "Read all of part2998/ and [b](references/part2999/F2999.md).\n"));
        const Outcome outcome = box.skillctlJson({"check"});
        QCOMPARE(messagesOf(outcome, "link-case").size(), 1);
        QCOMPARE(messagesOf(outcome, "reference-unused").size(), 1);
        QVERIFY(messagesOf(outcome, "reference-unused").first().contains("f3000.md"));
    }

    void nestedAnchorsAreRefused()
    {
        const Sandbox box;
        box.write("notes/SKILL.md",
                  skillText("notes", description,
                            "k: " + numbered("&a@ [", 60) + QByteArray("a,").repeated(60'000) +
                                QByteArray(60, ']') + '\n'));
        QCOMPARE(box.skillctlJson({"check"}).column("findings", "rule"), QStringList{"yaml-limit"});
    }

    void globsFullOfStarsAndBracesMatch_data()
    {
        QTest::addColumn<QByteArray>("glob");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("matches");
        const QString name(200, 'a');
        QTest::newRow("stars") << QByteArray("*a").repeated(100) + 'b' << name + 'b' << true;
        QTest::newRow("stars, no match") << QByteArray("*a").repeated(100) + 'b' << name << false;
        QTest::newRow("folders, no match")
            << QByteArray("**/a/").repeated(50) + 'b' << QString("a/").repeated(100) + 'c' << false;
        QTest::newRow("braces") << QByteArray("{a,b}").repeated(200) << name << true;
        QTest::newRow("past the limit") << QByteArray("{*,b}").repeated(25'000) << name << false;
    }
    void globsFullOfStarsAndBracesMatch()
    {
        QFETCH(QByteArray, glob);
        QFETCH(QString, file);
        QFETCH(bool, matches);
        const Sandbox box;
        box.write("notes/SKILL.md", skillText("notes", description, "paths: \"" + glob + "\"\n"));
        const Outcome outcome = box.skillctlJson({"try", "--file", file});
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.rows("matches").size(), matches ? 1 : 0);
    }

    void lastOfThousandsOfClaimsOverlaps()
    {
        const Sandbox box;
        for (const QByteArray name : {"a", "b"}) {
            const QByteArray claims = '[' + numbered(name + "@.x, ", 6000) + "same.x]\n";
            box.write(name + "/SKILL.md", skillText(name, name, "triggers: " + claims + "paths: " + claims));
        }
        QCOMPARE(box.skillctlJson({"review"}).rows("overlaps").value(0)["kinds"].toArray(),
                 (QJsonArray{"triggers", "paths"}));
    }

    void folderThatIsTooDeepIsNamedByEveryCommand()
    {
        const Sandbox box;
        box.addSkill(QString("a/").repeated(70) + "notes");
        QVERIFY(box.skillctl({"check"}).out.contains("more than 64 folders deep"));
        for (const QString command : {"list", "cost", "index"})
            QVERIFY(box.skillctl({command}).err.contains("more than 64 folders deep"));
    }
};

SUITE(LimitsTest)
#include "limits_test.moc"
