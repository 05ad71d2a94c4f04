// Making and reshaping a skill in the window.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMimeData>
#include <QTreeWidget>

using namespace tests;

class AuthoringPageTest : public QObject {
    Q_OBJECT

    static inline const QByteArray description = "Sums up the day's logs. Use when asked what changed.";

    /// Presses keys that open a change dialog, types into it, and confirms.
    static void change(Studio& studio, const QString& keys, const QString& typed = {})
    {
        studio.inNextDialog([&] {
            studio.type(typed);
            QTRY_VERIFY2(!studio.textOf("diff").isEmpty(), "nothing is proposed");
            studio.press("Return");
            QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        });
        keys.endsWith("…") ? studio.useMenu("Skill", keys) : studio.press(keys);
        studio.settle();
    }

private slots:
    void authorBuildsASkillThatPassesStrictly()
    {
        const Sandbox box;
        Studio studio(box);
        studio.inNextDialog([&] {
            studio.type("Digest");
            QTRY_VERIFY(studio.shows("remark") && studio.textOf("remark").contains("capital letters"));
            studio.fill("name", "digest");
            studio.fill("description", description);
            studio.choose("where", "In the agents' folders of the project");
            studio.choose("template", "Command-line wrapper");
            studio.inNextDialog([&] { studio.press("Return"); });
            studio.clickButton("Create");
        });
        studio.press("Ctrl+N");
        studio.settle();
        QCOMPARE(studio.textOf("name"), "digest");
        QCOMPARE(box.skillctl({"check", "--strict"}).exitCode, 1);

        studio.fill("editor", "# Digest\n\nRun `bash scripts/run.sh`, then see [codes](#codes).\n\n## "
                              "Errors\n\nGo [up](#digest).\n\n### Codes\n\nOne means no log.\n");
        studio.press("Up, Up, Up, Up, Up, Ctrl+S");
        change(studio, "Ctrl+Shift+R", "when the script fails");
        change(studio, "Codex Settings (openai.yaml)…");
        studio.fill("interface.short_description", "A page on what changed today");
        studio.fill("interface.default_prompt", "Use $digest on today.");
        studio.fill("interface.brand_color", "#12a594");
        studio.clickButton("Add tool");
        studio.type("logs");
        studio.press("Ctrl+S");
        QTRY_VERIFY(studio.find("card").accessibleDescription().contains("Needs logs."));
        change(studio, "F2", "log-digest");

        const QString folder = ".agents/skills/log-digest/";
        QVERIFY(box.read(folder + "SKILL.md")
                    .endsWith("see [codes](references/errors.md#codes).\n\n## Errors\n\nRead "
                              "[references/errors.md](references/errors.md) when the script fails.\n"));
        QCOMPARE(box.read(folder + "references/errors.md"),
                 "## Errors\n\nGo [up](../SKILL.md#digest).\n\n### Codes\n\nOne means no log.\n");
        QCOMPARE(box.read(folder + "agents/openai.yaml"),
                 "interface:\n  display_name: Digest\n  short_description: A page on what changed today\n  "
                 "default_prompt: Use $log-digest on today.\n"
                 "  brand_color: \"#12a594\"\ndependencies:\n  tools:\n    - type: mcp\n      value: logs\n");
        QCOMPARE(studio.textOf("interface.default_prompt"), "Use $log-digest on today.");
        QVERIFY(QFileInfo(box.path(".claude/skills/log-digest/scripts/run.sh")).isExecutable());
        const Outcome outcome = box.skillctl({"check", "--strict"});
        QVERIFY2(outcome.exitCode == 0, outcome.out);
    }

    void bundledFilesMoveAndGoWithTheirLinksAndComeBack()
    {
        const Sandbox box;
        const QByteArray main =
            skillText("a", description, {}, "See [the guide](guide.md#top) and `guide.md`.\n");
        box.write("a/SKILL.md", main);
        box.write("a/guide.md", "# Top\n\n![chart](assets/chart.png)\n");
        box.write("a/assets/chart.png", "png");
        box.write("a/scripts/run.sh", "#!/bin/sh\n");
        Studio studio(box);
        studio.clickTab("panelTabs", "Files");
        auto& files = studio.find<QTreeWidget>("files");
        QTRY_COMPARE(files.topLevelItemCount(), 3);
        QCOMPARE((QStringList{files.topLevelItem(0)->text(2), files.topLevelItem(1)->text(2),
                              files.topLevelItem(2)->text(2)}),
                 (QStringList{"2 hops", "1 hop", "not reached"}));
        const QRect cell = files.visualRect(files.model()->index(2, 3));
        QTest::mouseClick(files.viewport(), Qt::LeftButton, {}, QPoint(cell.left() + 16, cell.center().y()));
        QVERIFY(QFileInfo(box.path("a/scripts/run.sh")).isExecutable());
        studio.settle();

        studio.clickRow("files", "guide.md");
        change(studio, "Shift+F2", "references/my guide.md");
        QVERIFY(
            box.read("a/SKILL.md")
                .endsWith("See [the guide](references/my%20guide.md#top) and `references/my guide.md`.\n"));
        QCOMPARE(box.read("a/references/my guide.md"), "# Top\n\n![chart](../assets/chart.png)\n");
        change(studio, "Delete File…");
        QVERIFY(box.read("a/SKILL.md").contains("See the guide and"));
        QVERIFY(!QFileInfo::exists(box.path("a/references/my guide.md")));

        change(studio, "Ctrl+Alt+Z");
        change(studio, "Ctrl+Alt+Z");
        QCOMPARE(box.read("a/SKILL.md"), main);
        QCOMPARE(box.read("a/guide.md"), "# Top\n\n![chart](assets/chart.png)\n");
        QVERIFY(!QFileInfo::exists(box.path("a/references")));
    }

    void droppedFileIsBundled()
    {
        const Sandbox box;
        box.addSkill("a");
        box.write(box.home("notes.md"), "Notes\n");
        Studio studio(box);
        QMimeData drag;
        drag.setUrls({QUrl::fromLocalFile(box.home("notes.md"))});
        QDragEnterEvent enter({600, 400}, Qt::CopyAction, &drag, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &drag, Qt::LeftButton, {});
        studio.inNextDialog([&] { studio.press("Return"); });
        QApplication::sendEvent(&studio.find("edit"), &enter);
        QApplication::sendEvent(&studio.find("edit"), &drop);
        QTRY_COMPARE(box.read("a/references/notes.md"), "Notes\n");
        QVERIFY(box.read("a/SKILL.md").endsWith("\n\n- [references/notes.md](references/notes.md)\n"));
    }

    void deleteWarnsOfUsersAndDuplicateTakesItsOwnName()
    {
        const Sandbox box;
        box.write("s/base/SKILL.md", skillText("base", description, {}, "Call me as /base.\n"));
        box.write("s/user/SKILL.md", skillText("user", description, {}, "First run /base.\n"));
        Studio studio(box);
        studio.clickTab("panelTabs", "Uses");
        QTRY_COMPARE(studio.find<QTreeWidget>("uses").findItems("is used by it", Qt::MatchExactly, 1).size(),
                     1);
        change(studio, "Ctrl+Shift+D", "twin");
        QCOMPARE(box.read("s/twin/SKILL.md"), skillText("twin", description, {}, "Call me as /twin.\n"));

        studio.clickRow("skills", "base");
        studio.inNextDialog([&] {
            QTRY_COMPARE(studio.textOf("remark"), "This breaks the skills that use it: user.");
            studio.clickButton("Move to the trash");
        });
        studio.useMenu("Skill", "Delete Skill");
        QCOMPARE(studio.textOf("skillCount"), "2 skills");
        QVERIFY(QFileInfo::exists(box.home(".local/share/Trash/files/base/SKILL.md")));
    }

    void findsAndReplacesInTheBodyAndAcrossTheLibrary()
    {
        const Sandbox box;
        box.write("s/a/SKILL.md", skillText("a", "Uses v1.", {}, "Call v1, then V2.\n"));
        box.write("s/b/SKILL.md", skillText("b", description, {}, "Old v3\r\n"));
        Studio studio(box);
        studio.press("Ctrl+F");
        studio.clickButton("Regex");
        studio.fill("find", "v(\\d)");
        studio.fill("replace", "api\\1");
        QCOMPARE(studio.textOf("matchCount"), "2 matches in this text");
        studio.clickButton("Replace all");
        studio.press("Ctrl+Z");
        QVERIFY(studio.textOf("editor").endsWith("Call v1, then V2.\n"));
        studio.press("Ctrl+Shift+Z, Ctrl+S");
        QCOMPARE(box.read("s/a/SKILL.md"), skillText("a", "Uses v1.", {}, "Call api1, then api2.\n"));

        studio.press("Ctrl+Shift+F");
        QTRY_COMPARE(studio.textOf("hitCount"), "2 matches in the library");
        studio.inNextDialog([&] {
            QTRY_COMPARE(studio.textOf("remark"), "2 matches in 2 files.");
            studio.clickButton("Replace");
        });
        studio.clickButton("Replace all");
        QCOMPARE(box.read("s/b/SKILL.md"), skillText("b", description, {}, "Old api3\r\n"));
    }

    void completesPathsAnchorsKeysAndToolsAndFollowsLinks()
    {
        const Sandbox box;
        box.addSkill("a", description);
        box.write("a/references/guide.md", "# First steps\n");
        Studio studio(box);
        studio.fill("editor", "[x](ref\n#fi\n)");
        studio.press("Ctrl+Shift+Y, Ctrl+Home, End, Return");
        studio.type("allo\nWebF\n");
        studio.press("Ctrl+S");
        QCOMPARE(box.read("a/SKILL.md"), "---\nallowed-tools: WebFetch\nname: a\ndescription: " +
                                             description + "\n---\n[x](references/guide.md#first-steps)");

        studio.settle();
        studio.press("Ctrl+End, Home, F12");
        QCOMPARE(studio.textOf("editor"), "# First steps\n");
        studio.press("Alt+Left");
        QVERIFY(studio.textOf("editor").startsWith("---"));
        studio.press("Alt+Right");
        QCOMPARE(studio.textOf("editor"), "# First steps\n");
    }

    void paletteReachesHeadingsAndCommands()
    {
        const Sandbox box;
        box.addSkill("s/a");
        box.addSkill("s/b");
        box.write("s/b/notes.md", "# Rollback plan\n");
        Studio studio(box);
        for (const QString typed : {"plan roll", "budget page"}) {
            studio.inNextDialog([&] {
                studio.type(typed);
                QTRY_COMPARE(studio.find<QTreeWidget>("matches").topLevelItemCount(), 1);
                studio.press("Return");
            });
            studio.press("Ctrl+K");
            studio.settle();
            QVERIFY(typed == "budget page" ? studio.shows("headline")
                                           : studio.textOf("editor") == "# Rollback plan\n");
        }
    }

    void editsOfAKilledRunAreOffered()
    {
        const Sandbox box;
        box.addSkill("s/a");
        box.addSkill("s/b");
        const QDir drafts(box.home(".local/share/skill-studio/drafts"));
        QByteArray left;
        {
            Studio killed(box);
            killed.fill("description", "Kept one.");
            killed.clickRow("skills", "b");
            killed.fill("description", "Kept two.");
            QTest::qWait(400);
            left = readFile(drafts.filePath(drafts.entryList({"*.json"}).value(0)));
        }
        // A kill leaves the file as it stood, and no living owner.
        box.write(drafts.filePath("killed.json"), left);
        QVERIFY(QDir(box.path("s/a")).removeRecursively());

        Studio studio(box, {box.path()}, [](Studio& started) { started.clickButton("Restore"); });
        QCOMPARE(studio.textOf("description"), "Kept two.");
        studio.inNextDialog([&] { studio.clickButton("Save"); });
        studio.press("Ctrl+Shift+S");
        QCOMPARE(box.read("s/a/SKILL.md"), skillText("a", "Kept one."));
        QCOMPARE(box.read("s/b/SKILL.md"), skillText("b", "Kept two."));
        QTRY_VERIFY(drafts.entryList({"*.json"}).isEmpty());
    }
};

SUITE(AuthoringPageTest)
#include "authoring_page_test.moc"
