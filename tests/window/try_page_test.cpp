// The Try page.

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
            studio.clickButton("Keep");
        });
        studio.clickButton("Keep the request as a test…");
        QCOMPARE(box.read("s/notes/evals/mine.json"),
                 "[\r\n    {\"query\": \"hello\",   \"should_trigger\": false},\r\n    {\"query\":\"draft "
                 "the \\\"changelog\\\"\",\"should_trigger\":true}\r\n]\r\n");
        QTRY_COMPARE(studio.textOf("testScore"), "2 of 2 pass");
        studio.clickRow("woken", "notes");
        studio.fill("description", "Sums up.");
        studio.clickTab("pages", "Try");
        QTRY_COMPARE(studio.textOf("testScore"), "1 of 2 pass");
    }
};

SUITE(TryPageTest)
#include "try_page_test.moc"
