// Faults with which other skill tools have hurt their users.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

using namespace tests;

class PitfallsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray description = "Sums up logs. Use when asked what changed.";

    static QJsonObject onlyFinding(const Sandbox& box)
    {
        QList<QJsonObject> findings = box.skillctlJson({"check"}).rows("findings");
        findings.removeIf([](const QJsonObject& finding) { return finding["severity"] == "note"; });
        return findings.size() == 1 ? findings.first()
                                    : QJsonObject{{"rule", QString("%1 findings").arg(findings.size())}};
    }

private slots:
    void colonInDescriptionIsQuoted()
    {
        const Sandbox box;
        box.addSkill("a", "Sums up logs. Use when: asked");
        QCOMPARE(onlyFinding(box)["severity"], "error");
        QCOMPARE(onlyFinding(box)["agents"].toVariant().toStringList(), (QStringList{"pi", "copilot"}));
        QCOMPARE(box.skillctl({"check", "--fix"}).exitCode, 0);
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "\"Sums up logs. Use when: asked\""));
    }

    void descriptionCutAtHashGetsItsTailBack()
    {
        const Sandbox box;
        box.addSkill("a", "Writes to #releases each night");
        QVERIFY(onlyFinding(box)["message"].toString().contains("“Writes to”"));
        box.skillctl({"check", "--fix"});
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "\"Writes to #releases each night\""));
    }

    void priceIsReportedOnlyWhereAnArgumentWouldReplaceIt()
    {
        const Sandbox box;
        box.write("a/SKILL.md", skillText("a", description, "argument-hint: file\n", "A run costs $2.40.\n"));
        QCOMPARE(onlyFinding(box)["rule"], "0 findings");
        box.write("a/SKILL.md", skillText("a", description, {}, "It costs $2 a run.\n"));
        QCOMPARE(onlyFinding(box)["rule"], "dollar-amount");
    }

    void fixesLeaveWhatWasMeant()
    {
        const Sandbox box;
        const QByteArray body = "Tag $ARGUMENTS as v$1.0 or $0.$1.10.\n";
        box.write("a/SKILL.md",
                  skillText("a", description, "model: opus #fast\nmetadata:\n    a: x\n\tb: y\n", body));
        QCOMPARE(box.skillctl({"check", "--fix"}).exitCode, 0);
        QCOMPARE(box.read("a/SKILL.md"),
                 skillText("a", description, "model: opus #fast\nmetadata:\n    a: x\n    b: y\n", body));
    }

    void bodyAndUnknownKeysAreUntouched()
    {
        const Sandbox box;
        const QByteArray fields = "x-team:   [ops,dev] # ours\nlicense: MIT\n";
        const QByteArray body = "* one\n    ```sh\n    ls  \n    ```\n\n|a|b|\n|-|-|\n\n<step n=1>\t</step>";
        box.write("a/SKILL.md", skillText("a", "Old.", fields, body));
        box.skillctl({"set", "a", "description", "New."});
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "New.", fields, body));
    }

    void foldedDescriptionStaysFolded()
    {
        const Sandbox box;
        box.addSkill("a", ">\n  Two lines\n  of text.");
        QCOMPARE(box.skillctlJson({"list"}).column("skills", "description").value(0).trimmed(),
                 "Two lines of text.");
        box.skillctl({"set", "a", "description", "New text."});
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", ">-\n  New text."));
    }

    void linkedFileIsReportedAndWrittenThrough()
    {
        const Sandbox box;
        box.write("store/text.txt", skillText("a", description));
        box.link("a/SKILL.md", "../store/text.txt");
        QCOMPARE(onlyFinding(box)["rule"], "linked-file");
        QCOMPARE(onlyFinding(box)["agents"].toVariant().toStringList(), QStringList{"codex"});
        box.skillctl({"set", "a", "description", "New."});
        QVERIFY(QFileInfo(box.path("a/SKILL.md")).isSymLink());
        QCOMPARE(box.read("store/text.txt"), skillText("a", "New."));
    }

    void linkCheckedOutAsTextIsNamed()
    {
        const Sandbox box;
        box.write("a/SKILL.md", "../../shared/a/SKILL.md");
        QCOMPARE(onlyFinding(box)["rule"], "link-as-text");
    }

    void limitCountsCharacters()
    {
        const Sandbox box;
        box.addSkill("a", QString("志").repeated(1024).toUtf8());
        QCOMPARE(onlyFinding(box)["rule"], "0 findings");
        box.addSkill("a", QString("志").repeated(1025).toUtf8());
        QVERIFY(onlyFinding(box)["message"].toString().contains("1,025 characters"));
    }

    void linksInCodeAreNoLinks()
    {
        const Sandbox box;
        box.write("a/SKILL.md", skillText("a", description, {},
                                          "`[x](references/x.md)`\n\n```\n[y](references/y.md)\n```\n"));
        QCOMPARE(onlyFinding(box)["rule"], "0 findings");
        box.write("a/SKILL.md", skillText("a", description, {}, "[x](references/x.md)\n"));
        QCOMPARE(onlyFinding(box)["rule"], "link-missing");
    }

    void escapedLinkWithAnchorResolves()
    {
        const Sandbox box;
        box.write("a/SKILL.md", skillText("a", description, {}, "[x](references/first%20run.md#set-up)\n"));
        box.write("a/references/first run.md", "# Set up\n");
        QCOMPARE(onlyFinding(box)["rule"], "0 findings");
    }

    void linkInWrongCaseIsCorrected()
    {
        const Sandbox box;
        box.write("a/SKILL.md", skillText("a", description, {}, "[x](References/Api.md#calls)\n"));
        box.write("a/references/api.md", "# Calls\n");
        QCOMPARE(onlyFinding(box)["rule"], "link-case");
        box.skillctl({"check", "--fix"});
        QVERIFY(box.read("a/SKILL.md").endsWith("[x](references/api.md#calls)\n"));
    }
};

SUITE(PitfallsTest)
#include "pitfalls_test.moc"
