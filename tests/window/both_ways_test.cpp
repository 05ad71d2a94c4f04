// Each job gives the same result through the window and through skillctl.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"

#include <QComboBox>

using namespace tests;

class BothWaysTest : public QObject {
    Q_OBJECT

    static void confirm(Studio& studio, const QString& button)
    {
        studio.inNextDialog([&studio, button] {
            QTRY_VERIFY(studio.shows("diff") && !studio.textOf("diff").isEmpty());
            studio.clickButton(button);
        });
    }

    /// What the agents' folders hold. The records of origins name the sandbox, and so always differ.
    static QList<QMap<QString, QByteArray>> installedIn(const Sandbox& box)
    {
        return {snapshotOf(box.home(".claude")), snapshotOf(box.home(".agents"))};
    }

private slots:
    void fit()
    {
        const Sandbox byWindow;
        const Sandbox byCommand;
        for (const Sandbox* box : {&byWindow, &byCommand}) {
            for (int i = 10; i < 50; ++i)
                box->addSkill(QString(".claude/skills/task-%1").arg(i),
                              QByteArray("Word. ").repeated(120 + i));
            for (int i = 10; i < 30; ++i)
                box->addSkill(box->home(QString(".claude/skills/own-%1").arg(i)),
                              QByteArray("Mine. ").repeated(90 + i));
        }
        Studio studio(byWindow);
        studio.clickTab("pages", "Budget");
        QTRY_VERIFY(studio.textOf("headline").startsWith("Over budget"));
        studio.inNextDialog([&] { studio.clickButton("Try it"); });
        studio.clickButton("Make it fit…");
        QTRY_VERIFY(studio.textOf("headline").startsWith("The index costs"));
        confirm(studio, "Apply");
        studio.clickButton("Apply…");

        QCOMPARE(byCommand.skillctl({"fit", "--apply"}).exitCode, 0);
        QCOMPARE(byCommand.skillctlJson({"cost", "--installed"}).json()["fits"], true);
        QCOMPARE(byWindow.read(".claude/settings.local.json"), byCommand.read(".claude/settings.local.json"));
    }

    void packOfALargeFile()
    {
        const Sandbox box;
        box.addSkill("s/digest");
        box.write("s/digest/assets/large.bin", QByteArray(9 << 20, '\0'));
        Studio studio(box);
        studio.inNextDialog([&] {
            studio.fill("fileNameEdit", box.path("window.skill"));
            studio.press("Return");
        });
        studio.useMenu("Skill", "Pack");
        box.skillctl({"pack", "s/digest", "--output", "command.skill"});
        QVERIFY(box.read("command.skill").contains("digest/assets/large.bin"));
        QCOMPARE(box.read("window.skill"), box.read("command.skill"));
    }

    void installAndUpdate()
    {
        const Sandbox byWindow;
        const Sandbox byCommand;
        const auto publish = [&](const QByteArray& description) {
            for (const Sandbox* box : {&byWindow, &byCommand}) {
                box->addSkill("s/digest", description);
                box->write("s/digest/.env", "MODE=test\n");
            }
        };
        publish("First.");
        Studio studio(byWindow);
        confirm(studio, "Install");
        studio.useMenu("Skill", "Install");
        QStringList install{"install", "s/digest", "--user"};
        for (const std::string& agent : skills::Targets::byDefault().ids())
            install << "--agent" << QString::fromStdString(agent);
        QCOMPARE(byCommand.skillctl(install).exitCode, 0);
        QVERIFY(byCommand.has(byCommand.home(".claude/skills/digest/SKILL.md")));
        QCOMPARE(installedIn(byWindow), installedIn(byCommand));

        publish("Second.");
        studio.useMenu("File", "Open Installed Skills");
        confirm(studio, "Update");
        studio.useMenu("Skill", "Check for Updates");
        byCommand.skillctl({"update", "--installed"});
        QVERIFY(byCommand.read(byCommand.home(".claude/skills/digest/SKILL.md")).contains("Second."));
        QCOMPARE(installedIn(byWindow), installedIn(byCommand));
    }

    void libraryAndAgentOfAPolicy()
    {
        const Sandbox box;
        box.write(".skill-studio.yaml", "agents: [pi]\nignore: [vendor/]\n");
        box.addSkill("skills/digest");
        box.addSkill("vendor/other");
        const Outcome index = box.skillctlJson({"index"});
        QCOMPARE(index.json()["agent"], "pi");
        Studio studio(box);
        QVERIFY(studio.find<QComboBox>("agent").currentText().startsWith("Pi"));
        QCOMPARE(studio.textOf("skillCount"), "1 skill");
        studio.clickTab("pages", "Budget");
        QTRY_COMPARE(studio.textOf("indexText").trimmed(), index.json()["text"].toString().trimmed());
    }
};

SUITE(BothWaysTest)
#include "both_ways_test.moc"
