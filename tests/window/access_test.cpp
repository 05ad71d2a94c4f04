// Use without a mouse, without sight, and without English.

#include "tests/support/suite.h"
#include "tests/window/support/studio.h"
#include "widgets/theme/colours.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTreeWidget>

#include <cmath>

using namespace tests;

namespace {

// As WCAG 2 defines it.
double contrastOf(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

void addEveryKindOfField(const Sandbox& box)
{
    box.write("a/SKILL.md",
              skillText("a", "汇总日志。",
                        "allowed-tools: Bash\nmetadata: {k: v}\nuser-invocable: true\ncontext: fork\n"
                        "paths: [b]\nlicense: MIT\n",
                        "# 步骤\n\n[指南](b.md)\n"));
}

/// Calls `look` on each page, once for each tab that the page has.
void visitEveryView(Studio& studio, const std::function<void()>& look)
{
    for (const char* page : {"Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+1"}) {
        studio.press(page);
        QTest::qWait(200);
        for (QTabBar* tabs : studio.window().findChildren<QTabBar*>()) {
            for (int tab = tabs->count() - 1; tab >= 0 && tabs->isVisible() && tabs->objectName() != "pages";
                 --tab) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                studio.settle();
                look();
            }
        }
    }
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void textMeetsWcagAa()
    {
        using widgets::Colours;
        for (const Colours& own : {Colours::light(), Colours::dark()}) {
            for (const QColor& ink : {own.text, own.dimText, own.accentText, own.fullLoadText, own.errorText,
                                      own.warningText, own.goodText}) {
                for (const QColor& ground : {own.pane, own.side, own.selection, own.warningWash})
                    QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrastOf(own.pane, own.accent) >= 4.5); // selected text
        }
    }

    void everyControlHasAName()
    {
        const Sandbox box;
        addEveryKindOfField(box);
        Studio studio(box);
        studio.press("Ctrl+F");
        QSet<QString> nameless;
        visitEveryView(studio, [&] {
            for (QWidget* widget : studio.window().findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    widget->focusProxy() == nullptr && widget->accessibleName().isEmpty() &&
                    (qobject_cast<QAbstractButton*>(widget) == nullptr ||
                     QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()))
                    nameless << widget->metaObject()->className() + (' ' + widget->objectName());
            }
        });
        QCOMPARE(nameless.values().join(", "), "");
    }

    void tabGoesThroughTheEditPageInReadingOrder()
    {
        const Sandbox box;
        box.addSkill("notes");
        Studio studio(box);
        studio.press("Ctrl+L");
        QStringList visited;
        for (int step = 0; step < 40 && !visited.contains("filter"); ++step) {
            studio.press(QApplication::focusWidget()->objectName() == "editor" ? "Esc" : "Tab");
            visited << QApplication::focusWidget()->objectName();
        }
        const QStringList wanted{"skills",        "name",    "description", "editor", "panelTabs",
                                 "inspectorTabs", "preview", "pages",       "agent",  "filter"};
        visited.removeIf([&](const QString& name) { return !wanted.contains(name); });
        QCOMPARE(visited.join(' '), wanted.join(' '));
    }

    void sortsAndListsShortcutsByKeys()
    {
        const Sandbox box;
        box.addSkill("a");
        box.write("b/SKILL.md", skillText("b", "Long.", {}, QByteArray("word ").repeated(99)));
        Studio studio(box);
        studio.press("Ctrl+2");
        auto& table = studio.find<QTreeView>("overview");
        QTRY_COMPARE(table.model()->index(0, 0).data(), "b");
        table.setFocus();
        studio.press("Alt+Up");
        QCOMPARE(table.model()->index(0, 0).data(), "a");
        studio.inNextDialog([&] {
            QCOMPARE(studio.find<QTreeWidget>("shortcuts").findItems("Ctrl+K", Qt::MatchExactly, 1).size(),
                     1);
            studio.press("Esc");
        });
        studio.press("Ctrl+/");
    }

    void chineseLeavesNoEnglishSentence()
    {
        const Sandbox box;
        addEveryKindOfField(box);
        box.write(box.home(".config/skill-studio/window-tests.conf"), "[view]\nlanguage=zh_CN\n");
        Studio studio(box);
        QSet<QString> texts;
        visitEveryView(studio, [&] {
            for (const QWidget* widget : studio.window().findChildren<QWidget*>()) {
                texts << widget->accessibleName() << widget->property("placeholderText").toString();
                if (qobject_cast<const QLabel*>(widget) != nullptr ||
                    qobject_cast<const QAbstractButton*>(widget) != nullptr)
                    texts << widget->property("text").toString();
                for (const QAction* action : widget->actions())
                    texts << action->text();
            }
        });
        QVERIFY(texts.contains("文件(&F)"));
        const QRegularExpression words("^[^\\p{Han}]*[A-Za-z]{2} [a-z]{2,}\\b[^\\p{Han}]*$");
        QCOMPARE(texts.values().filter(words).join(" | "), "");
    }
};

SUITE(AccessTest)
#include "access_test.moc"
