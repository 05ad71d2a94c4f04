#include "skills/budget/conversation.h"
#include "tests/support/suite.h"

using namespace skills;

class ConversationTest : public QObject {
    Q_OBJECT

    static LibraryCost library()
    {
        LibraryCost cost;
        cost.skills = {{.full = 1000}, {.full = 2000}, {.full = 3000}};
        cost.index = 100;
        cost.full = 6000;
        return cost;
    }

    static std::vector<Tokens> tokensOf(const std::vector<RunningTotal>& totals)
    {
        std::vector<Tokens> tokens(totals.size());
        std::ranges::transform(totals, tokens.begin(), &RunningTotal::tokens);
        return tokens;
    }

private slots:
    void everyRequestSendsAllEarlierText()
    {
        const Conversation talk = playConversation(library(), std::vector<std::size_t>{0, 1}, 4, {});
        QCOMPARE(tokensOf(talk.everything), (std::vector<Tokens>{6000, 12'000, 18'000, 24'000}));
        // The four requests hold 100, 1,100, 3,100 and 3,100 tokens.
        QCOMPARE(tokensOf(talk.onDemand), (std::vector<Tokens>{100, 1200, 4300, 7400}));
    }

    void textIsFreshOnceAndThenCached()
    {
        const Conversation talk =
            playConversation(library(), std::vector<std::size_t>{0}, 3, {.fresh = 10, .cached = 1});
        QCOMPARE(talk.everything.back().money, (6000 * 10 + 6000 + 6000) / 1e6);
        QCOMPARE(talk.onDemand.back().money, (100 * 10 + (100 + 1000 * 10) + 1100) / 1e6);
    }

    void shortConversationStillLoadsEveryChosenSkill()
    {
        const Conversation talk = playConversation(library(), std::vector<std::size_t>{0, 1, 2}, 2, {});
        QCOMPARE(tokensOf(talk.onDemand), (std::vector<Tokens>{100, 6200}));
    }

    void typicalSkillsAreTheMiddleOfThoseListed()
    {
        LibraryCost cost;
        cost.skills = {{.full = 50}, {.full = 10}, {.full = 40}, {.full = 20}, {.full = 30}, {.full = 35}};
        QVERIFY(typicalSkills(cost).empty());
        for (std::size_t skill = 0; skill < 5; ++skill)
            cost.listing.index.entries.push_back({.item = skill});
        QCOMPARE(typicalSkills(cost), (std::vector<std::size_t>{3, 4, 2}));
    }
};

SUITE(ConversationTest)
#include "conversation_test.moc"
