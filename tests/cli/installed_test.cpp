// What commands may and may not change in an installation.

#include "tests/support/installed_plugin.h"
#include "tests/support/suite.h"

#include <QLocale>

using namespace tests;

class InstalledTest : public QObject {
    Q_OBJECT

private slots:
    void fitSwitchesAPluginOffInTheSettings()
    {
        const Sandbox box;
        QStringList names;
        for (int i = 10; i < 50; ++i)
            names << QString("task-%1").arg(i);
        const QString plugin = installPlugin(box, names, QByteArray("Word. ").repeated(160));
        box.addSkill(".claude/skills/own");
        const auto cache = snapshotOf(plugin);
        QCOMPARE(box.skillctlJson({"cost", "--installed"}).json()["fits"], false);

        QCOMPARE(box.skillctl({"fit", "--pin", "kit", "--apply"}).exitCode, 1);
        QCOMPARE(box.skillctl({"fit", "--in-skills", "--apply"}).exitCode, 0);
        VERIFY_HOLDS(box.read(".claude/settings.local.json"), "\"kit@shop\": false");
        QCOMPARE(snapshotOf(plugin), cache);
        QCOMPARE(box.skillctlJson({"index", "--installed"}).column("skills", "name"), QStringList{"own"});
    }

    void installForecastsWhatCostThenSays()
    {
        const Sandbox box;
        installPlugin(box, {"one"});
        box.addSkill(box.home(".claude/skills/mine"));
        box.addSkill("source/added");
        const QByteArray preview = box.skillctl({"install", "source/added", "--diff"}).out;
        box.skillctl({"install", "source/added"});
        const int sent = box.skillctlJson({"cost", "--installed"}).json()["sent"].toInt();
        const qsizetype forecast = preview.indexOf("Afterwards, in Claude Code");
        QVERIFY(forecast >= 0);
        VERIFY_HOLDS(preview.mid(forecast).split('\n').first(),
                     QLocale(QLocale::English).toString(sent).toUtf8());
    }

    void nothingEditsAPluginsCache()
    {
        const Sandbox box;
        const QString plugin = installPlugin(box, {"one"});
        const QString skill = plugin + "/skills/one";
        box.write(skill + "/SKILL.md", "\xef\xbb\xbf" + skillText("one", "Helps. Use when asked."));
        const auto cache = snapshotOf(plugin);
        box.skillctl({"check", "--installed", "--fix"});
        QCOMPARE(box.skillctl({"rename", skill, "two"}).exitCode, 2);
        QCOMPARE(box.skillctl({"set", skill, "license", "MIT"}).exitCode, 2);
        box.skillctl({"check", skill, "--fix"});
        QCOMPARE(snapshotOf(plugin), cache);
    }

    void fixesAndBaselinesLeavePersonalSkillsOut()
    {
        const Sandbox box;
        const QString personal = box.home(".claude/skills/mine/SKILL.md");
        const QByteArray marked = "\xef\xbb\xbf" + skillText("mine", "Helps.");
        box.write(personal, marked);
        box.write(".claude/skills/ours/SKILL.md", "\xef\xbb\xbf" + skillText("ours", "Helps."));
        box.skillctl({"check", "--installed", "--write-baseline"});
        VERIFY_HOLDS(box.read(".skill-studio-baseline.json"), "ours");
        QVERIFY(!box.read(".skill-studio-baseline.json").contains("mine"));
        box.skillctl({"check", "--installed", "--no-baseline", "--fix"});
        QVERIFY(box.read(".claude/skills/ours/SKILL.md").startsWith("---"));
        QCOMPARE(box.read(personal), marked);
    }
};

SUITE(InstalledTest)
#include "installed_test.moc"
