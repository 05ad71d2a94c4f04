#include "skills/policy/policy_finder.h"
#include "tests/support/memory_tree.h"
#include "tests/support/suite.h"

using namespace skills;

class PolicyFinderTest : public QObject {
    Q_OBJECT

    /// The policy for a skill in /r/lab, where /r has the `upper` policy and /r/lab the `lower`.
    static std::shared_ptr<const Policy> policyBelow(const std::string& upper, const std::string& lower,
                                                     const std::string& repository = "/r")
    {
        tests::MemoryTree tree;
        tree.files = {{repository + "/.git/HEAD", ""},
                      {"/r/.skill-studio.yaml", upper},
                      {"/r/lab/.skill-studio.yaml", lower}};
        return PolicyFinder(tree).policyFor("/r/lab/demo");
    }

private slots:
    void looserSettingIsOverruled_data()
    {
        QTest::addColumn<QString>("upper");
        QTest::addColumn<QString>("lower");
        QTest::addColumn<QString>("overruled");
        QTest::newRow("lower budget") << "budgets: {full: 100}"
                                      << "budgets: {full: 50}"
                                      << "";
        QTest::newRow("higher budget") << "budgets: {full: 100}"
                                       << "budgets: {full: 101}"
                                       << "budgets";
        QTest::newRow("higher index") << "budgets: {index: 10}"
                                      << "budgets: {index: 11}"
                                      << "budgets";
        QTest::newRow("more agents") << "agents: [codex]"
                                     << "agents: [codex, pi]"
                                     << "";
        QTest::newRow("fewer agents") << "agents: [codex, pi]"
                                      << "agents: [pi]"
                                      << "agents";
        QTest::newRow("other tokenizer") << "tokenizer: claude-5"
                                         << "tokenizer: o200k"
                                         << "tokenizer";
        QTest::newRow("ignore") << "required: [license]"
                                << "ignore: [old/]"
                                << "ignore";
        QTest::newRow("same fields") << "fields: [owner]"
                                     << "fields: [owner]"
                                     << "";
        QTest::newRow("more fields") << "fields: [owner]"
                                     << "fields: [team]"
                                     << "fields";
    }

    void looserSettingIsOverruled()
    {
        QFETCH(QString, upper);
        QFETCH(QString, lower);
        const auto policy = policyBelow(upper.toStdString(), lower.toStdString());
        QVERIFY(policy->above && policy->above->problems.empty() && policy->problems.empty());
        QStringList keys;
        for (const std::string& key : policy->overruledKeys)
            keys << QString::fromStdString(key);
        QTEST(keys.join(' '), "overruled");
    }

    void stricterValueHolds()
    {
        QVERIFY(policyBelow("budgets: {full: 100}", "budgets: {full: 50}")->fullBudget == 50);
        QVERIFY(policyBelow("budgets: {full: 100}", "budgets: {full: 200}")->fullBudget == 100);
        const auto policy =
            policyBelow("budgets: {full: 100}\nrequired: [a, b]", "required: [b, c]\nignore: [old/]");
        QVERIFY(policy->fullBudget == 100);
        QVERIFY(std::ranges::is_permutation(policy->requiredFields, std::vector<std::string>{"a", "b", "c"}));
        QVERIFY(!policy->ignores("/r/lab/old/SKILL.md"));
    }

    void nearestCountsAloneWhereAllowedOrOutsideARepository()
    {
        const std::string lower = "budgets: {full: 200}";
        QVERIFY(policyBelow("budgets: {full: 100}\nallow-overrides: [lab/]", lower)->fullBudget == 200);
        QVERIFY(policyBelow("budgets: {full: 100}\nallow-overrides: [other/]", lower)->fullBudget == 100);
        QVERIFY(policyBelow("budgets: {full: 100}", lower, "/elsewhere")->fullBudget == 200);
        QVERIFY(policyBelow("budgets: {full: 100}", lower, "/r/lab")->fullBudget == 200);
    }

    void untrustedFolderGetsNoPolicy()
    {
        tests::MemoryTree tree;
        tree.files = {{"/r/.skill-studio.yaml", "required: [a]"},
                      {"/r/new/.skill-studio.yaml", "required: [b]"}};
        PolicyFinder finder(tree, {"/r/new"});
        QVERIFY(finder.policyFor("/r/new/demo")->requiredFields.empty());
        QVERIFY(!finder.policyFor("/r/new/demo")->heedsSilencingComments);
        COMPARE_TEXT(finder.policyFor("/r/demo")->path, "/r/.skill-studio.yaml");
        COMPARE_TEXT(finder.policyFor("/other")->path, "");
    }
};

SUITE(PolicyFinderTest)
#include "policy_finder_test.moc"
