// skillctl set changes one value, and no other byte.

#include "tests/support/other_parser.h"
#include "tests/support/reference_data.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace tests;

class SetTest : public QObject {
    Q_OBJECT

    /// The file less the description's own lines.
    static QString withoutDescription(const QByteArray& file)
    {
        static const QRegularExpression entry("(*LF)^[\"']?description[\"']?:.*\n((\r?\n)*[ \t].*\n)*",
                                              QRegularExpression::MultilineOption);
        const QRegularExpressionMatch match = entry.match(file);
        return QString(file).remove(match.capturedStart(), match.capturedLength());
    }

private slots:
    void changesOnlyTheDescriptionOfEveryRealSkill()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const Sandbox box;
        const QByteArray text = "Use when: asked for \"item #1\", it's 中文.";
        const QStringList files = skillFilesUnder(referencePath("libraries"));
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            const QByteArray before = readFile(file);
            box.write("a/SKILL.md", before);
            const Outcome outcome = box.skillctl({"set", "a", "description", text});
            QVERIFY2(outcome.exitCode == 0, file.toUtf8() + outcome.err);
            const QByteArray after = box.read("a/SKILL.md");
            QVERIFY2(readFrontmatter(after)["description"].as<std::string>() == text.toStdString(),
                     qPrintable(file));
            QVERIFY2(withoutDescription(after) == withoutDescription(before), qPrintable(file));
        }
    }

    void everyAgentReadsWhatWasSet_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"a: b", "see #1", "yes", "1.10", "'quoted'", "\"quoted\"", "one --- two", "[a, b]", "- dash",
              "--dashes first", "整理日志：按需", "back\\slash", "two\nlines"})
            QTest::newRow(text) << QString(text);
    }
    void everyAgentReadsWhatWasSet()
    {
        QFETCH(QString, text);
        const Sandbox box;
        box.addSkill("a");
        QCOMPARE(box.skillctl({"set", "a", "description", "--", text}).exitCode, 0);
        for (const QString agent : {"claude-code", "codex", "gemini", "pi"})
            QCOMPARE(box.skillctlJson({"index", "--agent", agent})
                         .column("skills", "description")
                         .value(0)
                         .simplified(),
                     text.simplified());
    }

    void typesTheValueByItsField()
    {
        const Sandbox box;
        box.addSkill("a", "Sums up.");
        box.skillctl({"set", "a", "triggers", "one", "two: 2"});
        box.skillctl({"set", "a", "disable-model-invocation", "true"});
        box.skillctl({"set", "a", "metadata.version", "1.10"});
        const YAML::Node fields = readFrontmatter(box.read("a/SKILL.md"));
        QCOMPARE(fields["triggers"].as<std::vector<std::string>>(),
                 (std::vector<std::string>{"one", "two: 2"}));
        QVERIFY(box.read("a/SKILL.md").contains("disable-model-invocation: true\n"));
        QVERIFY(box.read("a/SKILL.md").contains("version: \"1.10\"\n"));

        for (const QString key : {"triggers", "disable-model-invocation", "metadata.version"})
            box.skillctl({"set", "a", key, "--remove"});
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "Sums up."));
    }

    void keepsTheShapeOfWhatIsThere()
    {
        const Sandbox box;
        box.write("a/SKILL.md",
                  skillText("a", "Posts to #general",
                            "allowed-tools:\n  - Read # safe\n  - Grep\nmetadata:\n  internal: true\n"));
        box.skillctl({"set", "a", "description", "Sums up"});
        box.skillctl({"set", "a", "allowed-tools", "Read"});
        box.skillctl({"set", "a", "metadata.internal", "false"});
        QCOMPARE(box.skillctl({"set", "a", "hooks.Stop", "x"}).exitCode, 2);
        box.skillctl({"check", "--fix"});
        QCOMPARE(box.read("a/SKILL.md"),
                 skillText("a", "\"Sums up\" #general",
                           "allowed-tools:\n  - Read # safe\nmetadata:\n  internal: false\n"));
    }

    void keepsPermissionsAndOnlyShowsWithDiff()
    {
        const Sandbox box;
        box.addSkill("a", "Old.");
        QFile::setPermissions(box.path("a/SKILL.md"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        const QFile::Permissions permissions = QFile::permissions(box.path("a/SKILL.md"));
        QVERIFY(box.skillctl({"set", "a", "description", "New.", "--diff"})
                    .out.contains("-description: Old.\n+description: New.\n"));
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "Old."));
        box.skillctl({"set", "a", "description", "New."});
        QCOMPARE(box.read("a/SKILL.md"), skillText("a", "New."));
        QCOMPARE(QFile::permissions(box.path("a/SKILL.md")), permissions);
    }
};

SUITE(SetTest)
#include "set_test.moc"
