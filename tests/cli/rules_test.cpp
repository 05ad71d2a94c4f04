// Each rule's page is true, and the rules on authoring tell a slip from its harmless neighbour.

#include "skills/lint/rules.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

using namespace tests;

class RulesTest : public QObject {
    Q_OBJECT

    static inline const QByteArray description = "Sums up the day's logs. Use when asked what changed.";

    static QStringList rulesFound(const Sandbox& box, const QStringList& more = {})
    {
        return box.skillctlJson(QStringList{"check"} + more).column("findings", "rule");
    }

private slots:
    void exampleBreaksItsRule()
    {
        for (const skills::Rule* rule : skills::allRules()) {
            const QByteArray example = rule->example.source + QByteArray("\n");
            if (rule->example.kind == skills::Example::Words)
                continue;
            QByteArray text = rule->example.kind == skills::Example::Body
                                  ? skillText("demo", description, {}, example)
                                  : example;
            if (rule->example.kind == skills::Example::Fields) {
                text = QByteArray("---\n") + (example.startsWith("name:") ? "" : "name: demo\n") +
                       (example.startsWith("description:") ? "" : "description: " + description + '\n') +
                       example + "---\nBody\n";
            }
            const Sandbox box;
            box.write("demo/SKILL.md", text);
            QVERIFY2((rulesFound(box) + rulesFound(box, {"--agent", "claude-upload"}))
                         .contains(QString(rule->id.data())),
                     rule->id.data());
        }
    }

    void manualHoldsEveryPage()
    {
        const QByteArray pages = Sandbox().skillctl({"explain", "--format", "markdown"}).out;
        QVERIFY2(!pages.isEmpty() && readFile(QFINDTESTDATA("../../docs/rules.md")).endsWith(pages),
                 "End docs/rules.md with the output of: skillctl explain --format markdown");
    }

    void findsWhatBreaksOnceInstalled_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("rule");
        QTest::newRow("no #! line") << "Run `./scripts/a.py`."
                                    << "import os\n"
                                    << "script-not-runnable";
        QTest::newRow("not executable") << "```sh\nscripts/a.py --all\n```"
                                        << "#!/bin/sh\n"
                                        << "script-not-runnable";
        QTest::newRow("interpreter named") << "Run `python3 scripts/a.py --all`."
                                           << "import os\n"
                                           << "";
        QTest::newRow("only named") << "The logic is in `scripts/a.py`."
                                    << "import os\n"
                                    << "";
        QTest::newRow("empty script") << "Run `./scripts/a.py`."
                                      << ""
                                      << "";
        QTest::newRow("variable") << "Run `python3 ${CLAUDE_SKILL_DIR}/scripts/a.py`."
                                  << ""
                                  << "agent-only-syntax";
        QTest::newRow("bang in code") << "Write `a !` or `b`."
                                      << ""
                                      << "";
        QTest::newRow("install path") << "Run `python3 ~/.codex/skills/log-digest/scripts/a.py`."
                                      << ""
                                      << "install-path";
    }
    void findsWhatBreaksOnceInstalled()
    {
        QFETCH(QString, body);
        QFETCH(QString, script);
        QFETCH(QString, rule);
        const Sandbox box;
        box.write("log-digest/SKILL.md", skillText("log-digest", description, {}, body.toUtf8()));
        box.write("log-digest/scripts/a.py", script.toUtf8());
        QCOMPARE(rulesFound(box).join(' '), rule);
    }

    void coachesInEnglishAndChinese_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rule");
        QTest::newRow("short") << "整理日志"
                               << "description-short";
        QTest::newRow("what") << "把一天的服务日志整理成一页摘要，并按严重程度排列。"
                              << "description-no-when";
        QTest::newRow("what and when") << "把一天的服务日志整理成一页摘要。当用户询问变更时使用。"
                                       << "";
        QTest::newRow("other language") << "サービスのログを一ページの要約にまとめる。変更を聞かれたら使う。"
                                        << "";
        QTest::newRow("late") << QString("Sums up logs. ").repeated(120) + "Use when asked."
                              << "description-when-late field-too-long";
    }
    void coachesInEnglishAndChinese()
    {
        QFETCH(QString, text);
        QFETCH(QString, rule);
        const Sandbox box;
        box.addSkill("log-digest", text.toUtf8());
        QCOMPARE(rulesFound(box).join(' '), rule);
    }

    void checksTheCard()
    {
        const Sandbox box;
        box.addSkill("log-digest", description);
        box.write("log-digest/agents/openai.yaml",
                  "interface:\n  brand_color: #00ff00\n  icon_small: ./assets/gone.svg\ndependencies:\n  "
                  "tools:\n    - type: mcp\n");
        QCOMPARE(rulesFound(box), QStringList(3, "card-value"));
        box.write("log-digest/agents/openai.yaml", "interface:\n  display_name: Logs: daily\n");
        QCOMPARE(rulesFound(box), QStringList{"card-syntax"});
    }
};

SUITE(RulesTest)
#include "rules_test.moc"
