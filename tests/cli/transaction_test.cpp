// A change is made wholly or not at all, whatever signals, kills and other writers come between.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace tests;

class TransactionTest : public QObject {
    Q_OBJECT

    static constexpr int callers = 4;
    static inline const QString renames = "rename,renameat,renameat2";

    static void addLibrary(const Sandbox& box)
    {
        box.addSkill("skills/old");
        box.link(".claude/skills/old", "../../skills/old");
        for (int i = 0; i < callers; ++i)
            box.write(QString("skills/user-%1/SKILL.md").arg(i),
                      skillText("user", "Uses it.", {}, "Call /old.\n"));
    }

    static QByteArray allTextUnder(const QString& folder)
    {
        return QFileInfo::exists(folder) ? snapshotOf(folder).values().join() : QByteArray();
    }

private slots:
    void signalTakesTheChangeBack_data()
    {
        QTest::addColumn<QString>("signal");
        for (const char* signal : {"INT", "TERM", "HUP"})
            QTest::newRow(signal) << signal;
    }
    void signalTakesTheChangeBack()
    {
        SKIP_WITHOUT_STRACE();
        QFETCH(QString, signal);
        const Sandbox box;
        addLibrary(box);
        const auto before = snapshotOf(box.path());
        for (int step = 1; step <= callers + 2; ++step) {
            QVERIFY(box.skillctlUntil(signal, renames, step, "rename skills/old new").exitCode != 0);
            QCOMPARE(snapshotOf(box.path()), before);
            QCOMPARE(box.skillctl({"list"}).err, "");
        }
    }

    void signalLeavesNoTemporaryFolderOrChild()
    {
        Sandbox box;
        box.addSkill("a");
        QDir().mkpath(box.home("tmp"));
        box.setVariable("TMPDIR", box.home("tmp"));
        box.write("server.sh", "echo $$ > pid; kill $PPID; exec sleep 60\n");
        QCOMPARE(box.shell("skillctl cost a --mcp 'sh server.sh'; echo $?").out, "143\n");
        QVERIFY(box.shell("kill $(cat pid)").exitCode != 0);

        SKIP_WITHOUT_STRACE();
        box.skillctl({"pack", "a"});
        box.skillctlUntil("TERM", "fsync,fdatasync", 1, "install a.skill --into got");
        QVERIFY(!box.has("got") && QDir(box.home("tmp")).isEmpty());
    }

    void killLeavesNoStrayFileAndOnlyAWriterFinishes()
    {
        SKIP_WITHOUT_STRACE();
        const Sandbox whole;
        addLibrary(whole);
        const auto before = snapshotOf(whole.path());
        whole.skillctl({"rename", "skills/old", "new"});
        int finished = 0;
        for (const QString& call : {renames, QString("write"), QString("symlink,symlinkat")}) {
            for (int step = 1; step <= 2 * callers + 6; step += call == "write" ? 1 : 2) {
                const Sandbox box;
                addLibrary(box);
                box.skillctlUntil("KILL", call, step, "rename skills/old new");
                const auto killed = snapshotOf(box.path(".."));
                for (const QString& name : snapshotOf(box.path()).keys())
                    QVERIFY2(before.contains(name) || snapshotOf(whole.path()).contains(name),
                             qPrintable(name));
                const bool isAnnounced = box.skillctl({"list"}).err.contains("skillctl recover");
                box.skillctl({"rename", "skills/user-0", "other", "--diff"});
                QCOMPARE(snapshotOf(box.path("..")), killed);

                QCOMPARE(box.skillctl({"recover"}).out.contains("is now complete"), isAnnounced);
                finished += isAnnounced ? 1 : 0;
                const auto after = snapshotOf(box.path());
                QVERIFY(after == before || after == snapshotOf(whole.path()));
            }
        }
        QVERIFY(finished > 10);
    }

    void killedChangeDoesNotGoOnOverAReset()
    {
        SKIP_WITHOUT_STRACE();
        const Sandbox box;
        addLibrary(box);
        box.commitAll();
        box.skillctlUntil("KILL", renames, 3, "rename skills/old new");
        QVERIFY(!box.gitStatus().isEmpty());
        box.git({"reset", "--hard"});
        VERIFY_HOLDS(box.skillctl({"list"}).err, "cannot be finished");
        VERIFY_HOLDS(box.skillctl({"new", "x", "--in", box.home()}).err, "No file was touched");
        QCOMPARE(box.gitStatus(), "");
        QCOMPARE(box.skillctl({"list"}).err, "");
    }

    void killedInstallDoesNotTrashLaterWork()
    {
        SKIP_WITHOUT_STRACE();
        const Sandbox box;
        box.addSkill("source/a", "Theirs.");
        box.addSkill(".claude/skills/a", "Old.");
        box.skillctlUntil("KILL", renames, 1, "install source/a --force");
        box.addSkill(".claude/skills/a", "New work.");
        QCOMPARE(box.skillctl({"recover"}).exitCode, 1);
        QCOMPARE(box.read(".claude/skills/a/SKILL.md"), skillText("a", "New work."));
    }

    void journalOfVersion1IsFinished()
    {
        const Sandbox box;
        const QByteArray renamed = skillText("new", "Sums up.");
        box.write("old/SKILL.md", renamed);
        box.write("junk/a.md", "");
        const auto encoded = [](const QByteArray& bytes) { return QString(bytes.toBase64()); };
        const auto pathOf = [&](const char* name) { return encoded(box.path(name).toUtf8()); };
        const QJsonArray steps{QJsonObject{{"kind", 0},
                                           {"path", pathOf("old/SKILL.md")},
                                           {"before", encoded(skillText("old", "Sums up."))},
                                           {"after", encoded(renamed)}},
                               QJsonObject{{"kind", 1}, {"path", pathOf("old")}, {"other", pathOf("new")}},
                               QJsonObject{{"kind", 7}, {"path", pathOf("junk")}}};
        box.write(
            box.home(".local/share/skill-studio/journals/1.journal"),
            QJsonDocument(QJsonObject{{"version", 1}, {"steps", steps}}).toJson(QJsonDocument::Compact) +
                "\n.");
        VERIFY_HOLDS(box.skillctl({"recover"}).out, "is now complete");
        QCOMPARE(snapshotOf(box.path()).keys(), (QStringList{"/new", "/new/SKILL.md"}));
    }

    void concurrentWritersAllLand()
    {
        const Sandbox box;
        box.addSkill("a");
        box.shell("for n in 1 2 3 4 5 6 7 8 9 10 11 12; do skillctl set a metadata.key$n x & done; wait");
        QCOMPARE(box.read("a/SKILL.md").count(": x\n"), 12);
    }

    void originIsPartOfTheInstall()
    {
        const Sandbox box;
        box.addSkill("source/a");
        // Enough output to overflow its buffer, so that the broken pipe is met before the end.
        for (int i = 0; i < 300; ++i)
            box.write(QString("source/a/references/a-page-with-a-long-name-%1.md").arg(i), "Text\n");
        box.shell("skillctl install source/a --into own >&-; (sleep 0.1; skillctl install source/a --into "
                  "piped) | true");
        QCOMPARE(box.skillctl({"update", "own", "piped"}).out.count("is up to date"), 2);
    }

    /// Each line that the user writes is unique. Only the user's own reset may make one vanish.
    void noInterleavingLosesALineOfTheUsers()
    {
        SKIP_WITHOUT_STRACE();
        QRandomGenerator random(20);
        const auto anyOf = [&](const QStringList& items) { return items[random.bounded(items.size())]; };
        int interrupted = 0;
        for (int round = 0; round < 6; ++round) {
            const Sandbox box;
            addLibrary(box);
            box.addSkill(box.home("source/kit"));
            box.write(box.home("source/kit/notes.md"), "Notes.\n");
            box.skillctl({"install", box.home("source/kit")});
            box.commitAll();
            QByteArrayList written;
            for (int step = 0; step < 30; ++step) {
                const QString skill = box.has("skills/old/SKILL.md") ? "old" : "new";
                const QString command =
                    anyOf({"rename skills/" + skill + (skill == "old" ? " new" : " old"),
                           "install --force " + box.home("source/kit"), "update --force .claude/skills",
                           QString("set skills/user-1 metadata.k%1 v").arg(step)});
                const int action = random.bounded(10);
                if (action < 4) {
                    const QString file =
                        anyOf(snapshotOf(box.path()).keys().filter(QRegularExpression("\\.md$"))).mid(1);
                    written << QString("Line %1.\n").arg(step).toUtf8();
                    box.write(file, box.read(file) + written.last());
                    box.write(box.home("source/kit/notes.md"), QByteArray::number(step));
                } else if (action < 7) {
                    const QString call = anyOf({renames, "write"});
                    box.skillctlUntil(anyOf({"KILL", "KILL", "INT"}), call, 1 + random.bounded(5), command);
                    interrupted += box.skillctl({"list"}).err.contains("was interrupted") ? 1 : 0;
                } else if (action < 9) {
                    box.shell("skillctl " + command);
                } else {
                    box.git({"reset", "--hard"});
                    const QByteArray left = allTextUnder(box.path());
                    written.removeIf([&](const QByteArray& line) { return !left.contains(line); });
                }
                const QByteArray kept =
                    allTextUnder(box.path()) + allTextUnder(box.home(".local/share/Trash"));
                for (const QByteArray& line : written)
                    QVERIFY2(kept.contains(line),
                             qPrintable(QString("round %1, step %2: %3").arg(round).arg(step).arg(command)));
                // Only a command that the user gives after writing a line may move it to the trash.
                if (action < 4) {
                    box.skillctl({random.bounded(2) == 0 ? "recover" : "list"});
                    QVERIFY(allTextUnder(box.path()).contains(written.last()));
                }
            }
        }
        QVERIFY(interrupted > 10);
    }
};

SUITE(TransactionTest)
#include "transaction_test.moc"
