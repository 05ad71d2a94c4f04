#include "skills/files/tree/paths.h"
#include "tests/support/suite.h"

using namespace skills;

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAndJoins()
    {
        COMPARE_TEXT(joinPath("a", "b"), "a/b");
        COMPARE_TEXT(joinPath("/", "b"), "/b");
        COMPARE_TEXT(joinPath("", "b"), "b");
        COMPARE_TEXT(nameOf("/a/b.md"), "b.md");
        COMPARE_TEXT(parentOf("/a/b"), "/a");
        COMPARE_TEXT(parentOf("/a"), "/");
        COMPARE_TEXT(parentOf("/"), "/");
        COMPARE_TEXT(parentOf("a"), ".");
        COMPARE_TEXT(suffixOf("a.tar.GZ"), "gz");
        COMPARE_TEXT(suffixOf("v1.2/README"), "");
    }

    void normalisesBySpelling()
    {
        COMPARE_TEXT(normalPath("a/./b//c/"), "a/b/c");
        COMPARE_TEXT(normalPath("a/b/../c"), "a/c");
        COMPARE_TEXT(normalPath("a/.."), ".");
        COMPARE_TEXT(normalPath("a/../../../b"), "../../b");
        COMPARE_TEXT(normalPath("/../a"), "/a");
        COMPARE_TEXT(normalPath("/"), "/");
    }

    void findsTheRelativePath()
    {
        COMPARE_TEXT(relativePath("/a/b/c", "/a"), "b/c");
        COMPARE_TEXT(relativePath("/a/x", "/a/b/c"), "../../x");
        COMPARE_TEXT(relativePath("/ab/x", "/a"), "../ab/x");
        COMPARE_TEXT(relativePath("/a", "/a"), ".");
        COMPARE_TEXT(relativePath("SKILL.md", "references"), "../SKILL.md");
        COMPARE_TEXT(pathBelow("/a/b/c", "/a"), "b/c");
        COMPARE_TEXT(pathBelow("/a", "/"), "a");
    }

    void containmentGoesByWholeNames()
    {
        QVERIFY(isWithin("/a", "/a"));
        QVERIFY(isWithin("/a/b", "/a"));
        QVERIFY(isWithin("/a", "/"));
        QVERIFY(!isWithin("/ab", "/a"));
        QVERIFY(!isWithin("/a", "/a/b"));
    }

    void foreignPathMustStayInItsFolder()
    {
        for (const char* path : {"a", "a/b.md", "a..b", ".hidden"})
            QVERIFY2(staysInFolder(path), path);
        for (const char* path : {"", "..", "../a", "a/../../b", "/a", "..\\a", "C:/a"})
            QVERIFY2(!staysInFolder(path), path);
    }
};

SUITE(PathsTest)
#include "paths_test.moc"
