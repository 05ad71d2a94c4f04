// Browse, edit, preview, validate, count and save.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"
#include "widgets/editor/panels/problem_list.h"
#include "widgets/editor/preview/preview.h"
#include "widgets/editor/text/text_editor.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QMimeData>
#include <QTreeView>

using namespace tests;

class EditingTest : public QObject {
    Q_OBJECT

    static inline const QByteArray description = "Sums up logs. Use when asked what changed.";

    static void typeAtEnd(Studio& studio, const QString& text)
    {
        QTest::mouseClick(studio.find<widgets::TextEditor>("editor").viewport(), Qt::LeftButton);
        studio.press("Ctrl+End");
        studio.type(text);
        studio.settle();
    }

private slots:
    void authorEditsASkillAndSavesIt()
    {
        const Sandbox box;
        box.addSkill("skills/api-docs");
        const QByteArray before = "---\r\n# Ours\r\nx-team: 'ops'\r\nname: log-digest\r\ndescription: >\r\n  "
                                  "Sums up\r\n  logs.\r\n---\r\n# Steps\r\n\r\n- Read\u00a0it.";
        box.write("skills/log-digest/SKILL.md", before);
        Studio studio(box);
        const QAbstractItemModelTester tester(studio.find<QTreeView>("skills").model());

        studio.fill("filter", "digest");
        studio.clickRow("skills", "log-digest");
        QCOMPARE(studio.textOf("description"), "Sums up logs.");
        const int index = studio.textOf("indexCost").toInt();
        const int full = studio.textOf("fullCost").toInt();
        const QString library = studio.textOf("libraryCost");

        studio.fill("description", "Sums up logs. Use when: asked about #1, 日志.");
        typeAtEnd(studio, "\nSee <tag> and [notes](references/notes.md).");

        QVERIFY(studio.textOf("indexCost").toInt() > index && studio.textOf("fullCost").toInt() > full);
        QVERIFY(studio.textOf("libraryCost") != library);
        QTRY_VERIFY(
            studio.find<widgets::BlockView>("preview").visibleText().contains("See <tag> and notes."));
        QVERIFY(studio.find<widgets::ProblemList>("problems")
                    .item(0)
                    ->text()
                    .startsWith("references/notes.md does not exist"));
        QVERIFY(studio.window().isWindowModified());
        QCOMPARE(box.read("skills/log-digest/SKILL.md"), before);

        studio.press("Ctrl+S");
        QCOMPARE(box.read("skills/log-digest/SKILL.md"),
                 "---\r\n# Ours\r\nx-team: 'ops'\r\nname: log-digest\r\ndescription: >-\r\n  Sums up\r\n  "
                 "logs. Use when: asked about #1, 日志.\r\n"
                 "---\r\n# Steps\r\n\r\n- Read\u00a0it.\r\n- See <tag> and [notes](references/notes.md).");
        QVERIFY(!studio.window().isWindowModified());
        QCOMPARE(studio.textOf("fullCost").toInt(),
                 box.skillctlJson({"cost"}).rows("skills").last()["full"].toInt());
    }

    void formAndBodyShareOneHistory()
    {
        const Sandbox box;
        box.addSkill("a");
        Studio studio(box);
        studio.fill("description", "Changed: twice");
        typeAtEnd(studio, "More");
        studio.press("Ctrl+Z");
        QVERIFY(!studio.textOf("editor").contains("More"));
        QCOMPARE(studio.textOf("description"), "Changed: twice");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.textOf("description"), description);
        QVERIFY(studio.workspace().documents().modified().empty());
    }

    void bodyKeysNeverReachTheFoldedFields()
    {
        const Sandbox box;
        box.addSkill("a");
        Studio studio(box);
        studio.fill("editor", "New body");
        studio.press("Ctrl+Home, Backspace, Ctrl+Backspace, Ctrl+S");
        QCOMPARE(box.read("a/SKILL.md"), "---\nname: a\ndescription: " + description + "\n---\nNew body");
    }

    void fieldsHaveTheirOwnControls()
    {
        const Sandbox box;
        box.write(
            "a/SKILL.md",
            skillText("a", description,
                      "triggers: [logs]\nuser-invocable: true\neffort: low\nmetadata:\n  owner: ops\n"));
        Studio studio(box);
        studio.fill("triggers", "yes\nwhat changed\n");
        studio.clickButton("Yes");
        studio.choose("effort", "high");
        studio.fill("metadata", "team");
        studio.press("Tab");
        studio.type("1.10");
        studio.press("Ctrl+S");
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", description,
                                                   "triggers: [logs, \"yes\", what changed]\nuser-invocable: "
                                                   "false\neffort: high\nmetadata:\n  team: \"1.10\"\n"));
    }

    void brokenYamlIsShownRawAndFixedWithAClick()
    {
        const Sandbox box;
        box.addSkill("a", "Sums up logs. Use when: asked");
        Studio studio(box);
        QVERIFY(!studio.shows("description"));
        QVERIFY(studio.textOf("formNotice").contains("line 3"));

        auto& problems = studio.find<widgets::ProblemList>("problems");
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, QPoint(60, 12));
        QCOMPARE(studio.find<widgets::TextEditor>("editor").cursorPosition(), (skills::Position{3, 14}));
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, problems.fixButtonRect(0).center());
        studio.clickButton("Edit as form");
        QCOMPARE(studio.textOf("description"), "Sums up logs. Use when: asked");
    }

    void editsSurviveSwitchingAndAreAskedAboutOnQuit()
    {
        const Sandbox box;
        box.addSkill("s/alpha");
        box.addSkill("s/beta");
        Studio studio(box);
        studio.fill("description", "Kept.");
        studio.clickRow("skills", "beta");
        studio.inNextDialog([&] { studio.clickButton("Cancel"); });
        studio.press("Ctrl+Q");
        QVERIFY(studio.window().isVisible());
        studio.settle();
        studio.inNextDialog([&] { studio.clickButton("Save"); });
        studio.press("Ctrl+Q");
        QVERIFY(!studio.window().isVisible());
        QCOMPARE(box.read("s/alpha/SKILL.md"), skillText("alpha", "Kept."));

        Studio again(box, {});
        QCOMPARE(again.textOf("name"), "beta");
    }

    void changesOnDiskReloadMergeOrAreAskedAbout()
    {
        const Sandbox box;
        box.addSkill("a");
        Studio studio(box);
        QTest::qWait(100); // for the watches to be set
        box.addSkill("a", "Theirs.");
        QTRY_COMPARE(studio.textOf("description"), "Theirs.");

        typeAtEnd(studio, "Mine");
        box.addSkill("a", "Theirs again.");
        studio.press("Ctrl+S");
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "Theirs again.") + "Mine");

        studio.fill("description", "Mine.");
        const QByteArray theirs = skillText("a", "A third time.") + "Mine";
        box.write("a/SKILL.md", theirs);
        studio.inNextDialog([&] { studio.press("Return"); });
        studio.press("Ctrl+S");
        QCOMPARE(box.read("a/SKILL.md"), theirs);
        studio.settle();
        QVERIFY(studio.shows("conflict"));
        studio.clickButton("Reload");
        QCOMPARE(studio.textOf("description"), "A third time.");

        box.addSkill("b");
        QTRY_COMPARE(studio.textOf("skillCount"), "2 skills");
    }

    void previewLinkOpensTheBundledFile()
    {
        const Sandbox box;
        box.write("a/SKILL.md",
                  skillText("a", description, {}, "[The long guide to it all](references/guide.md)\n"));
        box.write("a/references/guide.md", "Guide text\n");
        Studio studio(box);
        auto& preview = studio.find<widgets::BlockView>("preview");
        QTRY_VERIFY(!preview.visibleText().isEmpty());
        QTest::mouseClick(preview.viewport(), Qt::LeftButton, {}, QPoint(60, 18));
        QCOMPARE(studio.textOf("editor"), "Guide text\n");
    }

    void fileThatIsNotUtf8IsNeverWritten()
    {
        const Sandbox box;
        box.addSkill("a", "Caf\xe9.");
        Studio studio(box);
        typeAtEnd(studio, "x");
        studio.press("Ctrl+S");
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "Caf\xe9."));
    }

    void opensTheExampleAndThenWhatIsDropped()
    {
        const Sandbox box;
        box.addSkill("dropped");
        Studio studio(box, {});
        studio.clickButton("Open the example");
        studio.settle();
        QCOMPARE(studio.workspace().source().title(), "example-skills");
        QVERIFY(studio.workspace().skills().size() > 1);

        QMimeData drag;
        drag.setUrls({QUrl::fromLocalFile(box.path())});
        QDragEnterEvent enter({600, 40}, Qt::CopyAction, &drag, Qt::LeftButton, {});
        QDropEvent drop({600, 40}, Qt::CopyAction, &drag, Qt::LeftButton, {});
        QApplication::sendEvent(&studio.window(), &enter);
        QApplication::sendEvent(&studio.window(), &drop);
        studio.settle();
        QCOMPARE(studio.textOf("name"), "dropped");
    }
};

SUITE(EditingTest)
#include "editing_test.moc"
