#include "skills/files/changes/changed_tree.h"
#include "tests/support/memory_tree.h"
#include "tests/support/suite.h"

using namespace skills;

class ChangedTreeTest : public QObject {
    Q_OBJECT

    tests::MemoryTree base_;

    static std::string namesIn(const FileTree& tree, const std::string& folder)
    {
        std::string names;
        for (const FileEntry& entry : tree.list(folder).entries)
            names += entry.name + ' ';
        return names;
    }

private slots:
    void initTestCase() { base_.files = {{"/p/a/one", "1"}, {"/p/a/two", "2"}, {"/p/c", "3"}}; }

    void showsWritesAndTheirFolders()
    {
        ChangeSet changes;
        changes.edit("/p/a/one", "1", "new");
        changes.create("/p/b", {"deep/run.sh", "echo", true});
        const ChangedTree tree(base_, changes);
        COMPARE_TEXT(tree.read("/p/a/one").bytes, "new");
        COMPARE_TEXT(tree.read("/p/a/two").bytes, "2");
        COMPARE_TEXT(namesIn(tree, "/p"), "a b c ");
        COMPARE_TEXT(namesIn(tree, "/p/a"), "one two ");
        QCOMPARE(tree.entry("/p/b/deep").kind, FileKind::Folder);
        QVERIFY(tree.entry("/p/b/deep/run.sh").isExecutable);
    }

    void trashHidesAWholeFolder()
    {
        ChangeSet changes;
        changes.trash("/p/a");
        const ChangedTree tree(base_, changes);
        COMPARE_TEXT(namesIn(tree, "/p"), "c ");
        QVERIFY(!tree.entry("/p/a/one").exists());
        QVERIFY(!tree.read("/p/a/one").ok());
    }

    void replacedFolderHoldsOnlyItsNewFiles()
    {
        ChangeSet changes;
        changes.trash("/p/a");
        changes.create("/p/a", {"three", "3"});
        const ChangedTree tree(base_, changes);
        COMPARE_TEXT(namesIn(tree, "/p/a"), "three ");
        QVERIFY(!tree.entry("/p/a/two").exists());
    }

    void followsNewLinks()
    {
        ChangeSet changes;
        changes.link("/p/link", "a");
        const ChangedTree tree(base_, changes);
        QVERIFY(tree.entry("/p/link").isLink);
        QCOMPARE(tree.entry("/p/link").kind, FileKind::Folder);
        COMPARE_TEXT(tree.realPath("/p/link/one"), "/p/a/one");
        COMPARE_TEXT(tree.read("/p/link/one").bytes, "1");
    }
};

SUITE(ChangedTreeTest)
#include "changed_tree_test.moc"
