#include "skills/document/mentions.h"
#include "tests/support/suite.h"

#include <array>

using namespace skills;

class MentionsTest : public QObject {
    Q_OBJECT

    static std::string pathsIn(std::string_view text, bool isMarkdown = true)
    {
        constexpr std::array kinds{"link:", "word:", "skill:", "outside:"};
        std::string found;
        for (const PathMention& mention : findPathMentions(text, isMarkdown))
            found += kinds.at(static_cast<std::size_t>(mention.kind)) + mention.path + ' ';
        return found;
    }

    static std::string callsIn(std::string_view text)
    {
        std::string found;
        for (const SkillCall& call : findSkillCalls(text)) {
            if (!call.scope.empty())
                found += std::string(call.scope) + ':';
            found += std::string(call.name.of(text)) + ' ';
        }
        return found;
    }

private slots:
    void findsLinksAndWordsInOrder()
    {
        COMPARE_TEXT(pathsIn("Run scripts/a.py, then read [this](b.md) and c.txt."),
                     "word:scripts/a.py link:b.md word:c.txt ");
        COMPARE_TEXT(pathsIn("[this](b.md)", false), "word:b.md ");
        COMPARE_TEXT(pathsIn("Plain words. No path."), "");
        COMPARE_TEXT(pathsIn("See https://example.com/a.md or [it](https://example.com/b.md)"), "");
        COMPARE_TEXT(pathsIn("请看docs/a.md和`文档/b.md`"), "word:docs/a.md word:文档/b.md ");
    }

    void tellsTheSkillsFolderFromOthers()
    {
        COMPARE_TEXT(pathsIn("${CLAUDE_SKILL_DIR}/a.py $SKILL_DIR/b.py {baseDir}/c.py"),
                     "skill:a.py skill:b.py skill:c.py ");
        COMPARE_TEXT(pathsIn("$HOME/a.py ~/b.py /opt/c.py"), "outside:a.py outside:b.py outside:opt/c.py ");
    }

    void linkKeepsItsAnchorApart()
    {
        const std::string_view text = "[x](my%20file.md#top)";
        const std::vector<PathMention> mentions = findPathMentions(text, true);
        QCOMPARE(mentions.size(), 1U);
        COMPARE_TEXT(mentions[0].path, "my file.md");
        COMPARE_TEXT(mentions[0].anchor, "top");
        COMPARE_TEXT(mentions[0].span.of(text), "my%20file.md");
        QCOMPARE(mentions[0].end, text.size() - 1);
        COMPARE_TEXT(asLinkTarget("a b/(c)#.md"), "a%20b/%28c%29%23.md");
    }

    void findsEachFormOfCall()
    {
        COMPARE_TEXT(callsIn("Use /deploy, $review or /skill:pdf."), "deploy review skill:pdf ");
        COMPARE_TEXT(callsIn("先用 tools:lint 检查"), "tools:lint ");
    }

    void pathsAndRoutesAreNoCalls()
    {
        COMPARE_TEXT(callsIn("See /usr/bin, and/or /a.md, GET /users and [x](/docs)"), "");
    }

    void codeBlockHoldsOnlySureCalls()
    {
        COMPARE_TEXT(callsIn("```\ncd /tmp && echo $name\n/deploy\nrun /release-notes\n```\n"),
                     "deploy release-notes ");
    }
};

SUITE(MentionsTest)
#include "mentions_test.moc"
