#include "skills/base/limits.h"
#include "skills/files/tree/ignore_rules.h"
#include "tests/support/suite.h"

using namespace skills;

class IgnoreRulesTest : public QObject {
    Q_OBJECT

private slots:
    void globMatchesAWholePath()
    {
        QVERIFY(globMatches("*.md", "a.md"));
        QVERIFY(!globMatches("*.md", "a.mdx"));
        QVERIFY(!globMatches("*.md", "docs/a.md"));
        QVERIFY(globMatches("a?c", "abc"));
        QVERIFY(globMatches("a?c", "a中c"));
        QVERIFY(!globMatches("a?c", "a/c"));
        QVERIFY(globMatches("[a-c].py", "b.py"));
        QVERIFY(!globMatches("[a-c].py", "d.py"));
        QVERIFY(globMatches("[!a-c].py", "d.py"));
        QVERIFY(globMatches("a\\*", "a*"));
        QVERIFY(!globMatches("a\\*", "ab"));
    }

    void doubleStarSpansFolders()
    {
        QVERIFY(globMatches("src/**/*.ts", "src/a.ts"));
        QVERIFY(globMatches("src/**/*.ts", "src/x/y/a.ts"));
        QVERIFY(!globMatches("src/**/*.ts", "lib/src/a.ts"));
        QVERIFY(globMatches("src/**", "src/x/a.ts"));
        QVERIFY(!globMatches("src/**", "src"));
    }

    void overlongGlobMatchesNothing()
    {
        QVERIFY(globMatches(std::string(limits::globBytes, '*'), "a"));
        QVERIFY(!globMatches(std::string(limits::globBytes + 1, '*'), "a"));
    }

    void followsGitignore_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isIgnored");
        QTest::newRow("name at any depth") << "*.log"
                                           << "a/b/c.log" << true;
        QTest::newRow("leading slash, at the root") << "/todo"
                                                    << "todo" << true;
        QTest::newRow("leading slash, below") << "/todo"
                                              << "a/todo" << false;
        QTest::newRow("inner slash anchors") << "doc/a.md"
                                             << "x/doc/a.md" << false;
        QTest::newRow("folder pattern, its file") << "build/"
                                                  << "x/build/a" << true;
        QTest::newRow("folder pattern, a file") << "build/"
                                                << "build" << false;
        QTest::newRow("negation") << "*.log\n!keep.log"
                                  << "keep.log" << false;
        QTest::newRow("last line wins") << "!keep.log\n*.log"
                                        << "keep.log" << true;
        QTest::newRow("negation in an ignored folder") << "out/\n!out/keep"
                                                       << "out/keep" << true;
        QTest::newRow("comment") << "#a"
                                 << "#a" << false;
        QTest::newRow("escaped hash") << "\\#a"
                                      << "#a" << true;
        QTest::newRow("trailing spaces") << "a  "
                                         << "a" << true;
        QTest::newRow("escaped space") << "a\\ "
                                       << "a " << true;
        QTest::newRow("CRLF") << "a\r\nb\r\n"
                              << "a" << true;
    }

    void followsGitignore()
    {
        QFETCH(QString, lines);
        QFETCH(QString, file);
        IgnoreRules rules;
        rules.addLines(lines.toStdString());
        QTEST(rules.matches(file.toStdString()), "isIgnored");
    }

    void linesApplyBelowTheirOwnFolder()
    {
        IgnoreRules rules;
        rules.addLines("*.tmp\n/top", "sub");
        QVERIFY(rules.matches("sub/x/a.tmp"));
        QVERIFY(!rules.matches("a.tmp"));
        QVERIFY(rules.matches("sub/top"));
        QVERIFY(!rules.matches("sub/x/top"));
    }

    void caseCountsOnlyOnRequest()
    {
        IgnoreRules lenient;
        IgnoreRules strict(Qt::CaseSensitive);
        lenient.addLines("*.LOG");
        strict.addLines("*.LOG");
        QVERIFY(lenient.matches("a.log"));
        QVERIFY(!strict.matches("a.log"));
        QVERIFY(strict.matches("a.LOG"));
    }

    void verdictIgnoresParentFolders()
    {
        IgnoreRules rules;
        rules.addLines("out/\n!keep");
        QVERIFY(rules.verdictOn("out", true) == true);
        QVERIFY(rules.verdictOn("out/keep", false) == false);
        QVERIFY(!rules.verdictOn("out/other", false).has_value());
    }

    void forgetsOnlyThePatternsForOneFile()
    {
        IgnoreRules rules;
        rules.addLines("*\n*.log");
        rules.forgetPatternsFor("SKILL.md");
        QVERIFY(!rules.matches("SKILL.md"));
        QVERIFY(rules.matches("a.log"));
    }
};

SUITE(IgnoreRulesTest)
#include "ignore_rules_test.moc"
