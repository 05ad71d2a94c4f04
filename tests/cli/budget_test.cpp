// Installed skills, budgets, and skillctl fit.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

using namespace tests;

class BudgetTest : public QObject {
    Q_OBJECT

    static void addMany(const Sandbox& box, const QString& folder, int count)
    {
        for (int i = 0; i < count; ++i)
            box.addSkill(folder + QString("/task-%1").arg(i, 3, 10, QChar('0')),
                         QByteArray("Does one of many tasks. ").repeated(10) + "Use when asked.");
    }

    static QMap<QString, QString> states(const Sandbox& box, const QStringList& more = {})
    {
        QMap<QString, QString> byPath;
        for (const QJsonObject& skill :
             box.skillctlJson(QStringList{"cost", "--installed"} + more).rows("skills"))
            byPath[skill["path"].toString().remove(box.path() + '/').replace(box.home(), "~")] =
                skill["state"].toString();
        return byPath;
    }

private slots:
    void installedViewShowsShadowsAndSwitches()
    {
        const Sandbox box;
        box.addSkill(box.home(".claude/skills/both"), "Mine.");
        for (const QString name : {"both", "off", "bare"})
            box.addSkill(".claude/skills/" + name);
        box.write(".claude/skills/later/SKILL.md", skillText("later", "Waits.", "paths: src/**\n"));
        box.write(".claude/settings.json",
                  "{\"skillOverrides\": {\"off\": \"off\", \"bare\": \"name-only\"}}");
        const QMap<QString, QString> expected{{"~/.claude/skills/both/SKILL.md", "described"},
                                              {".claude/skills/both/SKILL.md", "shadowed"},
                                              {".claude/skills/off/SKILL.md", "off"},
                                              {".claude/skills/bare/SKILL.md", "set-name-only"},
                                              {".claude/skills/later/SKILL.md", "waiting-on-paths"}};
        QCOMPARE(states(box).values(), expected.values());
        QCOMPARE(states(box).keys(), expected.keys());
        QCOMPARE(box.skillctlJson({"index", "--installed"}).json()["text"].toString().trimmed(),
                 "- both: Mine.\n- bare");
    }

    void marketplaceIsCostedByPlugin()
    {
        const Sandbox box;
        box.write(".claude-plugin/marketplace.json", "{\"plugins\": [{\"name\": \"a\", \"source\": \"./a\"}, "
                                                     "{\"name\": \"b\", \"source\": \"./b\"}]}");
        box.addSkill("a/skills/one");
        box.write("b/commands/two.md", "---\ndescription: Two.\n---\nDo it.\n");
        QCOMPARE(box.skillctlJson({"cost"}).column("skills", "name"), (QStringList{"a:one", "b:two"}));
        QCOMPARE(box.skillctlJson({"cost"}).column("plugins", "name"), (QStringList{"a", "b"}));
        QVERIFY(box.skillctl({"cost"}).out.contains("if every plugin were installed"));
    }

    void limitsFailTheBuild()
    {
        const Sandbox box;
        addMany(box, "skills", 3);
        const int needed = box.skillctlJson({"cost"}).json()["index_needed"].toInt();
        QCOMPARE(box.skillctl({"cost", "--require-fit", "--max-index", QString::number(needed)}).exitCode, 0);
        QCOMPARE(box.skillctl({"cost", "--max-index", QString::number(needed - 1)}).exitCode, 1);
        QCOMPARE(box.skillctl({"cost", "--require-fit", "--window", "10000"}).exitCode, 1);
    }

    void fitWritesSwitchesThatFit_data()
    {
        QTest::addColumn<QStringList>("view");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QByteArray>("kept");
        QTest::newRow("Claude Code") << QStringList{"--agent", "claude-code", "--window", "300000"}
                                     << ".claude/skills"
                                     << ".claude/settings.local.json"
                                     << QByteArray("{\n    \"model\":  \"opus\"");
        QTest::newRow("Codex") << QStringList{"--agent", "codex", "--window", "10000"} << ".agents/skills"
                               << "../home/.codex/config.toml" << QByteArray("# mine\nmodel = 'x'\n");
    }
    void fitWritesSwitchesThatFit()
    {
        QFETCH(QStringList, view);
        QFETCH(QString, folder);
        QFETCH(QString, settings);
        QFETCH(QByteArray, kept);
        const Sandbox box;
        addMany(box, folder, 60);
        box.write(settings, kept + (kept.startsWith('{') ? "\n}\n" : ""));
        const QStringList fit = QStringList{"fit", "--installed", "--pin", "task-059"} + view;
        const QStringList gate = QStringList{"cost", "--installed", "--require-fit"} + view;

        QVERIFY(box.skillctl(fit).out.contains("It fits with"));
        QCOMPARE(box.skillctl(gate).exitCode, 1);
        QCOMPARE(box.skillctl(fit + QStringList{"--apply"}).exitCode, 0);
        QCOMPARE(box.skillctl(gate).exitCode, 0);
        QVERIFY(box.read(settings).startsWith(kept));
        QCOMPARE(states(box, view).size(), 60);
        QVERIFY(
            (QStringList{"described", "listed"}).contains(states(box, view)[folder + "/task-059/SKILL.md"]));
    }

    void pinnedSkillIsSwitchedBackOn()
    {
        const Sandbox box;
        addMany(box, ".agents/skills", 2);
        box.write(".gemini/settings.json",
                  "{ // ours\n  \"skills\": {\"disabled\": [\"task-000\"]} /* end */\n}\n");
        QCOMPARE(states(box, {"--agent", "gemini"}).first(), "off");
        box.skillctl({"fit", "--installed", "--agent", "gemini", "--pin", "task-000", "--apply"});
        QCOMPARE(box.read(".gemini/settings.json"),
                 "{ // ours\n  \"skills\": {\"disabled\": []} /* end */\n}\n");
    }

    void fitGivesTheLongestDescriptionsThatFit()
    {
        const Sandbox box;
        addMany(box, "skills", 30);
        const int length =
            box.skillctlJson({"fit", "--window", "300000"}).json()["description_length"].toInt();
        for (const int extra : {0, 1}) {
            for (int i = 0; i < 30; ++i)
                box.addSkill(QString("skills/task-%1").arg(i, 3, 10, QChar('0')),
                             QByteArray(length + extra, 'x'));
            QCOMPARE(box.skillctl({"cost", "--require-fit", "--window", "300000"}).exitCode, extra);
        }
        QVERIFY(
            box.skillctl({"fit", "--window", "225000"}).out.contains("Shortening descriptions cannot help"));
    }
};

SUITE(BudgetTest)
#include "budget_test.moc"
