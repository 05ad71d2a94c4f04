#include "skills/base/failure.h"
#include "skills/lint/baseline.h"
#include "tests/support/memory_tree.h"
#include "tests/support/suite.h"

using namespace skills;

class BaselineTest : public QObject {
    Q_OBJECT

    const Rule rule_{.id = "demo"};

    Finding finding(const std::string& path, const std::string& subject, std::int64_t amount = 0) const
    {
        return {.rule = &rule_, .path = path, .subject = subject, .amount = amount};
    }

private slots:
    void findingIsKnownByRuleFileAndSubject()
    {
        Baseline baseline("/r");
        baseline.add(finding("/r/a.md", "x"));
        Finding moved = finding("/r/a.md", "x");
        moved.position.line = 40;
        QVERIFY(baseline.newAmong({moved}).empty());
        QCOMPARE(baseline.newAmong({finding("/r/b.md", "x"), finding("/r/a.md", "y")}).size(), 2U);
        const Rule other{.id = "other"};
        moved.rule = &other;
        QCOMPARE(baseline.newAmong({moved}).size(), 1U);
    }

    void eachEntryExcusesOneFinding()
    {
        const Finding known = finding("/r/a.md", "x");
        Baseline baseline("/r");
        baseline.add(known);
        baseline.add(known);
        QCOMPARE(baseline.newAmong({known, known, known}).size(), 1U);
    }

    void findingThatHasGrownIsNew()
    {
        Baseline baseline("/r");
        baseline.add(finding("/r/a.md", "x", 100));
        QVERIFY(baseline.newAmong({finding("/r/a.md", "x", 99)}).empty());
        QVERIFY(baseline.newAmong({finding("/r/a.md", "x", 100)}).empty());
        QCOMPARE(baseline.newAmong({finding("/r/a.md", "x", 101)}).size(), 1U);
        QVERIFY(!baseline.lacksAmountsFor({finding("/r/a.md", "x", 101)}));
        baseline.add(finding("/r/b.md", "x"));
        QVERIFY(baseline.lacksAmountsFor({finding("/r/b.md", "x", 101)}));
    }

    void forgetsOneFolder()
    {
        const std::vector findings{finding("/r/a/SKILL.md", "x"), finding("/r/ab/SKILL.md", "x")};
        Baseline baseline("/r");
        for (const Finding& known : findings)
            baseline.add(known);
        baseline.forget("/r/a");
        const std::vector<Finding> unknown = baseline.newAmong(findings);
        QCOMPARE(unknown.size(), 1U);
        COMPARE_TEXT(unknown[0].path, "/r/a/SKILL.md");
    }

    void fileWorksInAnotherCheckoutAndHidesSubjects()
    {
        Baseline baseline("/r");
        baseline.add(finding("/r/a.md", "private words", 100));
        QVERIFY(!contains(baseline.text(), "private words"));
        tests::MemoryTree tree;
        tree.files = {{"/clone/known.json", baseline.text()}, {"/clone/broken.json", "{"}};
        const Baseline copy = Baseline::read(tree, "/clone/known.json");
        QVERIFY(copy.newAmong({finding("/clone/a.md", "private words", 100)}).empty());
        QCOMPARE(copy.newAmong({finding("/clone/a.md", "private words", 101)}).size(), 1U);
        QVERIFY_THROWS_EXCEPTION(Failure, Baseline::read(tree, "/clone/broken.json"));
    }

    void teamOutranksASkillsOwnBaseline()
    {
        tests::MemoryTree tree;
        tree.files = {{"/r/.git/HEAD", ""}, {"/r/a/SKILL.md", ""}, {"/r/a/.skill-studio-baseline.json", ""}};
        COMPARE_TEXT(findBaseline(tree, "/r/a"), "/r/a/.skill-studio-baseline.json");
        tree.files["/r/.skill-studio.yaml"] = "";
        COMPARE_TEXT(findBaseline(tree, "/r/a"), "");
        tree.files["/r/.skill-studio-baseline.json"] = "";
        COMPARE_TEXT(findBaseline(tree, "/r/a"), "/r/.skill-studio-baseline.json");
    }
};

SUITE(BaselineTest)
#include "baseline_test.moc"
