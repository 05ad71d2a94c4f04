// The window around the pages: the welcome, appearance, and what comes back.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"

#include <QLabel>
#include <QTabBar>

using namespace tests;

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void welcomeNamesInstalledSkillsAndMakesOne()
    {
        const Sandbox box;
        box.addSkill(box.home(".claude/skills/notes"));
        Studio studio(box, {});
        QTRY_COMPARE(studio.textOf("installedCount"), "Claude Code has 1 skill and OpenCode has 1 skill.");
        studio.inNextDialog([&] {
            studio.type("digest");
            QTRY_VERIFY(studio.textOf("diff").contains("name: digest"));
            studio.inNextDialog([&] { studio.press("Return"); });
            studio.press("Return");
        });
        studio.clickButton("New skill…");
        QTRY_VERIFY(studio.shows("editor"));
        QVERIFY(QFileInfo::exists(box.home(".claude/skills/digest/SKILL.md")));
        studio.useMenu("File", "Close Library");
        QTRY_VERIFY(studio.textOf("installedCount").startsWith("Claude Code has 2 skills"));
    }

    void largerTextKeepsUnsavedEditsAndTheirUndo()
    {
        const Sandbox box;
        box.addSkill("notes", "Old.");
        Studio studio(box);
        studio.fill("description", "New.");
        const int height = studio.find("skillCount").fontMetrics().height();
        for (int step = 0; step < 3; ++step) {
            studio.press("Ctrl+=");
            studio.settle();
        }
        QVERIFY(studio.find("skillCount").fontMetrics().height() > height);
        QCOMPARE(studio.textOf("description"), "New.");
        studio.find("editor").setFocus();
        studio.press("Ctrl+Z");
        QCOMPARE(studio.textOf("description"), "Old.");
    }

    void largerTextKeepsABudgetOnTrial()
    {
        const Sandbox box;
        box.addSkill("a");
        box.addSkill("b");
        Studio studio(box);
        studio.press("Ctrl+3");
        QTRY_VERIFY(studio.textOf("headline").startsWith("The index"));
        studio.inNextDialog([&] {
            studio.type("make it fit");
            studio.inNextDialog([&] { studio.press("Return"); });
            studio.press("Return");
        });
        studio.press("Ctrl+K");
        studio.settle();
        studio.clickRow("shares", "a");
        studio.press("Space");
        QTRY_VERIFY(studio.textOf("whatIfState").startsWith("What if"));
        const QString trial = studio.textOf("whatIfState");
        studio.press("Ctrl+=");
        studio.settle();
        QTRY_COMPARE(studio.textOf("whatIfState"), trial);
    }

    void firstSkillCanBeTypedAsTheManualHasIt()
    {
        const Sandbox box;
        Studio studio(box);
        studio.inNextDialog([&] {
            studio.type("demo");
            studio.fill("description", "Demonstrates.");
            QTRY_VERIFY(studio.textOf("diff").contains("Demonstrates."));
            studio.inNextDialog([&] { studio.press("Return"); });
            studio.press("Ctrl+Return");
        });
        studio.press("Ctrl+N");
        studio.settle();
        studio.type("1. Read.\n2. Write.");
        studio.press("Ctrl+S");
        QCOMPARE(box.read("demo/SKILL.md"),
                 skillText("demo", "Demonstrates.", {}, "# Demo\n\n1. Read.\n2. Write.\n"));
    }

    void exportNamesNoLocalFolder()
    {
        const Sandbox box;
        box.write("a/SKILL.md", skillText("a", "Posts to #general."));
        Studio studio(box);
        studio.press("Ctrl+2");
        QTRY_COMPARE(studio.textOf("skillsTile"), "1");
        studio.inNextDialog([&] {
            studio.fill("fileNameEdit", box.home("review.html"));
            studio.press("Return");
        });
        studio.clickButton("Export");
        studio.press("Down, Down, Return");
        const QByteArray report = box.read(box.home("review.html"));
        QVERIFY(report.contains("a/SKILL.md") && !report.contains(box.path().toUtf8()));
    }

    void pageAndOpenFilesComeBack()
    {
        const Sandbox box;
        box.addSkill("notes");
        box.write("notes/a.md", "A");
        box.write("notes/b.md", "B");
        {
            Studio studio(box);
            studio.clickRow("skills", "notes");
            studio.clickRow("skills", "a.md");
            studio.clickRow("skills", "b.md");
            studio.press("Ctrl+3, Ctrl+Q");
        }
        Studio again(box, {});
        QVERIFY(again.shows("shares"));
        again.press("Ctrl+1");
        QCOMPARE(again.find<QTabBar>("fileTabs").count(), 3);
        QCOMPARE(again.textOf("editor"), "B");
    }

    void followsABranchSwitchOfAThousandFiles()
    {
        const Sandbox box;
        for (const char* description : {"Before.", "After."}) {
            for (int i = 0; i < 1000; ++i)
                box.addSkill("s/skill-" + QString::number(i), description);
            box.commitAll();
        }
        Studio studio(box);
        studio.find("editor").setFocus();
        studio.press("Ctrl+End");
        studio.type("Mine.");
        box.git({"checkout", "HEAD~"});
        const auto isBefore = [](const skills::SharedSkillReport& report) {
            return report->skill.description == "Before.";
        };
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count_if(studio.workspace().skills(), isBefore), 1000, 60'000);
        studio.press("Ctrl+S");
        QCOMPARE(box.read("s/skill-0/SKILL.md"), skillText("skill-0", "Before.") + "Mine.");
    }

    void twoStudiosLoseNeithersEdit()
    {
        const Sandbox box;
        box.addSkill("notes", "Old.");
        Studio first(box);
        first.find("editor").setFocus();
        first.press("Ctrl+End");
        first.type("First.");
        Studio second(box);
        second.fill("description", "Second.");
        second.press("Ctrl+S");
        first.press("Ctrl+S");
        QCOMPARE(box.read("notes/SKILL.md"), skillText("notes", "Second.") + "First.");
    }
};

SUITE(ShellTest)
#include "shell_test.moc"
