// The Budget page, and the agent's view on the Edit page.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTreeWidget>

using namespace tests;

class BudgetPageTest : public QObject {
    Q_OBJECT

    /// Seven fit in Claude Code's budget at a window of 272,000; the eighth and ninth do not.
    static void addNine(const Sandbox& box)
    {
        for (int i = 1; i <= 9; ++i)
            box.addSkill(QString(".claude/skills/task-%1").arg(i),
                         QByteArray("Does a task. ").repeated(16) + "Use when asked.");
    }

    static void openBudget(Studio& studio)
    {
        studio.useMenu("File", "Open Installed Skills");
        studio.clickTab("pages", "Budget");
        studio.choose("window", "272,000");
        QTRY_COMPARE(studio.textOf("headline"), "Over budget: 7 with a description, 2 by name only");
    }

    static void clickBox(Studio& studio, const QString& skill, int column)
    {
        auto& table = studio.find<QTreeWidget>("shares");
        const QRect cell = table.visualRect(table.indexFromItem(
            table.findItems(skill, Qt::MatchExactly | Qt::MatchRecursive).first(), column));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, QPoint(cell.left() + 16, cell.center().y()));
        studio.settle();
    }

private slots:
    void fitOfAProjectCountsPersonalSkillsAndKeepsPins()
    {
        const Sandbox box;
        for (int i = 10; i < 40; ++i) {
            box.addSkill(".claude/skills/skill-" + QString::number(i),
                         QByteArray("Word. ").repeated(i == 10 ? 160 : 150));
            box.addSkill(box.home(".claude/skills/own-" + QString::number(i)));
        }
        Studio studio(box);
        studio.press("Ctrl+3");
        auto& table = studio.find<QTreeWidget>("shares");
        QTRY_COMPARE(table.topLevelItemCount(), 30);
        const QRect pin = table.visualRect(table.model()->index(0, 5));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {pin.left() + 16, pin.center().y()});
        studio.inNextDialog([&] {
            QVERIFY(studio.textOf("detail").startsWith("1 skill is pinned."));
            studio.clickButton("Try it");
        });
        studio.clickButton("Make it fit…");
        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr &&
                    studio.textOf("trialState").startsWith("What if"));
        studio.inNextDialog([&] {
            QTRY_VERIFY(!studio.textOf("diff").isEmpty());
            studio.clickButton("Apply");
        });
        studio.clickButton("Apply…");
        const QByteArray settings = box.read(".claude/settings.local.json");
        QVERIFY(settings.contains("name-only") && !settings.contains("skill-10"));
        QCOMPARE(box.skillctlJson({"cost", "--installed"}).json()["fits"], true);
    }

    void whatIfTouchesNoFileUntilItIsApplied()
    {
        const Sandbox box;
        addNine(box);
        const QByteArray second = box.read(".claude/skills/task-2/SKILL.md");
        Studio studio(box);
        openBudget(studio);

        clickBox(studio, "task-1", 0);
        QTRY_COMPARE(studio.textOf("headline"), "Over budget: 7 with a description, 1 by name only");
        QVERIFY(studio.textOf("trialState").endsWith("1 description is no longer cut"));
        studio.clickRow("shares", "task-2");
        studio.fill("trialDescription", "Brief: yes.");
        QTRY_VERIFY(studio.textOf("indexText").startsWith("- task-2: Brief: yes.\n"));
        QVERIFY(studio.textOf("headline").startsWith("The index costs"));
        QCOMPARE(box.read(".claude/skills/task-2/SKILL.md"), second);
        studio.inNextDialog([&] { studio.clickButton("Cancel"); });
        studio.press("Ctrl+Q");
        QVERIFY(studio.window().isVisible());
        studio.clickButton("Copy");

        studio.inNextDialog([&] {
            QTRY_VERIFY(studio.textOf("diff").contains("\"task-1\": \"off\""));
            QVERIFY(studio.textOf("remark").contains("affects everyone"));
            studio.clickButton("Apply");
        });
        studio.clickButton("Apply…");
        QCOMPARE(box.read(".claude/skills/task-2/SKILL.md"), skillText("task-2", "\"Brief: yes.\""));
        QCOMPARE(box.skillctlJson({"index", "--installed"}).json()["text"].toString().trimmed(),
                 QApplication::clipboard()->text().trimmed());
    }

    void makeItFitKeepsWhatIsPinned()
    {
        const Sandbox box;
        addNine(box);
        Studio studio(box);
        openBudget(studio);
        clickBox(studio, "task-9", 5);
        studio.inNextDialog([&] { studio.clickButton("Try it"); });
        studio.clickButton("Make it fit…");
        QTRY_VERIFY(studio.textOf("headline").startsWith("The index costs"));
        QVERIFY(studio.textOf("indexText").contains("- task-9: Does"));
    }

    void namedSetComesBackAfterARestart()
    {
        const Sandbox box;
        addNine(box);
        {
            Studio studio(box);
            openBudget(studio);
            studio.fill("shareFilter", "task-3");
            studio.clickButton("Untick all");
            studio.inNextDialog([&] { studio.type("lean/one\n"); });
            studio.clickButton("Saved selections");
            studio.press("Down, Return");
        }
        Studio studio(box, {});
        studio.clickTab("pages", "Budget");
        QTRY_VERIFY(studio.textOf("indexText").contains("task-3"));
        studio.clickButton("Saved selections");
        studio.press("Down, Return");
        QTRY_VERIFY(!studio.textOf("indexText").contains("task-3"));
    }

    void conversationCountsALoadedSkillInEveryLaterRequest()
    {
        const Sandbox box;
        addNine(box);
        const Outcome cost = box.skillctlJson({"cost"});
        const int index = cost.json()["index"].toInt();
        const int full = cost.rows("skills").first()["full"].toInt();
        Studio studio(box);
        studio.clickTab("pages", "Budget");
        QTRY_VERIFY(!studio.textOf("indexText").isEmpty());
        studio.clickRow("shares", "task-1");
        studio.clickTab("budgetTabs", "A conversation");
        studio.fill("requests", "3");
        studio.fill("freshPrice", "1000");
        studio.fill("cachedPrice", "100");
        const double money = ((index + full) * 1000.0 + (2 * index + full) * 100.0) / 1e6;
        QCOMPARE(studio.textOf("onDemandTotal").section(": ", 1),
                 QString("%1 tokens, costing %2 at these prices")
                     .arg(QLocale(QLocale::English).toString(3 * index + 2 * full))
                     .arg(money, 0, 'f', 3));
    }

    void agentChoiceDrivesBothPages()
    {
        const Sandbox box;
        box.addSkill("a");
        Studio studio(box);
        studio.clickTab("inspectorTabs", "What the model sees");
        QTRY_COMPARE(studio.textOf("fullLoad"),
                     QString(box.skillctlJson({"show", "a"}).json()["text"].toString()));
        studio.clickTab("pages", "Budget");
        QTRY_VERIFY(!studio.textOf("indexText").isEmpty());
        studio.clickButton("Pi");
        QTRY_VERIFY(studio.textOf("indexText").contains("<name>a</name>"));
        studio.clickTab("pages", "Edit");
        QVERIFY(studio.textOf("indexEntry").contains("<name>a</name>"));
    }
};

SUITE(BudgetPageTest)
#include "budget_page_test.moc"
