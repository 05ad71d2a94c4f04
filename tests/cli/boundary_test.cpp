// A change covers the skill's repository, stays inside it, and passes over what git ignores.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace tests;

class BoundaryTest : public QObject {
    Q_OBJECT

    static QByteArray caller(const QByteArray& name, const QByteArray& called)
    {
        return skillText(name, "Helps. Use when asked.", {}, "Call /" + called + " first.\n");
    }
    static QByteArray withByteOrderMark(const QByteArray& name) { return "\xef\xbb\xbf" + caller(name, "x"); }

private slots:
    void renameOfARepositoryLeavesItsNeighboursAlone()
    {
        const Sandbox box;
        box.addSkill("deploy");
        box.write("deploy/README.md", "Call /deploy.\n");
        box.write("webapp/CLAUDE.md", "Call /deploy or $deploy. See ../deploy/SKILL.md.\n");
        box.write("other/SKILL.md", caller("other", "deploy"));
        const auto webapp = snapshotOf(box.path("webapp"));
        QCOMPARE(box.shell("cd deploy && git init -q && skillctl rename . ship-it").exitCode, 0);
        QCOMPARE(box.read("ship-it/README.md"), "Call /ship-it.\n");
        QCOMPARE(snapshotOf(box.path("webapp")), webapp);
        QCOMPARE(box.read("other/SKILL.md"), caller("other", "deploy"));
    }

    void renameCoversTheWholeRepository()
    {
        const Sandbox box;
        const QMap<QString, QString> mended{
            {"README.md",
             "[It](skills/ops/%1/SKILL.md), [again](/skills/ops/%1). Open /old in a browser.\r\n"},
            {"skills/dev/user/SKILL.md", caller("user", "%1")},
            {"AGENTS.md", "Use $%1.\n"},
            {".claude/commands/go.md", "Run /%1, then read .gemini/skills/%1/SKILL.md.\n"},
            {"hooks/hooks.json", R"({"command": "${CLAUDE_PLUGIN_ROOT}/skills/ops/%1/run.sh"})"},
            {".gitignore", "/skills/ops/%1/token.json\ndist/\n"},
            {"src/app.js", "get('/old'); load('../skills/ops/%1/run.sh');\n"}};
        for (const auto& [name, text] : mended.asKeyValueRange())
            box.write(name, text.arg("old").toUtf8());
        box.addSkill("skills/ops/old");
        box.write("skills/ops/old/run.sh", "echo\n");
        box.link("skills/ops/old/again.sh", "../old/run.sh");
        box.link(".gemini/skills/old", "../../skills/ops/old");
        box.link(".claude/skills/old/SKILL.md", "../../../.gemini/skills/old/SKILL.md");
        box.commitAll();
        box.write("dist/AGENTS.md", "Use $old.\n");
        box.write("nested/.git", "gitdir: elsewhere\n");
        box.write("nested/AGENTS.md", "Use $old.\n");

        const Outcome outcome = box.skillctl({"rename", "skills/ops/old", "new"});
        QVERIFY2(outcome.exitCode == 0, outcome.err);
        for (const auto& [name, text] : mended.asKeyValueRange())
            QCOMPARE(box.read(name), text.arg("new").toUtf8());
        for (const char* link :
             {".gemini/skills/new/SKILL.md", ".claude/skills/new/SKILL.md", "skills/ops/new/again.sh"})
            QVERIFY2(box.has(link), link);
        QCOMPARE(box.read("dist/AGENTS.md") + box.read("nested/AGENTS.md"), "Use $old.\nUse $old.\n");
        VERIFY_HOLDS(outcome.out, "  README.md:1\n  src/app.js:1\n");
    }

    void homeThatIsARepositoryIsNoBoundary()
    {
        const Sandbox box;
        box.write(box.home(".gitignore"), "*\n");
        box.addSkill(box.home(".claude/skills/old"));
        box.write(box.home(".claude/skills/user/SKILL.md"), caller("user", "old"));
        box.write(box.home("code/site/CLAUDE.md"), "Call /old.\n");
        box.shell("cd && git init -q && git add --force code");
        QCOMPARE(box.skillctl({"rename", box.home(".claude/skills/old"), "new"}).exitCode, 0);
        QCOMPARE(box.read(box.home(".claude/skills/user/SKILL.md")), caller("user", "new"));
        QCOMPARE(box.read(box.home("code/site/CLAUDE.md")), "Call /old.\n");
    }

    void renameKeepsSwitchesAndTheOrigin()
    {
        const Sandbox box;
        box.addSkill("source/old");
        box.skillctl({"install", "source/old", "--agent", "claude-code", "--agent", "codex"});
        const QString claude = R"({"env": {"old": "1"}, "skillOverrides": {"%1": "off"}})";
        const QString codex =
            "[[skills.config]]\npath = \"" + box.path(".agents/skills/%1/SKILL.md") + "\"\nenabled = false\n";
        box.write(".claude/settings.json", claude.arg("old").toUtf8());
        box.write(box.home(".codex/config.toml"), codex.arg("old").toUtf8());
        QCOMPARE(box.skillctl({"rename", ".agents/skills/old", "new"}).exitCode, 0);
        QCOMPARE(box.read(".claude/settings.json"), claude.arg("new").toUtf8());
        QCOMPARE(box.read(box.home(".codex/config.toml")), codex.arg("new").toUtf8());
        box.write("source/old/more.md", "More.\n");
        box.skillctl({"update", ".agents/skills/new"});
        QCOMPARE(box.read(".agents/skills/new/more.md"), "More.\n");
        VERIFY_HOLDS(box.read(".agents/skills/new/SKILL.md"), "name: new\n");
    }

    void renameFollowsRulesSubagentsAndAbsoluteLinks()
    {
        const Sandbox box;
        const QMap<QString, QString> mended{
            {".claude/settings.json", "{\"permissions\": {\"deny\": [\"Skill(%1 *)\", \"Skill(older)\"]}}"},
            {".claude/agents/helper.md", "---\nname: helper\nskills: [other, %1]\n---\nAn old hand.\n"},
            {".agents/skills/ignored/SKILL.md", caller("ignored", "%1")}};
        box.write(".gitignore", ".agents/\n");
        for (const auto& [name, text] : mended.asKeyValueRange())
            box.write(name, text.arg("old").toUtf8());
        box.addSkill("skills/old");
        box.link(".gemini/skills/old", box.path("skills/old"));
        box.commitAll();
        QCOMPARE(box.skillctl({"rename", "skills/old", "new"}).exitCode, 0);
        for (const auto& [name, text] : mended.asKeyValueRange())
            QCOMPARE(box.read(name), text.arg("new").toUtf8());
        QVERIFY(box.has(".gemini/skills/new/SKILL.md"));
    }

    void renameLeavesCallsOfANamesakeCommand()
    {
        const Sandbox box;
        for (const QString plugin : {"one", "two"})
            box.write(plugin + "/.claude-plugin/plugin.json", "{\"name\": \"" + plugin.toUtf8() + "\"}");
        box.addSkill("one/skills/old");
        box.write("one/CLAUDE.md", "Call /old.\n");
        box.write("two/commands/old.md", "Do it.\n");
        box.write("two/CLAUDE.md", "Call /old.\n");
        box.commitAll();
        QCOMPARE(box.skillctl({"rename", "one/skills/old", "new"}).exitCode, 0);
        QCOMPARE(box.read("one/CLAUDE.md"), "Call /new.\n");
        QCOMPARE(box.read("two/CLAUDE.md"), "Call /old.\n");
    }

    void convertMendsCallsLinksAndTheManifest()
    {
        const Sandbox box;
        box.write("commands/git/push.md", "Push the branch.\n");
        box.write("commands/go.md", "Run /git:push, not /git:push-all.\n");
        box.write("README.md", "[Push](commands/git/push.md)\n");
        box.write(".claude-plugin/plugin.json",
                  R"({"name": "kit", "commands": ["./commands/git/push.md", "./commands/go.md"]})");
        box.commitAll();
        QCOMPARE(box.skillctl({"convert", "commands/git/push.md"}).exitCode, 0);
        QCOMPARE(box.read("commands/go.md"), "Run /git-push, not /git:push-all.\n");
        QCOMPARE(box.read("README.md"), "[Push](skills/git-push/SKILL.md)\n");
        QCOMPARE(box.read(".claude-plugin/plugin.json"),
                 R"({"name": "kit", "commands": ["./commands/go.md"]})");
    }

    void ignoredTreesArePassedOverUnlessNamedTrackedOrLoaded()
    {
        const Sandbox box;
        box.write(".gitignore", ".claude/\nbuild\n");
        box.addSkill("skills/build");
        box.shell("git init -q && git add --force skills");
        box.commitAll();
        box.write(".venv/.gitignore", "*\n");
        box.write(box.home("own-ignores"), "scratch/\n");
        box.write(box.home(".gitconfig"), "[core]\n\texcludesFile = ~/own-ignores\n");
        box.write(".git/info/exclude", "local/\n");
        const QStringList ignored{".venv/lib/.agents/skills/a", ".claude/worktrees/w/skills/a", "scratch/a",
                                  "local/a"};
        for (const QString& folder : ignored)
            box.write(folder + "/SKILL.md", withByteOrderMark("a"));
        QCOMPARE(box.skillctlJson({"review", "--base", "HEAD"}).rows("changes").size(), 0);
        box.write(".claude/skills/a/SKILL.md", withByteOrderMark("a"));

        QCOMPARE(box.skillctlJson({"list"}).column("skills", "path"),
                 (QStringList{".claude/skills/a/SKILL.md", "skills/build/SKILL.md"}));
        QCOMPARE(box.skillctl({"check", "--fix"}).exitCode, 0);
        QCOMPARE(box.read(".claude/skills/a/SKILL.md"), caller("a", "x"));
        for (const QString& folder : ignored) {
            QCOMPARE(box.read(folder + "/SKILL.md"), withByteOrderMark("a"));
            box.skillctl({"check", "--fix", folder.section('/', 0, folder.startsWith(".claude") ? 1 : 0)});
            QCOMPARE(box.read(folder + "/SKILL.md"), caller("a", "x"));
        }
    }

    void fixNeverFollowsALinkOutOfTheRepository()
    {
        const Sandbox box;
        for (const char* name : {"file", "folder"})
            box.write(box.home("theirs/%1/SKILL.md").arg(name), withByteOrderMark(name));
        box.link("file/SKILL.md", box.home("theirs/file/SKILL.md"));
        box.link("folder", box.home("theirs/folder"));
        box.write("own/SKILL.md", withByteOrderMark("own"));
        box.commitAll();
        const auto theirs = snapshotOf(box.home("theirs"));
        VERIFY_HOLDS(box.skillctl({"check", "--fix"}).err,
                     "folder/SKILL.md leads out of the skill's repository");
        QCOMPARE(snapshotOf(box.home("theirs")), theirs);
        QCOMPARE(box.read("own/SKILL.md"), caller("own", "x"));
        // Named, it is the user's to change.
        QCOMPARE(box.skillctl({"set", "file", "license", "MIT"}).exitCode, 0);
        QVERIFY(QFileInfo(box.path("file/SKILL.md")).isSymLink() &&
                box.read("file/SKILL.md").contains("MIT"));
    }
};

SUITE(BoundaryTest)
#include "boundary_test.moc"
