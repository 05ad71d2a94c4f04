// The Library page.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"
#include "widgets/theme/colours.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace tests;

class LibraryPageTest : public QObject {
    Q_OBJECT

    static inline const QByteArray steps = "Read the whole log from the top, group its lines by service, and "
                                           "then write one line for each group.\n";

    static QStringList column(Studio& studio, const QString& title)
    {
        const QAbstractItemModel& model = *studio.find<QTreeView>("overview").model();
        QStringList texts;
        for (int column = 0; column < model.columnCount(); ++column) {
            for (int row = 0; model.headerData(column, Qt::Horizontal) == title && row < model.rowCount();
                 ++row)
                texts << model.index(row, column).data().toString();
        }
        return texts;
    }

    static void openLibrary(Studio& studio)
    {
        studio.clickTab("pages", "Library");
        QTRY_VERIFY(!column(studio, "Skill").isEmpty());
    }

private slots:
    void sortsFiltersAndSearches()
    {
        const Sandbox box;
        box.write("s/small/SKILL.md", skillText("small", "Tiny.", "allowed-tools: Bash\n", "Go.\n"));
        box.write("s/large/SKILL.md", skillText("large", "Broken: yes", {}, steps.repeated(9)));
        box.write("s/middle/SKILL.md",
                  skillText("middle", "Middling.", {},
                            "Run `pip install rich`, and then wait for it to end. See notes.md.\n"));
        box.write("s/middle/notes.md", "回滚步骤\n");
        box.commitAll();
        Studio studio(box);
        openLibrary(studio);
        auto& table = studio.find<QTreeView>("overview");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(column(studio, "Skill"), (QStringList{"large", "middle", "small"}));
        QCOMPARE(column(studio, "Installs"), (QStringList{"", "rich", ""}));
        QCOMPARE(column(studio, "Author"), QStringList(3, "Test"));
        QCOMPARE(studio.textOf("lostTile"), "1");
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(table.header()->viewport(), Qt::LeftButton, {}, QPoint(40, 10));
        QCOMPARE(column(studio, "Skill"), (QStringList{"small", "middle", "large"}));

        studio.clickTab("libraryFilters", "Risks");
        studio.clickRow("overview", "small");
        QVERIFY(studio.textOf("details").contains("any shell command, without asking SKILL.md:4"));
        studio.clickTab("libraryFilters", "All");
        studio.fill("librarySearch", "回滚");
        QTRY_COMPARE(column(studio, "Skill"), QStringList{"middle"});
        studio.clickTab("libraryViews", "Map");
        QTest::mouseClick(&studio.find("costMap"), Qt::LeftButton);
        QVERIFY(studio.textOf("details").startsWith("middle"));
    }

    void fixesAndSetsAFieldInManyWithOneDiff()
    {
        const Sandbox box;
        for (const QString name : {"a", "b", "c"})
            box.addSkill("s/" + name, "Use when: asked");
        Studio studio(box);
        openLibrary(studio);
        studio.clickRow("overview", "a");
        studio.press("Shift+Down");
        studio.inNextDialog([&] {
            QTRY_COMPARE(studio.textOf("diff").count("\n+description"), 2);
            studio.clickButton("Fix");
        });
        studio.clickButton("Fix 2…");
        QTRY_COMPARE(studio.textOf("lostTile"), "1");
        studio.inNextDialog([&] {
            studio.type("license");
            studio.fill("value", "MIT");
            QTRY_COMPARE(studio.textOf("diff").count("\n+license: MIT\n"), 2);
            studio.clickButton("Set");
        });
        studio.clickButton("Set field…");
        QCOMPARE(box.read("s/b/SKILL.md"), skillText("b", "\"Use when: asked\"", "license: MIT\n"));
        QCOMPARE(box.read("s/c/SKILL.md"), skillText("c", "Use when: asked"));
    }

    void comparesWithARevisionAndShowsCopiesSideBySide()
    {
        const Sandbox box;
        box.write("s/a/SKILL.md", skillText("a", "Apples.", {}, steps));
        box.commitAll();
        box.write("s/b/SKILL.md", skillText("b", "Bananas.", {}, steps));
        Studio studio(box);
        openLibrary(studio);
        studio.clickButton("Compare with");
        studio.press("Down, Down, Return");
        studio.clickTab("libraryFilters", "Changed");
        QTRY_COMPARE(column(studio, "Change"), QStringList{"added"});

        studio.clickRow("overview", "b");
        auto& details = studio.find<QTextBrowser>("details");
        QTextCursor link = details.document()->find("Compare");
        link.setPosition(link.position() - 3);
        bool isShown = false;
        studio.inNextDialog([&] {
            isShown = studio.textOf("right").startsWith("  ---\n≠ name: a\n≠ description: Apples.\n  ---\n");
            studio.clickButton("Close");
        });
        QTest::mouseClick(details.viewport(), Qt::LeftButton, {}, details.cursorRect(link).center());
        QTRY_VERIFY(isShown);
    }

    void policyDialogChangesOnlyWhatWasEdited()
    {
        const Sandbox box;
        box.addSkill("s/digest");
        box.write(".skill-studio.yaml", "# Ours\nignore:  [vendor/]\n");
        Studio studio(box);
        studio.inNextDialog([&] {
            studio.fill("budgets.index", "lots");
            QTRY_VERIFY(studio.textOf("remark").contains("digits alone"));
            studio.fill("budgets.index", "8000");
            studio.fill("required", "license");
            studio.choose("tokenizer", "o200k");
            studio.choose("rule", "link-case");
            studio.choose("level", "error");
            studio.clickButton("Save");
            QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        });
        studio.useMenu("File", "Team Policy");
        QCOMPARE(box.read(".skill-studio.yaml"),
                 "# Ours\nignore:  [vendor/]\nrequired:\n  - license\nbudgets:\n  index: 8000\nrules:\n  "
                 "link-case: error\ntokenizer: o200k\n");
        QCOMPARE(studio.textOf("fullCost").toInt(), box.skillctlJson({"cost"}).json()["full"].toInt());
        studio.clickTab("pages", "Library");
        studio.clickTab("libraryViews", "Findings by rule");
        QTRY_COMPARE(
            studio.find<QTreeWidget>("byRule").findItems("field-required · 1 error", Qt::MatchExactly).size(),
            1);
    }

    void editorFlagsInvisibleCharacters()
    {
        const Sandbox box;
        box.write("s/a/SKILL.md", skillText("a", "Apples.", {}, "Plain text\n"));
        box.write("s/b/SKILL.md", skillText("b", "Apples.", {}, "Plain\u200b text\n"));
        Studio studio(box);
        for (const QString skill : {"a", "b"}) {
            studio.clickRow("skills", skill);
            const QImage picture =
                studio.find<QPlainTextEdit>("editor").viewport()->grab().toImage().convertToFormat(
                    QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                                   static_cast<std::size_t>(picture.sizeInBytes()) / sizeof(QRgb));
            QCOMPARE(std::ranges::count(pixels, widgets::Colours::current().error.rgb()) > 0, skill == "b");
        }
    }
};

SUITE(LibraryPageTest)
#include "library_page_test.moc"
