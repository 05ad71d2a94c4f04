// The team's policy, silenced findings, the baseline and the hook.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace tests;

class PolicyTest : public QObject {
    Q_OBJECT

    static inline const QByteArray description = "Sums up the day's logs. Use when asked what changed.";

    static QStringList found(const Sandbox& box, const QStringList& more = {})
    {
        QStringList findings;
        for (const QJsonObject& finding : box.skillctlJson(QStringList{"check"} + more).rows("findings"))
            findings << QString("%1:%2 %3 %4")
                            .arg(finding["path"].toString(), QString::number(finding["line"].toInt()),
                                 finding["severity"].toString(), finding["rule"].toString());
        return findings;
    }

private slots:
    void nearestPolicyDecides()
    {
        const Sandbox box;
        box.write(".skill-studio.yaml",
                  "agents: [pi]\ntokenizer: o200k\nrules:\n  link-missing: error\n  body-empty: off\nignore: "
                  "[vendor/]\nfields: [modal]\nrequired: [metadata.owner]\n");
        box.write("lab/.skill-studio.yaml", "budgets: {full: 10}\n");
        box.write("skills/one/SKILL.md",
                  skillText("one", description, "modal: x\n", "[x](references/x.md) ${CLAUDE_SKILL_DIR}\n"));
        box.write("skills/two/SKILL.md", skillText("two", description, "metadata: {owner: ops}\n", ""));
        box.write("vendor/bad/SKILL.md", "broken");
        box.addSkill("lab/three", description);
        QCOMPARE(found(box), (QStringList{"lab/three/SKILL.md:1 error team-budget",
                                          "skills/one/SKILL.md:1 error field-required",
                                          "skills/one/SKILL.md:7 error link-missing",
                                          "skills/one/SKILL.md:7 warning agent-only-syntax"}));
        QCOMPARE(found(box, {"skills/one", "--agent", "claude-code"}).size(), 2);
        const QJsonObject cost = box.skillctlJson({"cost", "skills/two"}).json();
        QCOMPARE(cost["agent"].toString() + ' ' + cost["tokenizer"].toString(), "pi o200k");
    }

    void indexBudgetFailsCheckAndCost()
    {
        const Sandbox box;
        box.addSkill("one", description);
        const int needed = box.skillctlJson({"cost"}).json()["index_needed"].toInt();
        for (const int lacking : {0, 1}) {
            box.write(".skill-studio.yaml", "agents: claude-code\nbudgets:\n  index: " +
                                                QByteArray::number(needed - lacking) + '\n');
            QCOMPARE(box.skillctl({"check"}).exitCode, lacking);
            QCOMPARE(box.skillctl({"cost"}).exitCode, lacking);
        }
    }

    void mistakeIsReportedWithItsLine()
    {
        const Sandbox box;
        box.addSkill("one", description);
        box.write(".skill-studio.yaml", "\xef\xbb\xbf"
                                        "agents: [pie]\r\nbudgets:\r\n  index: 8,000\r\nrules:\r\n  no-such: "
                                        "off\r\n  link-case: loud\r\nignored: [x]\r\n");
        QStringList expected;
        for (const int line : {1, 3, 5, 6, 7})
            expected << QString(".skill-studio.yaml:%1 error policy-invalid").arg(line);
        QCOMPARE(found(box, {"one"}), expected);
    }

    void commentSilencesOneFinding()
    {
        const Sandbox box;
        box.write(
            "one/SKILL.md",
            skillText(
                "one", description, "# skill-studio: ignore key-misspelt\nmodal: x\n",
                "<!-- skill-studio: ignore link-missing -->\n[x](references/x.md)\n[y](references/y.md)\n"));
        QCOMPARE(found(box), QStringList{"one/SKILL.md:10 warning link-missing"});
    }

    void baselineFailsOnlyOnWhatIsNewAndSurvivesMovingLines()
    {
        const Sandbox box;
        box.write("skills/one/SKILL.md", skillText("other", description, {}, "[x](references/x.md)\n"));
        box.write("skills/two/SKILL.md", "no frontmatter");
        QCOMPARE(box.skillctl({"check", "--write-baseline"}).exitCode, 0);
        QCOMPARE(box.skillctl({"check", "skills/one", "--write-baseline"}).exitCode, 0);

        box.write("skills/one/SKILL.md", skillText("other", description, "license: MIT\n",
                                                   "More.\n\n[y](references/y.md)\n[x](references/x.md)\n"));
        QCOMPARE(found(box), QStringList{"skills/one/SKILL.md:9 warning link-missing"});
        QCOMPARE(found(box, {box.path("skills/two")}), QStringList());
        QCOMPARE(found(box, {"--no-baseline"}).size(), 4);
    }

    void hookOfTheManualJudgesWhatIsStaged()
    {
        const Sandbox box;
        const QString hook = QRegularExpression("(?s)```sh\n(#!/bin/sh.*?)```")
                                 .match(readFile(QFINDTESTDATA("../../docs/policy.md")))
                                 .captured(1);
        box.addSkill("one", description);
        box.commitAll();
        box.write(".git/hooks/pre-commit", hook.toUtf8());
        QFile::setPermissions(box.path(".git/hooks/pre-commit"), QFile::ReadOwner | QFile::ExeOwner);

        box.addSkill("one", "Use when: broken");
        box.git({"add", "--all"});
        box.addSkill("one", description + " Mended.");
        QVERIFY(box.git({"commit", "--message", "Broken"}).err.contains("yaml-unquoted"));
        QCOMPARE(box.git({"commit", "--all", "--message", "Mended"}).exitCode, 0);
    }
};

SUITE(PolicyTest)
#include "policy_test.moc"
