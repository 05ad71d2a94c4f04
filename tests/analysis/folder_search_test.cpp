#include "skills/agents/folder_search.h"
#include "tests/support/memory_tree.h"
#include "tests/support/suite.h"

using namespace skills;

class FolderSearchTest : public QObject {
    Q_OBJECT

    tests::MemoryTree tree_;

    std::string found(const SearchRules& rules, const std::string& folder = "/s") const
    {
        std::string files;
        for (const std::string& file : FolderSearch(tree_, folder, rules).find())
            files += file + ' ';
        return files;
    }

private slots:
    void initTestCase()
    {
        for (const char* file : {".dot/SKILL.md", "a/SKILL.md", "a/inner/SKILL.md", "b/SKILL.md",
                                 "group/c/SKILL.md", "loose.md", "node_modules/d/SKILL.md"})
            tree_.files[joinPath("/s", file)] = "";
        tree_.files["/s/.ignore"] = "b/\n";
        tree_.files["/own/SKILL.md"] = "";
    }

    void eachRuleChangesWhatIsFound()
    {
        COMPARE_TEXT(found({}), "a/SKILL.md b/SKILL.md ");
        COMPARE_TEXT(found({.depth = 2}), "a/SKILL.md b/SKILL.md group/c/SKILL.md ");
        COMPARE_TEXT(found({.entersDotFolders = true}), ".dot/SKILL.md a/SKILL.md b/SKILL.md ");
        COMPARE_TEXT(found({.depth = 2, .entersSkills = true}),
                     "a/SKILL.md a/inner/SKILL.md b/SKILL.md group/c/SKILL.md ");
        COMPARE_TEXT(found({.depth = 2, .entersNodeModules = true}),
                     "a/SKILL.md b/SKILL.md group/c/SKILL.md node_modules/d/SKILL.md ");
        COMPARE_TEXT(found({.readsLooseFiles = true}), "a/SKILL.md b/SKILL.md loose.md ");
        COMPARE_TEXT(found({.ignoreFiles = {".ignore"}}), "a/SKILL.md ");
        COMPARE_TEXT(found({}, "/own"), "");
        COMPARE_TEXT(found({.readsOwnFile = true}, "/own"), "SKILL.md ");
    }

    void saysWhyAFileIsNotFound()
    {
        FolderSearch search(tree_, "/s",
                            {.depth = 2, .followsLinkedFile = false, .ignoreFiles = {".ignore"}});
        QCOMPARE(search.judge("a/SKILL.md", SkillKind::Skill, false), SearchFault::None);
        QCOMPARE(search.judge("a/SKILL.md", SkillKind::Skill, true), SearchFault::LinkedFile);
        QCOMPARE(search.judge("b/SKILL.md", SkillKind::Skill, false), SearchFault::Ignored);
        QCOMPARE(search.judge(".dot/SKILL.md", SkillKind::Skill, false), SearchFault::DotFolder);
        QCOMPARE(search.judge("a/inner/SKILL.md", SkillKind::Skill, false), SearchFault::InsideSkill);
        QCOMPARE(search.judge("x/y/z/SKILL.md", SkillKind::Skill, false), SearchFault::TooDeep);
        QCOMPARE(search.judge("loose.md", SkillKind::Loose, false), SearchFault::Loose);
        QCOMPARE(search.judge("x/skill.md", SkillKind::Misnamed, false), SearchFault::Misnamed);
    }
};

SUITE(FolderSearchTest)
#include "folder_search_test.moc"
