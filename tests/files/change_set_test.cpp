// Seeded properties of applying and undoing changes on the disk.

#include "skills/base/failure.h"
#include "skills/files/changes/apply_changes.h"
#include "skills/files/tree/disk_tree.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace skills;
using namespace tests;

class ChangeSetTest : public QObject {
    Q_OBJECT

    QRandomGenerator random_{11};

    std::string anyPath(const Sandbox& box)
    {
        const QStringList names{"a",        "a/SKILL.md", "a/scripts", "a/scripts/run.sh", "b", "b/SKILL.md",
                                "b/secret", "link",       "new",       "new/deep/file"};
        return box.path(names[random_.bounded(names.size())]).toStdString();
    }

    /// It suits the disk as that is now, and so may be spoilt by an earlier step.
    void addAnyStep(ChangeSet& changes, const Sandbox& box)
    {
        const std::string path = anyPath(box);
        const FileEntry entry = DiskTree().entry(path);
        const int choice = random_.bounded(5);
        if (!entry.exists() && choice == 0)
            changes.link(path, "nowhere");
        else if (!entry.exists())
            changes.create({}, {path, "new\r\n", choice == 1, choice == 2});
        else if (choice == 0)
            changes.trash(path);
        else if (entry.isLink)
            changes.unlink(path, entry.linkTarget);
        else if (choice == 1 || entry.kind == FileKind::Folder)
            changes.move(path, anyPath(box));
        else if (choice == 2)
            changes.setExecutable(path, !entry.isExecutable);
        else
            changes.edit(path, DiskTree().read(path).bytes, std::string("\xff\0edited", 8));
    }

private slots:
    void changesAreUndoneExactlyOrNotMadeAtAll()
    {
        int applied = 0;
        int refused = 0;
        for (int round = 0; round < 200; ++round) {
            const Sandbox box;
            qputenv("XDG_DATA_HOME", box.home("data").toUtf8());
            for (const QString name : {"a/SKILL.md", "a/scripts/run.sh", "b/SKILL.md", "b/secret"})
                box.write(name, "\xef\xbb\xbf" + name.toUtf8() + "\r\n");
            box.link("link", "a");
            QFile::setPermissions(box.path("b/secret"), QFile::ReadOwner | QFile::WriteOwner);
            const auto before = snapshotOf(box.path());
            ChangeSet changes;
            changes.nameTarget(box.path().toStdString());
            for (int count = 1 + random_.bounded(4); count > 0; --count)
                addAnyStep(changes, box);

            std::optional<ChangeSet> undo;
            try {
                undo = applyChanges(changes);
            } catch (const Failure&) {
                ++refused;
            }
            if (undo) {
                const auto after = snapshotOf(box.path());
                applied += after != before ? 1 : 0;
                const ChangeSet redo = applyChanges(*undo);
                QCOMPARE(snapshotOf(box.path()), before);
                undo = applyChanges(redo);
                QCOMPARE(snapshotOf(box.path()), after);
                applyChanges(*undo);
            }
            QCOMPARE(snapshotOf(box.path()), before);
        }
        QVERIFY(applied > 40 && refused > 40);
    }

    void cleanup() { qunsetenv("XDG_DATA_HOME"); }
};

SUITE(ChangeSetTest)
#include "change_set_test.moc"
