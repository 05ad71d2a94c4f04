// skillctl try.

#include "tests/support/reference_data.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace tests;

class TryTest : public QObject {
    Q_OBJECT

    static void addThree(const Sandbox& box)
    {
        box.addSkill("notes", "Drafts release notes from merged changes.");
        box.addSkill("tracking", "前端埋点规范。新增页面时使用。");
        box.write("ship/SKILL.md", skillText("ship", "Rolls a service out to production after a release.",
                                             "triggers: [go live]\n"));
    }

    static QStringList woken(const Sandbox& box, const QStringList& more)
    {
        QStringList names;
        for (const QJsonObject& match : box.skillctlJson(QStringList{"try"} + more).rows("matches"))
            names << match["name"].toString() + ' ' + match["by"].toString();
        return names;
    }

private slots:
    void agreesWithTheRecordedPaths()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        for (const QJsonObject& record : readJsonLines("agents/paths.jsonl")) {
            const Sandbox box;
            const QByteArray value =
                QJsonDocument(QJsonArray{record["paths"]}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
            box.write("a/SKILL.md", skillText("a", "Waits.", "paths: " + value + '\n'));
            QStringList arguments{"try"};
            for (const QString& file :
                 record["wakes"].toVariant().toStringList() + record["sleeps"].toVariant().toStringList())
                arguments << "--file" << file;
            // A value that is no condition leaves the skill in the index all along.
            const bool isAlwaysListed =
                box.skillctlJson({"index"}).rows("skills").first()["in_index"].toBool();
            const QJsonArray matching =
                box.skillctlJson(arguments).rows("matches").value(0)["matching"].toArray();
            QVERIFY2(isAlwaysListed ? record["sleeps"].toArray().isEmpty()
                                    : matching == record["wakes"].toArray(),
                     value);
        }
    }

    void ranksWhatTheAgentIsReallyTold()
    {
        const Sandbox box;
        addThree(box);
        QCOMPARE(woken(box, {"--request", "drafting the note for this release"}),
                 (QStringList{"notes description", "ship description"}));
        QCOMPARE(woken(box, {"--request", "给新页面加埋点"}), QStringList{"tracking description"});
        QCOMPARE(woken(box, {"--request", "production", "--agent", "codex"}), QStringList());
    }

    void triggersWakeOnlyForAnAgentThatReadsThem()
    {
        const Sandbox box;
        addThree(box);
        QCOMPARE(woken(box, {"--request", "Let us Go  Live", "--agent", "generic"}),
                 QStringList{"ship triggers"});
        QCOMPARE(woken(box, {"--request", "cargo lively", "--agent", "generic"}), QStringList());
        QCOMPARE(woken(box, {"--request", "go live"}), QStringList());
        QVERIFY(box.skillctl({"try", "--request", "go live"})
                    .out.contains("Claude Code does not read that field"));
    }

    void evalsFailWhenARequestGoesAstray()
    {
        const Sandbox box;
        addThree(box);
        const QByteArray passing = "{\"query\": \"roll out the service\", \"should_trigger\": true}, "
                                   "{\"query\": \"draft notes\", \"should_trigger\": false}";
        box.write("ship/evals/triggers.json", '[' + passing + ']');
        box.write("ship/evals/evals.json", "{\"evals\": []}");
        QCOMPARE(box.skillctl({"try", "--evals"}).exitCode, 0);
        box.write("ship/evals/triggers.json",
                  '[' + passing + ", {\"query\": \"merged changes\", \"should_trigger\": true}]");
        const Outcome outcome = box.skillctl({"try", "--evals"});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY(outcome.out.contains("goes to notes"));
        box.write("ship/evals/triggers.json", "[\n{,}]");
        QVERIFY(box.skillctl({"try", "--evals"}).err.contains("triggers.json:2:"));
    }

    void testsThatCannotBeReadAreNotPassedOver()
    {
        const Sandbox box;
        box.addSkill("notes");
        for (const char* text : {R"({"evals": [{"query": "a", "should_trigger": true}]})",
                                 R"([{"Query": "a", "Should_Trigger": true}])",
                                 R"([{"query": "a", "should_trigger": "yes"}])"}) {
            box.write("notes/evals/a.json", text);
            const Outcome outcome = box.skillctl({"try", "--evals"});
            QVERIFY2(outcome.exitCode == 1 && outcome.err.contains("a.json:1:"), text);
        }
        box.addSkill("other");
        QCOMPARE(box.skillctl({"try", "--evals", "--skill", "other", "--allow-empty"}).exitCode, 0);
    }

    void testsASkillWithPathsAsIfTheyHadMatched()
    {
        const Sandbox box;
        box.addSkill("other", "Drafts letters.");
        box.write("notes/SKILL.md", skillText("notes", "Drafts a changelog.", "paths: src/**\n"));
        box.write("notes/evals/a.json", R"([{"query": "draft a changelog", "should_trigger": true}])");
        QCOMPARE(box.skillctl({"try", "--evals"}).exitCode, 0);
        QCOMPARE(box.skillctlJson({"try", "--request", "draft a changelog"}).column("matches", "name"),
                 QStringList{"other"});
    }

    void countsWhatEachGlobMatchesInAProject()
    {
        const Sandbox box;
        box.write("s/web/SKILL.md",
                  skillText("web", "Styles.", "paths: [\"src/*.{ts,css}\", \"!src/old.ts\", lib/**]\n"));
        for (const char* file :
             {"app/src/a.ts", "app/src/b.css", "app/src/old.ts", "app/node_modules/lib/c.ts"})
            box.write(file, "");
        QList<int> counts;
        for (const QJsonObject& glob : box.skillctlJson({"try", "s", "--project", "app"}).rows("globs"))
            counts << glob["count"].toInt();
        QCOMPARE(counts, (QList{2, 1, 0}));
    }
};

SUITE(TryTest)
#include "try_test.moc"
