// Every rule fires where it should and keeps quiet on a near miss. cases/RULE.txt holds cases of this form:
//
//   == fires: TITLE          or "== quiet: TITLE", where the rule must not fire
//   @ file PATH              the lines below are the file; ~/ is the home folder
//   @ executable PATH        the same, with the right to run
//   @ skill FOLDER           a clean skill
//   @ link PATH -> TARGET    a symbolic link
//   @ 30*file PATH           30 of any of these, with <<n>> counting from 1 in the path and the text
//   $ skillctl check ARGS    the lines below are all that it prints
//
// In a file, <<0D 0A>> is bytes, <<U+200B>> a character, <<40*text>> a repetition, and <<>> nothing, which
// splits a made-up key. SKILL_STUDIO_UPDATE_CASES=1 rewrites the expected output instead of comparing it.

#include "tests/rules/case_file.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSaveFile>

using namespace tests;

class RuleCasesTest : public QObject {
    Q_OBJECT

    static QDir folder() { return {SOURCE_PATH "/tests/rules/cases"}; }
    static QString pathOf(const QString& rule) { return folder().filePath(rule + ".txt"); }
    static QStringList knownRules() { return Sandbox().skillctlJson({"explain"}).column("rules", "rule"); }

    static void layOut(const Sandbox& box, const CaseEntry& entry)
    {
        const QString path = entry.path.startsWith("~/") ? box.home(entry.path.mid(2)) : box.path(entry.path);
        if (entry.kind == CaseEntry::Kind::Skill)
            box.addSkill(path);
        else if (entry.kind == CaseEntry::Kind::Link)
            box.link(path, QString::fromUtf8(entry.bytes));
        else
            box.write(path, entry.bytes);
        if (entry.kind == CaseEntry::Kind::Executable)
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    }

    static bool rewrite(const QString& path, const RuleCase& ruleCase, const QByteArray& output)
    {
        const QByteArray text = readFile(path).replace(ruleCase.expectedAt, ruleCase.expected.size(), output);
        QSaveFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.commit();
    }

private slots:
    void everyFileNamesARule()
    {
        QStringList strays = folder().entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        QVERIFY(!strays.isEmpty());
        for (const QString& rule : knownRules())
            strays.removeOne(rule + ".txt");
        QCOMPARE(strays.join(' '), QString());
    }

    void everyRuleHasBothKindsOfCase_data()
    {
        QTest::addColumn<QString>("rule");
        for (const QString& rule : knownRules())
            QTest::newRow(qPrintable(rule)) << rule;
    }
    void everyRuleHasBothKindsOfCase()
    {
        QFETCH(QString, rule);
        QVERIFY2(QFile::exists(pathOf(rule)), qPrintable("Write " + pathOf(rule)));
        const CaseFile file = parseCaseFile(readFile(pathOf(rule)));
        QVERIFY2(file.error.isEmpty(), qPrintable(file.error));
        QVERIFY2(std::ranges::any_of(file.cases, &RuleCase::fires), "Add a case where the rule fires.");
        QVERIFY2(!std::ranges::all_of(file.cases, &RuleCase::fires), "Add a near miss.");
    }

    void printsWhatIsExpected_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("number");
        for (const QString& rule : knownRules()) {
            int number = 0;
            for (const RuleCase& ruleCase : parseCaseFile(readFile(pathOf(rule))).cases)
                QTest::newRow(qPrintable(rule + ' ' + ruleCase.title)) << rule << number++;
        }
    }
    void printsWhatIsExpected()
    {
        QFETCH(QString, rule);
        QFETCH(int, number);
        // Read again, since rewriting an earlier case moves this one.
        const RuleCase ruleCase = parseCaseFile(readFile(pathOf(rule))).cases.value(number);
        const Sandbox box;
        for (const CaseEntry& entry : ruleCase.entries)
            layOut(box, entry);
        const Outcome outcome = box.skillctl(ruleCase.arguments);
        QByteArray output = outcome.out + outcome.err;
        output.replace(box.home().toUtf8(), "~").replace(box.path().toUtf8(), ".");

        // These hold when rewriting too, so that no update turns a case into its opposite.
        QVERIFY2(outcome.exitCode == 0 || outcome.exitCode == 1, output);
        QVERIFY2(output.contains(" [" + rule.toUtf8() + "]\n") == ruleCase.fires, output);
        if (output == ruleCase.expected)
            return;
        if (qEnvironmentVariable("SKILL_STUDIO_UPDATE_CASES") == "1")
            QVERIFY(rewrite(pathOf(rule), ruleCase, output));
        else
            QFAIL(QByteArray("\nExpected:\n" + ruleCase.expected + "Printed:\n" + output).constData());
    }
};

SUITE(RuleCasesTest)
#include "rule_cases_test.moc"
