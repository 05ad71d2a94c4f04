// Packing and installing from the window.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"

using namespace tests;

class ShippingMenuTest : public QObject {
    Q_OBJECT

private slots:
    void packsWhatTheCommandPacks()
    {
        const Sandbox box;
        box.addSkill("s/digest", "Sums up a day. Use when asked for a digest.");
        box.write("s/digest/references/tone.md", "Be brief.\n");
        box.write("s/digest/.env", "MODE=test\n");
        Studio studio(box);
        studio.inNextDialog([&] {
            QVERIFY(studio.textOf("remark").contains("Left out: .env (may hold credentials)."));
            studio.inNextDialog([&] {
                studio.fill("fileNameEdit", box.path() + "/window.skill");
                studio.press("Return");
            });
            studio.clickButton("Pack");
        });
        studio.useMenu("Skill", "Pack");
        box.skillctl({"pack", "s/digest", "--output", "command.skill"});
        QVERIFY(box.read("window.skill").contains("digest/references/tone.md"));
        QCOMPARE(box.read("window.skill"), box.read("command.skill"));
    }

    void opensAnArchiveReadOnlyInstallsAndUpdates()
    {
        const Sandbox box;
        box.addSkill("digest", "First.");
        box.skillctl({"pack", "digest"});
        Studio studio(box, {box.path("digest.skill")});
        studio.fill("editor", "typed");
        QVERIFY(studio.textOf("editor").contains("description: First."));
        studio.inNextDialog([&] {
            QTRY_VERIFY(studio.shows("remark") && studio.textOf("remark").contains("Afterwards, in Codex"));
            studio.clickButton("Install");
        });
        studio.useMenu("Skill", "Install");
        QCOMPARE(box.read(box.home(".claude/skills/digest/SKILL.md")), skillText("digest", "First."));

        box.addSkill("digest", "Second.");
        box.skillctl({"pack", "digest", "--force"});
        studio.useMenu("File", "Open Installed Skills");
        studio.inNextDialog([&] {
            QTRY_VERIFY(studio.textOf("diff").contains("+description: Second."));
            studio.clickButton("Update");
        });
        studio.useMenu("Skill", "Check for Updates");
        QCOMPARE(box.read(box.home(".claude/skills/digest/SKILL.md")), skillText("digest", "Second."));

        studio.inNextDialog([&] {
            QTRY_VERIFY(!studio.textOf("diff").isEmpty());
            studio.clickButton("Undo");
        });
        studio.useMenu("Skill", "Undo");
        QVERIFY(box.skillctl({"update", "--installed", "--diff"}).out.contains("+description: Second."));
    }

    void addsAServerAndWeighsItsTools()
    {
        const Sandbox box;
        box.addSkill("own/digest");
        box.addSkill("served/notes");
        Studio studio(box, {box.path("own")});
        studio.inNextDialog([&] {
            studio.type(SKILLCTL_PATH " serve " + box.path("served"));
            studio.inNextDialog([&] { studio.press("Return"); });
            studio.press("Return");
        });
        studio.useMenu("File", "Add MCP Server");
        QCOMPARE(studio.textOf("skillCount"), "2 skills");
        studio.clickTab("pages", "Budget");
        QTRY_VERIFY(studio.find("costChart").toolTip().contains("for 2 tools"));
        studio.useMenu("File", "Remove MCP Servers");
        QCOMPARE(studio.textOf("skillCount"), "1 skill");
    }

    void cancelsAServerThatHangs()
    {
        const Sandbox box;
        box.addSkill("digest");
        Studio studio(box);
        bool wasCancelled = false;
        studio.inNextDialog([&] {
            studio.type("sleep 60");
            QTimer::singleShot(300, this, [&] {
                wasCancelled = studio.shows("waiting");
                studio.press("Esc");
            });
            studio.press("Return");
        });
        studio.useMenu("File", "Add MCP Server");
        QVERIFY(wasCancelled && studio.workspace().source().fetched.empty());
    }

    void installsForEveryAgent()
    {
        const Sandbox box;
        box.write("s/digest/SKILL.md", skillText("digest", "Sums up.", "allowed-tools: Bash\n"));
        Studio studio(box);
        studio.inNextDialog([&] {
            QTRY_VERIFY(studio.shows("remark") && studio.textOf("remark").contains("any shell command"));
            studio.clickButton("Install");
        });
        studio.useMenu("Skill", "Install");
        for (const QString agent : {"claude-code", "codex", "gemini", "pi"})
            QCOMPARE(box.skillctlJson({"index", "--installed", "--agent", agent}).column("skills", "name"),
                     QStringList{"digest"});
    }
};

SUITE(ShippingMenuTest)
#include "shipping_menu_test.moc"
