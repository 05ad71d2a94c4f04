// Seeded properties of analysing a library again after its files have changed.

#include "skills/analysis/library_scan.h"
#include "skills/authoring/safe_fixes.h"
#include "tests/support/memory_tree.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace skills;
using namespace tests;

class ReanalysisTest : public QObject {
    Q_OBJECT

    QRandomGenerator random_{5};
    const AnalysisRequest request_{.roots = {"/project"},
                                   .lint = LintOptions{},
                                   .costings = {{findAgent("claude-code")}, {findAgent("codex")}}};

    std::string oneOf(std::initializer_list<const char*> choices)
    {
        return *(choices.begin() + random_.bounded(static_cast<int>(choices.size())));
    }

    std::string flawedSkill()
    {
        std::string text = oneOf({"---\n", "---\n", "---\n", "\xef\xbb\xbf---\n", "\n---\n", "--- \n"});
        text += oneOf({"name: alpha\n", "name: beta\n", "name:gamma\n", "name: Alpha Two\n", ""});
        text += oneOf({"description: Sums up logs. Use when asked what changed.\n",
                       "description: Use when: asked\n", "description: Tags issue #4 as done\n",
                       "description: Sums up\nlogs by day.\n", "description: a --- b\n", ""});
        text += oneOf({"", "", "disable-model-invocation: yes\n", "paths: src/**\n",
                       "metadata:\n\towner: me\n", "name: beta\n"});
        text += oneOf({"---\n", "---\n", "---\n", "----\n", ""});
        text += oneOf({"", "Read it.\n", "Quote $ARGUMENTS at $1.50.\n", "See [it](References/guide.md).\n",
                       "<!-- skill-studio: ignore name-duplicate -->\n"});
        return replaced(text, "\n", oneOf({"\n", "\n", "\r\n", "\r"}));
    }

    std::string anyMainFile()
    {
        const std::string shelf = oneOf({".claude/skills/", ".agents/skills/", "skills/"});
        return "/project/" + shelf + oneOf({"alpha", "beta"}) + "/SKILL.md";
    }

    MemoryTree anyLibrary()
    {
        MemoryTree tree;
        tree.files["/project/.skill-studio.yaml"] = "budgets:\n  index: 60\n";
        for (int i = 0; i < 6; ++i) {
            const std::string path = anyMainFile();
            tree.files[path] = flawedSkill();
            tree.files[joinPath(parentOf(path), "references/guide.md")] =
                "Back to [the skill](../skill.md).\n";
        }
        return tree;
    }

    QStringList allThatIsShown(const LibraryReport& report) const
    {
        QStringList lines;
        for (const Finding& finding : report.allFindings())
            lines << toQString(finding.path) + QString::number(finding.position.line) + finding.message;
        for (const Costing costing : request_.costings) {
            const Roster& roster = report.roster(*costing.agent);
            lines << toQString(report.cost(roster, {}).listing.index.sentText());
            for (std::size_t i = 0; i < roster.entries.size(); ++i)
                lines << toQString(roster.entries[i].name) +
                             QString(" %1 %2")
                                 .arg(static_cast<int>(roster.entries[i].state))
                                 .arg(report.reports()[i]->cost(costing).full);
        }
        return lines;
    }

private slots:
    void analysisAfterAnEditEqualsAFreshOne()
    {
        for (int round = 0; round < 40; ++round) {
            MemoryTree tree = anyLibrary();
            LibraryReport report = scanLibrary(tree, request_);
            for (int edit = 0; edit < 8; ++edit) {
                const SkillLocation location =
                    report.skills()[random_.generate() % report.skills().size()]->location;
                tree.files[location.path] = flawedSkill();
                if (random_.bounded(3) == 0)
                    tree.files[location.pathOf("references/guide.md")] = oneOf({"Text.", "[a](gone.md)"});
                report = report.withSkills({analyseSkill(tree, location, report.request())});
                QCOMPARE(allThatIsShown(report), allThatIsShown(scanLibrary(tree, request_)));
            }
        }
    }

    void fixesSettleAndLoseNoReader()
    {
        std::size_t fixed = 0;
        for (int round = 0; round < 150; ++round) {
            MemoryTree tree = anyLibrary();
            const LibraryReport before = scanLibrary(tree, request_);
            const ChangeSet fixes = proposeSafeFixes(tree, before).changes;
            for (const Change& change : fixes.changes())
                tree.files[change.path] = change.after.value_or("");
            fixed += fixes.changes().size();

            const LibraryReport after = scanLibrary(tree, request_);
            QVERIFY(proposeSafeFixes(tree, after).changes.isEmpty());
            for (std::size_t i = 0; i < before.skills().size(); ++i) {
                for (const auto& [agent, reading] : before.skills()[i]->readings)
                    QVERIFY2(!reading.loaded || after.skills()[i]->readingBy(*agent).loaded,
                             tree.files[after.skills()[i]->location.path].c_str());
            }
        }
        QVERIFY(fixed > 300);
    }

    void fileThatVanishesAfterItIsFoundIsReported()
    {
        MemoryTree tree;
        tree.files = {
            {"/project/notes/SKILL.md", "---\nname: notes\ndescription: Sums up.\n---\nRead guide.md.\n"},
            {"/project/notes/guide.md", "Text."}};
        const SkillLocation location = locateSkill(tree, "/project/notes");
        for (const std::string path : {"/project/notes/guide.md", "/project/notes/SKILL.md"}) {
            tree.files.erase(path);
            const SharedSkillReport report = analyseSkill(tree, location, request_);
            QVERIFY(std::ranges::any_of(report->findings, [&](const Finding& finding) {
                return finding.rule->id == "file-unreadable" && finding.path == path;
            }));
        }
    }
};

SUITE(ReanalysisTest)
#include "reanalysis_test.moc"
