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
            QVERIFY(studio.textOf("detail").startsWith("Left out: .env."));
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
