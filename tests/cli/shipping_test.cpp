// skillctl pack and install.

#include "skills/base/limits.h"
#include "skills/sources/archive.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QDir>
#include <fstream>

using namespace tests;

class ShippingTest : public QObject {
    Q_OBJECT

private slots:
    void packedAndInstalledSkillIsTheSame()
    {
        const Sandbox box;
        const QMap<QString, QByteArray> files{
            {"SKILL.md", skillText("digest", "Sums up.").replace("\n", "\r\n")},
            {"scripts/run.sh", "#!/bin/sh\n"},
            {"assets/图.bin", QByteArray("\0\xff", 2)},
            {"empty", ""}};
        for (const auto& [name, bytes] : files.asKeyValueRange())
            box.write("src/digest/" + name, bytes);
        QFile::setPermissions(box.path("src/digest/scripts/run.sh"), QFile::ReadOwner | QFile::ExeOwner);
        for (const QString junk :
             {".env", "scripts/.env.local", ".git/config", "scripts/__pycache__/a.pyc", "evals/a.json"})
            box.write("src/digest/" + junk, "x");

        QCOMPARE(box.skillctlJson({"pack", "src/digest"}).json()["files"].toVariant().toStringList().size(),
                 files.size());
        QFile main(box.path("src/digest/SKILL.md"));
        QVERIFY(main.open(QIODevice::ReadOnly) &&
                main.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000), QFile::FileModificationTime));
        box.skillctl({"pack", "src/digest", "--output", "again.zip"});
        QVERIFY(box.read("again.zip") == box.read("digest.skill"));

        const Outcome installed =
            box.skillctl({"install", "digest.skill", "--agent", "claude-code", "--agent", "codex", "--user"});
        QVERIFY2(installed.exitCode == 0, installed.err);
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            const QString path = box.home(".claude/skills/digest/" + name);
            QVERIFY2(QFileInfo::exists(path) && readFile(path) == bytes &&
                         QFileInfo(path).isExecutable() == name.endsWith(".sh"),
                     qPrintable(name));
        }
        for (const QString agent : {"claude-code", "codex"})
            QCOMPARE(box.skillctlJson({"index", "--installed", "--agent", agent}).column("skills", "name"),
                     QStringList{"digest"});
    }

    void packWarnsAndRefusesOnlyWhenStrict()
    {
        const Sandbox box;
        box.write("a/SKILL.md", skillText("a", "Fills <tags>.", {}, "Then run /b.\n"));
        box.addSkill("b");
        QCOMPARE(box.skillctl({"pack", "a", "--strict"}).exitCode, 1);
        QVERIFY(!QFileInfo::exists(box.path("a.skill")));
        const Outcome packed = box.skillctl({"pack", "a"});
        QVERIFY(packed.exitCode == 0 && packed.out.contains("upload-refused") &&
                packed.out.contains("It uses b,"));
        box.write(box.home("secret"), "x");
        box.link("a/notes.md", box.home("secret"));
        QCOMPARE(box.skillctl({"pack", "a", "--force"}).exitCode, 2);
    }

    void packRefusesANameThatIsNotUtf8()
    {
        const Sandbox box;
        box.addSkill("a");
        std::ofstream(box.path("a").toStdString() + "/caf\xe9.txt") << "x";
        const Outcome outcome = box.skillctl({"pack", "a"});
        QVERIFY2(outcome.exitCode == 2 && outcome.err.contains("not UTF-8"), outcome.err);
    }

    void installShowsFirstAndReplacesOnlyWhenAsked()
    {
        const Sandbox box;
        box.write("src/a/SKILL.md", skillText("a", "New.", "allowed-tools: Bash\n"));
        box.addSkill(".claude/skills/a", "Old.");
        QCOMPARE(box.skillctl({"install", "src/a"}).exitCode, 2);
        const QByteArray preview = box.skillctl({"install", "src/a", "--force", "--diff"}).out;
        QVERIFY2(preview.contains("any shell command") && preview.contains("It replaces .claude/skills/a.") &&
                     preview.contains("Afterwards, in Claude Code"),
                 preview);
        QCOMPARE(box.read(".claude/skills/a/SKILL.md"), skillText("a", "Old."));
        QCOMPARE(box.skillctl({"install", "src/a", "--force"}).exitCode, 0);
        QCOMPARE(box.read(".claude/skills/a/SKILL.md"), box.read("src/a/SKILL.md"));
        QCOMPARE(box.skillctl({"install", ".claude/skills/a", "--force"}).exitCode, 2);
        box.skillctl({"install", "src/a", "--into", "linked", "--link"});
        QCOMPARE(QFileInfo(box.path("linked/a")).symLinkTarget(), box.path("src/a"));
    }

    void installsChosenSkillsOfARepository()
    {
        const Sandbox upstream;
        upstream.addSkill("skills/one");
        upstream.addSkill("skills/two");
        upstream.write(upstream.home("private.md"), skillText("leak", "Private."));
        upstream.link("skills/leak/SKILL.md", upstream.home("private.md"));
        upstream.commitAll();
        const Sandbox box;
        QCOMPARE(box.skillctl({"install", "file://" + upstream.path(), "--into", "got"}).exitCode, 2);
        QCOMPARE(box.skillctl({"install", "file://" + upstream.path(), "--skill", "two", "--into", "got"})
                     .exitCode,
                 0);
        QCOMPARE(box.skillctlJson({"list"}).column("skills", "path"), QStringList{"got/two/SKILL.md"});
    }

    void badArchiveWritesNothing()
    {
        const skills::NewFile main{"a/SKILL.md", skillText("a", "Fine.").toStdString()};
        for (const skills::NewFile& bad : {skills::NewFile{"a/../../out", "x"},
                                           {"/out", "x"},
                                           {"a\\..\\..\\out", "x"},
                                           main,
                                           {"a/big", std::string(skills::limits::archiveBytes + 1, 'x')}}) {
            const Sandbox box;
            box.write("bad.zip", QByteArray::fromStdString(skills::zipOf({main, bad})));
            QCOMPARE(box.skillctl({"install", "bad.zip", "--into", "got"}).exitCode, 2);
            QCOMPARE(QDir(box.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                     QStringList{"bad.zip"});
        }
    }
};

SUITE(ShippingTest)
#include "shipping_test.moc"
