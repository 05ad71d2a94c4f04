// A project as its agents have it installed.

#include "tests/support/installed_plugin.h"
#include "tests/support/suite.h"
#include "tests/window/support/studio.h"

#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTreeWidget>

using namespace tests;

class InstalledViewTest : public QObject {
    Q_OBJECT

    static QString addMachine(const Sandbox& box)
    {
        box.addSkill(".claude/skills/ours");
        box.addSkill(box.home(".claude/skills/mine"));
        return installPlugin(box, {"theirs"});
    }

    static QString statusFor(Studio& studio, const QString& agent)
    {
        const auto rows = studio.find<QTreeWidget>("agents").findItems(agent, Qt::MatchStartsWith);
        return rows.isEmpty() ? QString() : rows.first()->text(2);
    }

private slots:
    void oneSwitchShowsTheFolderAlone()
    {
        const Sandbox box;
        addMachine(box);
        Studio studio(box);
        QCOMPARE(studio.textOf("skillCount"), "3 skills");
        studio.clickButton("As installed");
        QTRY_COMPARE(studio.textOf("skillCount"), "1 skill");
        studio.clickButton("As installed");
        QTRY_COMPARE(studio.textOf("skillCount"), "3 skills");
    }

    void pluginsSkillSaysWhereItIsFromAndIsReadOnly()
    {
        const Sandbox box;
        const QString plugin = addMachine(box);
        const auto cache = snapshotOf(plugin);
        Studio studio(box);
        studio.clickRow("skills", "theirs");
        studio.clickTab("panelTabs", "Agents");
        QTRY_VERIFY(statusFor(studio, "Comes from").contains("kit"));
        QVERIFY(!statusFor(studio, "Claude Code").startsWith("not loaded"));
        QVERIFY(statusFor(studio, "Pi").startsWith("not loaded. "));
        studio.fill("editor", "typed");
        studio.press("Ctrl+S");
        QVERIFY(studio.textOf("editor").contains("name: theirs"));
        QCOMPARE(snapshotOf(plugin), cache);
    }

    void exportHoldsTheProjectOnly()
    {
        const Sandbox box;
        addMachine(box);
        Studio studio(box);
        studio.clickTab("pages", "Library");
        QTRY_COMPARE(studio.find<QAbstractItemView>("overview").model()->rowCount(), 3);
        studio.inNextDialog([&] {
            studio.fill("fileNameEdit", box.path("table.csv"));
            studio.press("Return");
        });
        studio.clickButton("Export");
        studio.press("Down, Return");
        QTRY_VERIFY(box.has("table.csv"));
        const QByteArray table = box.read("table.csv");
        QVERIFY2(table.contains("ours") && !table.contains("mine") && !table.contains("theirs"), table);
    }

    void argumentsAndCommandsAreMarked()
    {
        const Sandbox box;
        box.write("s/greet/SKILL.md", skillText("greet", "Greets.", {}, "Grüße an $1, on !`date`.\n"));
        Studio studio(box);
        studio.clickTab("inspectorTabs", "What the model sees");
        studio.fill("arguments", "a \"b c\"");
        const Outcome shown = box.skillctlJson({"show", box.path("s/greet"), "--arguments", "a \"b c\""});
        QTRY_COMPARE(studio.textOf("fullLoad"), shown.json()["text"].toString());
        QStringList marked;
        for (const auto& selection : studio.find<QPlainTextEdit>("fullLoad").extraSelections())
            marked << selection.cursor.selectedText();
        QVERIFY2(marked.contains("b c") && marked.contains("!`date`"), qPrintable(marked.join('|')));
    }

    void newerAgentIsNoticedWithoutBeingStarted()
    {
        const Sandbox box;
        box.addSkill("digest");
        const QString package = box.home("lib/node_modules/@anthropic-ai/claude-code");
        box.write(package + "/package.json",
                  "{\"name\": \"@anthropic-ai/claude-code\", \"version\": \"99.0.0\"}");
        box.write(package + "/cli", "#!/bin/sh\n: > " + box.path("started").toUtf8() + '\n');
        QFile::setPermissions(package + "/cli", QFile::ReadOwner | QFile::ExeOwner);
        box.link(box.home("bin/claude"), package + "/cli");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", box.home("bin").toUtf8());
        Studio studio(box);
        QTRY_VERIFY(studio.shows("newerAgent"));
        QCOMPARE(studio.textOf("newerAgent"), "You have 99.0.0");
        QVERIFY(!box.has("started"));
        studio.choose("agent", skills::findAgent("pi")->titleWithVersion());
        QTRY_VERIFY(!studio.shows("newerAgent"));
    }
};

SUITE(InstalledViewTest)
#include "installed_view_test.moc"
