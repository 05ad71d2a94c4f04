// The Chinese translation, and skillctl in that language.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace tests;

class LanguageTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9]").globalMatch(text))
            found << match.captured();
        found.removeDuplicates();
        found.sort();
        return found;
    }

private slots:
    void everyStringIsTranslated()
    {
        const Sandbox box;
        box.write("now.ts", readFile(SOURCE_PATH "/resources/translations/skill-studio_zh_CN.ts"));
        QProcess update;
        update.setWorkingDirectory(SOURCE_PATH);
        update.start(LUPDATE_PATH,
                     {"-I", ".", "skills", "widgets", "app", "-no-obsolete", "-ts", box.path("now.ts")});
        QVERIFY(update.waitForFinished() && update.exitCode() == 0);
        // Such a class's strings would be looked up in another's context.
        QVERIFY(!update.readAllStandardError().contains("lacks Q_OBJECT"));

        QString source;
        QStringList lacking;
        int count = 0;
        for (QXmlStreamReader xml(box.read("now.ts")); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source")
                source = xml.readElementText();
            if (!xml.isStartElement() || xml.name() != u"translation")
                continue;
            ++count;
            if (xml.attributes().hasAttribute("type") ||
                placeholdersIn(xml.readElementText()) != placeholdersIn(source))
                lacking << source;
        }
        QVERIFY(count > 1000);
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking.join(" | ")));
    }

    void wordsChangeButKeysRulesAndBaselinesDoNot()
    {
        Sandbox box;
        box.write("a/SKILL.md",
                  "\xef\xbb\xbf" + skillText("a", "Sums up logs. Use when asked what changed."));
        box.write(".claude-plugin/plugin.json", R"({"name": "p", "skills": "./gone"})");
        const Outcome english = box.skillctlJson({"check"});
        box.skillctl({"check", "--write-baseline"});

        box.setVariable("LANG", "zh_CN.UTF-8");
        const Outcome chinese = box.skillctlJson({"check", "--no-baseline"});
        QCOMPARE(chinese.err, "");
        QCOMPARE(chinese.column("findings", "rule"), english.column("findings", "rule"));
        QCOMPARE(chinese.column("findings", "message").filter(QRegularExpression("\\p{Han}")).size(),
                 english.rows("findings").size());
        QVERIFY(english.column("findings", "rule").contains("manifest-mismatch"));
        QCOMPARE(box.skillctlJson({"check"}).rows("findings").size(), 0);
    }

    void templatesAreChineseAndSound()
    {
        for (const char* name : {"minimal", "workflow", "cli-wrapper", "review-checklist", "full"}) {
            Sandbox box;
            box.setVariable("LANG", "zh_CN.UTF-8");
            box.skillctl({"new", "demo", "--template", name, "--description",
                          "Sums up logs. Use when asked what changed."});
            QVERIFY2(QString(box.read("demo/SKILL.md")).contains(QRegularExpression("\\p{Han}")), name);
            QCOMPARE(box.skillctl({"check"}).exitCode, 0);
        }
    }
};

SUITE(LanguageTest)
#include "language_test.moc"
