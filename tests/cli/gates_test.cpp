// No check passes because it was loosened from below, because a known problem grew, or because it saw
// nothing.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace tests;

class GatesTest : public QObject {
    Q_OBJECT

    static inline const QByteArray description = "Sums up the day's logs. Use when asked what changed.";

    static QStringList errorsIn(const Outcome& outcome, const char* key)
    {
        QStringList rules;
        for (const QJsonObject& finding : outcome.rows(key)) {
            if (finding["severity"] == "error")
                rules << finding["rule"].toString();
        }
        return rules;
    }

private slots:
    void nestedPolicyCannotLoosen_data()
    {
        QTest::addColumn<QByteArray>("upper");
        QTest::addColumn<QByteArray>("nested");
        QTest::addColumn<QString>("rule");
        const auto add = [](const char* upper, const char* nested, const char* rule) {
            QTest::newRow(nested) << QByteArray(upper) << QByteArray(nested) << rule;
        };
        add("rules: {link-missing: error}", "ignore: ['*']", "link-missing");
        add("rules: {link-missing: error}", "rules: {link-missing: note}", "link-missing");
        add("rules: {link-missing: error}", "allow-overrides: ['*']", "link-missing");
        add("rules: {key-misspelt: error}", "fields: [alowed-tools]", "key-misspelt");
        add("required: [license]", "required: []", "field-required");
        add("budgets: {full: 10}", "budgets: {full: 9000}", "team-budget");
        add("budgets: {index: 10}", "tokenizer: o200k", "team-budget");
    }
    void nestedPolicyCannotLoosen()
    {
        QFETCH(QByteArray, upper);
        QFETCH(QByteArray, nested);
        QFETCH(QString, rule);
        const Sandbox box;
        box.git({"init"});
        box.write("lab/a/SKILL.md",
                  skillText("a", description, "alowed-tools: x\n", "[x](references/x.md)\n"));
        box.write("lab/a/.skill-studio.yaml", nested);
        box.write(".skill-studio.yaml", upper);
        box.skillctl(
            {"check", "lab/a", "--write-baseline", "--baseline", "lab/a/.skill-studio-baseline.json"});
        for (const char* path : {".", "lab/a"}) {
            const Outcome outcome = box.skillctlJson({"check", path});
            QVERIFY2(outcome.exitCode == 1 && outcome.column("findings", "rule").contains(rule), outcome.out);
        }
        box.write(".skill-studio.yaml", upper + "\nallow-overrides: [lab/]\n");
        QCOMPARE(box.skillctl({"check", "--allow-empty"}).exitCode, 0);
    }

    void nestedPolicyCanTightenAndAnotherRepositoryIsFree()
    {
        const Sandbox box;
        box.git({"init"});
        box.write(".skill-studio.yaml", "rules: {link-missing: \"off\"}\nrequired: [license]\n");
        box.write("a/SKILL.md", skillText("a", description, {}, "[x](references/x.md)\n"));
        box.write("a/.skill-studio.yaml", "rules: {link-missing: error}\n");
        QCOMPARE(errorsIn(box.skillctlJson({"check"}), "findings"),
                 (QStringList{"field-required", "link-missing"}));
        box.git({"init", "a"});
        QCOMPARE(errorsIn(box.skillctlJson({"check"}), "findings"), QStringList{"link-missing"});
    }

    void reviewGatesByThePolicyOfItsBase()
    {
        for (const char* loosening :
             {"echo 'ignore: [b/]' > .skill-studio.yaml", "rm .skill-studio.yaml",
              "echo 'allow-overrides: [b/]' >> .skill-studio.yaml; echo > b/.skill-studio.yaml"}) {
            const Sandbox box;
            box.write(".skill-studio.yaml", "required: [license]\n");
            box.write("a/SKILL.md", skillText("a", description, "license: MIT\n"));
            box.commitAll();
            box.addSkill("b", description);
            box.shell(loosening);
            QCOMPARE(box.skillctl({"check"}).exitCode, 0);
            const Outcome review = box.skillctlJson({"review", "--base", "HEAD"});
            QCOMPARE(review.exitCode, 1);
            QCOMPARE(errorsIn(review, "new_findings"), QStringList{"field-required"});
            QVERIFY(review.column("policy_changes", "path").contains(".skill-studio.yaml"));
        }
    }

    void commentThatAChangeBringsHidesNothingFromItsReview()
    {
        const Sandbox box;
        const QByteArray silenced = "<!-- skill-studio: ignore link-missing -->\n[More](gone.md)\n";
        box.write("a/SKILL.md", skillText("a", description, {}, silenced));
        box.commitAll();
        box.write("b/SKILL.md", skillText("b", "Plans a trip. Use when asked for a route.", {}, silenced));
        const Outcome review = box.skillctlJson({"review", "--base", "HEAD"});
        QCOMPARE(review.column("new_findings", "rule").count("link-missing"), 1);
        QVERIFY(!review.column("new_findings", "path").contains("a/SKILL.md"));
    }

    void knownProblemFailsOnceItGrows_data()
    {
        QTest::addColumn<QByteArray>("policy");
        QTest::addColumn<QByteArray>("known");
        QTest::addColumn<QByteArray>("grown");
        const auto withBody = [](const QByteArray& body) { return skillText("a", description, {}, body); };
        const QByteArray link = "[x](references/x.md)\n";
        const QByteArray hidden = "a\u200bb\n";
        QTest::newRow("index") << QByteArray("budgets: {index: 10}") << skillText("a", description)
                               << skillText("a", description + " More words.");
        QTest::newRow("full") << QByteArray("budgets: {full: 10}") << withBody("Text.\n")
                              << withBody("Text, and more.\n");
        QTest::newRow("link") << QByteArray("rules: {link-missing: error}") << withBody(link)
                              << withBody(link + link);
        QTest::newRow("past the listed") << QByteArray("rules: {hidden-text: error}")
                                         << withBody(hidden.repeated(21)) << withBody(hidden.repeated(22));
    }
    void knownProblemFailsOnceItGrows()
    {
        QFETCH(QByteArray, policy);
        QFETCH(QByteArray, known);
        QFETCH(QByteArray, grown);
        const Sandbox box;
        box.write(".skill-studio.yaml", policy);
        box.write("a/SKILL.md", known);
        QCOMPARE(box.skillctl({"check", "--strict", "--write-baseline"}).exitCode, 0);
        box.commitAll();
        box.write("a/SKILL.md", grown);
        VERIFY_HOLDS(box.skillctl({"check"}).out, "It has grown from");
        QCOMPARE(box.skillctl({"review", "--base", "HEAD"}).exitCode, 1);

        box.skillctl({"check", "--write-baseline"});
        box.commitAll();
        box.write("a/SKILL.md", known);
        QCOMPARE(box.skillctl({"check", "--strict"}).exitCode, 0);
        QCOMPARE(box.skillctlJson({"review", "--base", "HEAD"}).rows("mended_findings").size(), 0);
    }

    void baselineWithoutAmountsStillExcusesAndAsksToBeRenewed()
    {
        const Sandbox box;
        box.write("a/SKILL.md",
                  skillText("a", description, {}, "[x](references/x.md) [y](references/x.md)\n"));
        box.skillctl({"check", "--write-baseline"});
        const QString name = ".skill-studio-baseline.json";
        box.write(name, QString(box.read(name)).remove(QRegularExpression("\"amount\": \\d+,")).toUtf8());
        const Outcome outcome = box.skillctl({"check", "--strict"});
        QCOMPARE(outcome.exitCode, 0);
        VERIFY_HOLDS(outcome.err, "--write-baseline");
    }

    void checkingNothingFailsUnlessAllowed()
    {
        const Sandbox box;
        for (const QStringList& command : {QStringList{"check"},
                                           {"review"},
                                           {"cost", "--require-fit"},
                                           {"try", "--evals"},
                                           {"check", "--installed"}}) {
            const Outcome outcome = box.skillctl(command);
            QVERIFY2(outcome.exitCode == 2 && outcome.err.contains("--allow-empty"),
                     qPrintable(command.first()));
            QCOMPARE(box.skillctl(command + QStringList{"--allow-empty"}).exitCode, 0);
        }
        box.addSkill("a");
        QCOMPARE(box.skillctl({"try", "--evals"}).exitCode, 2);
        box.commitAll();
        box.git({"rm", "a/SKILL.md"});
        const Outcome review = box.skillctlJson({"review", "--base", "HEAD"});
        QCOMPARE(review.exitCode, 0);
        QCOMPARE(review.column("changes", "status"), QStringList{"removed"});
    }
};

SUITE(GatesTest)
#include "gates_test.moc"
