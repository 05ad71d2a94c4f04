// skillctl new, rename and convert.

#include "tests/support/other_parser.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace tests;

class AuthoringTest : public QObject {
    Q_OBJECT

    static inline const QByteArray description = "Sums up logs: all of #them. Use when asked what changed.";

private slots:
    void newSkillHasOnlyPlaceholdersLeft_data()
    {
        QTest::addColumn<QString>("source");
        for (const char* source : {"minimal", "workflow", "cli-wrapper", "review-checklist", "full"})
            QTest::newRow(source) << source;
    }
    void newSkillHasOnlyPlaceholdersLeft()
    {
        QFETCH(QString, source);
        const Sandbox box;
        QCOMPARE(box.skillctl({"new", "log-digest", "--in", "skills", "--template", source, "--description",
                               description})
                     .exitCode,
                 0);
        COMPARE_TEXT(readFrontmatter(box.read("skills/log-digest/SKILL.md"))["description"].as<std::string>(),
                     description.toStdString());
        QStringList rules = box.skillctlJson({"check"}).column("findings", "rule");
        QVERIFY(rules.removeAll("placeholder") > 0);
        rules.removeAll("trigger-not-described");
        QCOMPARE(rules, QStringList());
    }

    void newSkillForSeveralAgentsIsOneFolder()
    {
        const Sandbox box;
        const Outcome made = box.skillctl({"new", "digest", "--agent", "claude-code", "--agent", "codex",
                                           "--agent", "pi", "--description", description});
        QVERIFY(made.out.contains("In Claude Code, type /digest. In Codex, type $digest."));
        QCOMPARE(QFileInfo(box.path(".claude/skills/digest")).canonicalFilePath(),
                 box.path(".agents/skills/digest"));
        for (const QString agent : {"claude-code", "codex", "gemini", "pi"})
            QCOMPARE(box.skillctlJson({"index", "--installed", "--agent", agent}).column("skills", "name"),
                     QStringList{"digest"});

        QCOMPARE(box.skillctl({"rename", ".claude/skills/digest", "summary"}).exitCode, 0);
        QCOMPARE(QDir(box.path(".claude/skills"))
                     .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot),
                 QStringList{"summary"});
        QCOMPARE(QFileInfo(box.path(".claude/skills/summary")).canonicalFilePath(),
                 box.path(".agents/skills/summary"));
    }

    void newRefusesBadNamesAndNeverReplaces()
    {
        const Sandbox box;
        box.addSkill("taken");
        for (const QString name : {"taken", "Big", "../out", "a--b"})
            QCOMPARE(box.skillctl({"new", name}).exitCode, 2);
        QCOMPARE(QDir(box.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"taken"});
    }

    void teamTemplateIsFoundAndIsNoSkill()
    {
        const Sandbox box;
        box.write(
            ".skill-templates/runbook/SKILL.md",
            "---\nname: {{name}}\ndescription: {{description}}\nlicense: MIT # ours\n---\n# {{title}}\n");
        QCOMPARE(box.skillctl({"new", "disk-full", "--in", "skills", "--template", "runbook", "--description",
                               "Frees space."})
                     .exitCode,
                 0);
        QCOMPARE(box.read("skills/disk-full/SKILL.md"),
                 "---\nname: disk-full\ndescription: Frees space.\nlicense: MIT # ours\n---\n# Disk full\n");
        QCOMPARE(box.skillctlJson({"list"}).column("skills", "name"), QStringList{"disk-full"});
    }

    void renameChangesMentionsButNoPlainWords()
    {
        const Sandbox box;
        const QString mentions =
            "Call /%1, **/%1**, $%1 or `/%1 now`. 请用/%1。\r\nRead [it](../%1/SKILL.md#steps), "
            "../%1/references/a.md "
            "and skills/%1/.\r\n"
            "Or ~/.claude/skills/%1/SKILL.md, ${CLAUDE_PLUGIN_ROOT}/skills/%1/x.sh, kit:%1.\r\n";
        const QByteArray plain =
            "We deploy, /deploy-all, $deployed, docs/deploy, /deploy/x, https://example.com/skills/deploy/ "
            "and other:deploy.\r\n```sh\r\necho $deploy\r\n```\r\n";
        const QByteArray lookalikes =
            "Before you deploy: test. `deploy:` POST /deploy, `./deploy`, deploy/<tag>, **/deploy\r\n";
        box.link("skills/other/shared.txt", "../deploy/references/a.md");
        box.write("skills/deploy/SKILL.md",
                  skillText("'deploy' # kept", "Ships it. Use when asked to deploy."));
        box.write("skills/deploy/references/a.md", "Text\n");
        box.write("skills/deploy/agents/openai.yaml",
                  "interface:\n  default_prompt: \"Use $deploy to deploy.\"\n");
        box.write("skills/other/SKILL.md",
                  skillText("other", "Helps.", {}, mentions.arg("deploy").toUtf8() + plain + lookalikes));
        box.write("skills/other/run.sh", "echo $deploy\n");
        box.write(".claude-plugin/plugin.json",
                  "{ \"name\": \"kit\", \"skills\": [\"./skills/deploy\"], \"keywords\": [\"deploy\"] }");
        box.write("README.md", "Call /deploy.\n");

        QCOMPARE(box.skillctl({"rename", "skills/deploy", "ship"}).exitCode, 0);

        QVERIFY(!QFileInfo::exists(box.path("skills/deploy")));
        QCOMPARE(box.read("skills/ship/SKILL.md"),
                 skillText("'ship' # kept", "Ships it. Use when asked to deploy."));
        QCOMPARE(box.read("skills/ship/agents/openai.yaml"),
                 "interface:\n  default_prompt: \"Use $ship to deploy.\"\n");
        QCOMPARE(
            box.read("skills/other/SKILL.md").split('\n'),
            skillText("other", "Helps.", {}, mentions.arg("ship").toUtf8() + plain + lookalikes).split('\n'));
        QCOMPARE(box.read("skills/other/shared.txt"), "Text\n");
        QCOMPARE(box.read("skills/other/run.sh"), "echo $deploy\n");
        QCOMPARE(box.read(".claude-plugin/plugin.json"),
                 "{ \"name\": \"kit\", \"skills\": [\"./skills/ship\"], \"keywords\": [\"deploy\"] }");
        QCOMPARE(box.read("README.md"), "Call /deploy.\n");
    }

    void renameUnderARootLeavesANamesakeAlone()
    {
        const Sandbox box;
        box.addSkill("a/skills/lint");
        box.addSkill("b/skills/lint");
        box.write("a/README.md", "Call /lint, in skills/lint/.\n");
        box.write("b/README.md", "Call /lint, in skills/lint/. See [ours](../a/skills/lint/SKILL.md).\n");
        box.skillctl({"rename", "a/skills/lint", "tidy", "--root", "."});
        QCOMPARE(box.read("a/README.md"), "Call /lint, in skills/tidy/.\n");
        QCOMPARE(box.read("b/README.md"),
                 "Call /lint, in skills/lint/. See [ours](../a/skills/tidy/SKILL.md).\n");
    }

    void renameThatCannotFinishChangesNothing()
    {
        const Sandbox box;
        box.addSkill(".agents/skills/old", "Sums up.");
        box.link(".claude/skills/old", "../../.agents/skills/old");
        box.addSkill(".claude/skills/new");
        QCOMPARE(box.skillctl({"rename", ".agents/skills/old", "new"}).exitCode, 2);
        QCOMPARE(box.read(".claude/skills/old/SKILL.md"), skillText("old", "Sums up."));
    }

    void commandBecomesASkill()
    {
        const Sandbox box;
        box.write(".claude/commands/git/push.md",
                  "# Push the branch: safely\n\nSee [notes](../../notes.md), then README.md.\n");
        box.write(".claude/notes.md", "");
        QCOMPARE(box.skillctlJson({"index", "--installed"}).column("skills", "name"),
                 QStringList{"git:push"});
        QCOMPARE(box.skillctl({"check", "--strict"}).exitCode, 0);

        QVERIFY(box.skillctl({"convert", ".claude/commands/git/push.md"})
                    .out.contains("/git-push, not /git:push"));
        QCOMPARE(box.read(".claude/skills/git-push/SKILL.md"),
                 "---\nname: git-push\ndescription: \"Push the branch: safely\"\n---\n# Push the branch: "
                 "safely\n\nSee [notes](../../notes.md), then README.md.\n");
        QCOMPARE(box.skillctlJson({"index", "--installed"}).column("skills", "name"),
                 QStringList{"git-push"});
    }
};

SUITE(AuthoringTest)
#include "authoring_test.moc"
