// A bad file gets one finding, is never rewritten, and does not stop the rest.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

using namespace tests;

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        QByteArray aliases = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 12; ++i)
            aliases +=
                QString("a%1: &a%1 [" + QString("*a%2, ").repeated(9) + "]\n").arg(i).arg(i - 1).toUtf8();
        QTest::newRow("binary") << QByteArray("\x89PNG\r\n\0\0\0\x01", 10) << "file-encoding"
                                << "binary";
        QTest::newRow("UTF-16") << QByteArray("\xff\xfe-\0-\0-\0\n\0", 10) << "file-encoding"
                                << "UTF-16";
        QTest::newRow("Latin-1") << skillText("bad", "Caf\xe9 menus.") << "file-encoding"
                                 << "UTF-8";
        QTest::newRow("colour codes") << QByteArray("---\nname: bad\n\x1b[32mdescription: Sums up release "
                                                    "logs. Use when asked what changed.\x1b[0m\n---\nRead.\n")
                                      << "yaml-syntax"
                                      << "colour codes";
        QTest::newRow("huge") << skillText("bad", "Big.", {}, QByteArray(9 << 20, 'x')) << "file-unreadable"
                              << "too large";
        QTest::newRow("nesting") << skillText("bad", "Deep.", "k: " + QByteArray(50'000, '[') + '\n')
                                 << "yaml-limit"
                                 << "nest";
        QTest::newRow("aliases") << skillText("bad", "Wide.", aliases) << "yaml-limit"
                                 << "alias";
    }
    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, rule);
        QFETCH(QString, words);
        const Sandbox box;
        box.addSkill("good");
        box.write("bad/SKILL.md", bytes);

        const Outcome outcome = box.skillctlJson({"check", "--fix"});
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(outcome.column("findings", "rule"), QStringList{rule});
        QVERIFY2(outcome.column("findings", "message").first().contains(words), outcome.out);
        QCOMPARE(box.skillctl({"set", "bad", "description", "New."}).exitCode, 2);
        QVERIFY(box.read("bad/SKILL.md") == bytes);
        QVERIFY(box.skillctlJson({"cost"}).column("skills", "name").contains("good"));
    }

    void cardThatIsNotUtf8IsNamed()
    {
        const Sandbox box;
        box.addSkill("log-notes");
        box.write("log-notes/agents/openai.yaml", "interface:\n  display_name: Caf\xe9\n");
        QCOMPARE(box.skillctlJson({"check"}).column("findings", "rule"), QStringList{"file-encoding"});
    }

    void doesNotWaitOnAPipeOrFollowADeadLink()
    {
        const Sandbox box;
        box.link("dead/SKILL.md", "nowhere");
        box.write("pipe/note.txt", "");
        QCOMPARE(mkfifo(qPrintable(box.path("pipe/SKILL.md")), 0600), 0);
        QCOMPARE(box.skillctlJson({"check", "--agent", "gemini"}).column("findings", "rule"),
                 QStringList(2, "file-unreadable"));
    }

    void findsEachSkillOnce()
    {
        const Sandbox box;
        for (const QString folder : {"skills/a", "skills/a/inner", "node_modules/b", ".git/c"})
            box.addSkill(folder);
        box.write("skills/a/inner/notes.md", "Counted for the inner skill alone.");
        box.link("skills/loop", "..");
        box.link("again", "skills");
        const Outcome outcome = box.skillctlJson({"cost", "--agent", "generic"});
        QCOMPARE(outcome.column("skills", "path"),
                 (QStringList{"skills/a/SKILL.md", "skills/a/inner/SKILL.md"}));
        QCOMPARE(outcome.rows("skills").first()["on_demand"].toInt(), 0);
    }

    void keepsUsersTextAsText()
    {
        const Sandbox box;
        box.write("=sum/SKILL.md", skillText("\"x\\e[2J\\n::error::forged\"", "Sums up."));
        QVERIFY(!box.skillctl({"check"}).out.contains('\x1b'));
        QVERIFY(!box.skillctl({"check", "--format", "github"}).out.contains("\n::error::forged"));
        QVERIFY(box.skillctl({"cost", "--format", "csv"}).out.contains("\n'=sum/SKILL.md,'=sum,"));
    }

    void saysWhyItCouldNotRun()
    {
        const Sandbox box;
        for (const QStringList& arguments : {QStringList{"check", "absent"},
                                             {"cost", "--agent", "nobody"},
                                             {"show", "."},
                                             {"tokens", "absent"}}) {
            const Outcome outcome = box.skillctl(arguments);
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY(outcome.out.isEmpty() && !outcome.err.isEmpty());
        }
    }
};

SUITE(BadInputTest)
#include "bad_input_test.moc"
