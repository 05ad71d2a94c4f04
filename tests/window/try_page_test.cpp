// The Try page.

#include "tests/support/scripted_server.h"
#include "tests/support/suite.h"
#include "tests/window/support/studio.h"

#include <QApplication>
#include <QTreeWidget>

using namespace tests;

class TryPageTest : public QObject {
    Q_OBJECT

private slots:
    void keptRequestFollowsTheDescription()
    {
        const Sandbox box;
        box.addSkill("s/notes", "Drafts a changelog from merged changes.");
        box.write("s/ship/SKILL.md", skillText("ship", "Rolls a service out.", "paths: deploy/**\n"));
        box.write("s/notes/evals/mine.json",
                  "[\r\n    {\"query\": \"hello\",   \"should_trigger\": false}\r\n]\r\n");
        Studio studio(box);
        studio.clickTab("pages", "Try");
        studio.type("draft the \"changelog\"");
        studio.fill("touched", "deploy/app.yaml");
        auto& woken = studio.find<QTreeWidget>("woken");
        QTRY_COMPARE(woken.topLevelItemCount(), 2);
        QCOMPARE(woken.topLevelItem(0)->text(0) + woken.topLevelItem(1)->text(2), "shipdraft, changelog");

        studio.inNextDialog([&] {
            QTRY_VERIFY(!studio.textOf("diff").isEmpty());
            studio.clickButton("Add");
        });
        studio.clickButton("Add a test…");
        QCOMPARE(box.read("s/notes/evals/mine.json"),
                 "[\r\n    {\"query\": \"hello\",   \"should_trigger\": false},\r\n    {\"query\":\"draft "
                 "the \\\"changelog\\\"\",\"should_trigger\":true}\r\n]\r\n");
        QTRY_COMPARE(studio.textOf("testScore"), "2 of 2 pass");
        // The list is filled anew after the score.
        studio.settle();
        studio.clickRow("woken", "notes");
        studio.fill("description", "Sums up.");
        studio.clickTab("pages", "Try");
        QTRY_COMPARE(studio.textOf("testScore"), "1 of 2 pass");
    }

    void tableEditsChangeOnlyTheirBytes()
    {
        const Sandbox box;
        box.addSkill("notes", "Drafts a changelog.");
        const QString file = "notes/evals/a.json";
        box.write(file, "[ {\"query\" : \"hello\", \"why\": 1, \"should_trigger\": true},\r\n {\"query\": "
                        "\"b\", \"should_trigger\": false} ]");
        Studio studio(box);
        studio.clickTab("pages", "Try");
        QTRY_COMPARE(studio.textOf("testScore"), "1 of 2 pass");
        studio.clickRow("tests", "notes");
        studio.press("Return");
        studio.type("a changelog\n");
        QTRY_COMPARE(studio.textOf("testScore"), "2 of 2 pass");
        studio.press("Space");
        QTRY_COMPARE(studio.textOf("testScore"), "1 of 2 pass");
        studio.press("Down, Del");
        QTRY_COMPARE(studio.textOf("testScore"), "0 of 1 pass");
        QCOMPARE(box.read(file), "[ {\"query\" : \"a changelog\", \"why\": 1, \"should_trigger\": false} ]");
    }

    void flagsAGlobThatMatchesNothing()
    {
        const Sandbox box;
        box.write("s/web/SKILL.md", skillText("web", "Styles.", "paths: [src/**, lib/**]\n"));
        box.write("src/a.ts", "");
        Studio studio(box);
        studio.clickTab("pages", "Try");
        studio.clickTab("tryTabs", "Paths");
        studio.inNextDialog([&] {
            studio.fill("fileNameEdit", box.path());
            studio.press("Return");
        });
        studio.clickButton("Choose a project…");
        const auto& globs = studio.find<QTreeWidget>("globs");
        QTRY_COMPARE(globs.topLevelItemCount(), 2);
        QCOMPARE(globs.topLevelItem(0)->child(0)->text(0), "src/a.ts");
        QCOMPARE(globs.topLevelItem(1)->text(2), "matches nothing");
    }

    void asksAModelOnlyByTheButtonAndStops()
    {
        const Sandbox box;
        box.addSkill("notes", "Drafts a changelog.");
        const ScriptedServer server(
            {openAiCall("load_skill", R"({"skill_name": "notes"})"), openAiWords("Done.")});
        Studio studio(box);
        studio.clickTab("pages", "Try");
        studio.type("a changelog");
        QTRY_VERIFY(studio.textOf("stepText").contains("Read the log."));
        studio.inNextDialog([&] {
            studio.fill("address", server.address());
            studio.fill("model", "small");
            studio.press("Return");
        });
        studio.clickButton("Choose the model");
        studio.settle();
        QVERIFY(server.requests().isEmpty());

        studio.clickButton("Ask the model");
        QTRY_VERIFY(studio.shows("modelRemark"));
        QVERIFY(studio.textOf("modelRemark")
                    .startsWith("The model loaded notes. The API reports 300 tokens in and 10 out"));
        studio.clickButton("Ask the model");
        QTRY_COMPARE(server.requests().size(), 3);
        studio.clickButton("Stop");
        QCOMPARE(studio.textOf("modelRemark"), "Stopped.");
    }
};

SUITE(TryPageTest)
#include "try_page_test.moc"
