// When the system fails, skillctl says so and loses nothing.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <unistd.h>

using namespace tests;

class FaultsTest : public QObject {
    Q_OBJECT

    /// Renaming `old` writes to it and then to `user`, which is too large for `ulimit -f 8`.
    static void addSkillAndItsUser(const Sandbox& box)
    {
        box.addSkill("old");
        box.write("user/SKILL.md",
                  skillText("user", "Uses it.", {}, "Call /old first.\n" + QByteArray(20000, 'x')));
    }

private slots:
    void fullDiskChangesNothing()
    {
        const Sandbox box;
        addSkillAndItsUser(box);
        const auto before = snapshotOf(box.path());
        for (const QString command : {"set user license MIT", "rename old new"}) {
            const Outcome outcome = box.shell("trap '' XFSZ; ulimit -f 8; skillctl " + command);
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY2(outcome.err.contains("Cannot write user/SKILL.md"), outcome.err);
            QVERIFY(box.skillctl({"list"}).err.isEmpty());
            QCOMPARE(snapshotOf(box.path()), before);
        }
    }

    void readOnlyFolderChangesNothing()
    {
        const Sandbox box;
        addSkillAndItsUser(box);
        // Root is bound by permissions once it has given up its capabilities.
        const QString asUser = geteuid() == 0 ? "setpriv --bounding-set=-all --inh-caps=-all " : "";
        if (box.shell(asUser + "true").exitCode != 0)
            QSKIP("Root may write anywhere.");
        const auto before = snapshotOf(box.path());
        const Outcome outcome =
            box.shell("chmod 555 user; " + asUser + "skillctl rename old new; chmod 755 user");
        QVERIFY2(outcome.err.contains("Cannot write user/SKILL.md: Permission denied"), outcome.err);
        QCOMPARE(snapshotOf(box.path()), before);
    }

    void outputThatCannotBeWrittenFailsButKeepsTheChange()
    {
        const Sandbox box;
        box.addSkill("notes");
        const Outcome outcome = box.shell("skillctl set notes license MIT >&-");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains("Cannot write the output"), outcome.err);
        QVERIFY(box.read("notes/SKILL.md").contains("license: MIT\n"));
    }

    void closedPipeEndsQuietly()
    {
        const Sandbox box;
        box.write("notes/SKILL.md",
                  skillText("notes", "Sums up.", {}, QByteArray("A line.\n").repeated(100000)));
        const Outcome outcome = box.shell("skillctl show notes --agent generic | head -n 1");
        QCOMPARE(outcome.out.count('\n'), 1);
        QVERIFY2(outcome.err.isEmpty() || outcome.err.contains("Broken pipe"), outcome.err);
    }

    void namesOutsideAsciiSurviveAnyLocale()
    {
        const Sandbox box;
        box.addSkill("café/notes");
        QCOMPARE(box.shell("LC_ALL=C skillctl set café/notes license 中文").out,
                 "Changed café/notes/SKILL.md.\n");
        QVERIFY(box.read("café/notes/SKILL.md").contains("license: 中文\n"));
    }

    void nameThatIsNotUtf8IsReadButNotWritten()
    {
        const Sandbox box;
        box.addSkill("notes");
        if (box.shell("mv notes \"$(printf 'caf\\351')\"").exitCode != 0)
            QSKIP("This file system takes only UTF-8.");
        QCOMPARE(box.skillctlJson({"list"}).column("skills", "path"), QStringList{"caf\ufffd/SKILL.md"});
        QVERIFY(box.shell("skillctl set caf* license MIT").err.contains("its name is not UTF-8"));
        QCOMPARE(box.shell("cat */SKILL.md").out,
                 skillText("notes", "Sums up logs. Use when asked what changed."));
    }

    void devicesLoopsAndPipesAreNamed()
    {
        const Sandbox box;
        box.link("device/SKILL.md", "/dev/zero");
        box.link("loop/SKILL.md", "SKILL.md");
        box.addSkill("log-notes");
        box.link("log-notes/itself", "itself");
        box.shell("mkdir log-notes/agents; mkfifo log-notes/agents/openai.yaml");
        const Outcome outcome = box.skillctlJson({"review"});
        QStringList unreadable;
        for (const QJsonObject& finding : outcome.rows("findings")) {
            if (finding["rule"] == "file-unreadable")
                unreadable << finding["path"].toString();
        }
        QCOMPARE(unreadable,
                 (QStringList{"device/SKILL.md", "log-notes/agents/openai.yaml", "loop/SKILL.md"}));
    }

    void vanishedWorkingFolderIsNoCleanLibrary()
    {
        const Outcome outcome = Sandbox().shell("mkdir gone; cd gone; rmdir ../gone; skillctl check");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains("no longer exists"), outcome.err);
    }

    void escapesNeverReachATerminal()
    {
        const Sandbox box;
        if (box.shell("script -qec 'test -t 1' /dev/null").exitCode != 0)
            QSKIP("util-linux's script is needed for a terminal.");
        const QByteArray raw = "\x1b[2J\a\u009b";
        const QByteArray spelt = "\\e[2J\\a\\x9b";
        box.addSkill("notes");
        box.commitAll();
        box.write(
            "notes/SKILL.md",
            skillText("notes", "\"Sums up logs " + spelt + '"',
                      QByteArray("license: \"@\"\nallowed-tools: \"@\"\ntriggers: [\"logs @\"]\n\"k@\": 1\n")
                          .replace('@', spelt),
                      QByteArray("# @\n$ARGUMENTS costs $2 a run @ !`@` [a](references/@.md)\n")
                          .replace('@', raw)));
        box.write("notes/scripts/" + raw + ".sh", raw);
        box.write("notes/evals/evals.json", "[{\"query\": \"\\u001b[2J\", \"should_trigger\": true}]");
        box.write(raw + "/SKILL.md", skillText('"' + spelt + '"', "Sums up logs."));
        box.write(".skill-studio.yaml", '"' + spelt + "\": 1\n");
        for (const QString command : {"list",
                                      "list --format json",
                                      "check",
                                      "check --diff",
                                      "check --format github",
                                      "check --format sarif",
                                      "cost",
                                      "cost --format csv",
                                      "fit --window 100",
                                      "index --agent pi",
                                      "show notes",
                                      "review",
                                      "review --base HEAD",
                                      "review --base HEAD --format markdown",
                                      "review --format html",
                                      "review --format csv",
                                      "try --request logs --evals",
                                      "tokens */SKILL.md",
                                      "set notes license MIT --diff",
                                      "rename notes other --diff",
                                      "pack notes",
                                      "install . --into ../copy",
                                      "show ?[[]*"}) {
            const QByteArray shown =
                box.shell("NO_COLOR=1 script -qec 'skillctl " + command + "' /dev/null").out;
            QVERIFY2(!shown.isEmpty() && !shown.contains("\x1b[2J") && !shown.contains('\a') &&
                         !shown.contains("\u009b"),
                     qPrintable(command));
        }
    }
};

SUITE(FaultsTest)
#include "faults_test.moc"
