// What one request costs once the library is loaded.

#include "skills/agents/agents.h"
#include "skills/analysis/library_scan.h"
#include "skills/base/unicode.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/testing/skill_matcher.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/mcp_client.h"

namespace benchmarks {

using namespace skills;

void timeRequests(const Subjects& subjects)
{
    const QString& library = subjects.library;
    // This agent cuts no description, so there is the most to rank.
    const Agent& agent = *findAgent("generic");
    const LibraryReport scanned = scanLibrary(
        DiskTree(), {.roots = {library.toStdString()}, .costings = {{&agent, Tokenizer::Claude5}}});
    const LibraryCost cost = scanned.cost(scanned.roster(agent), {});
    const SkillMatcher matcher(scanned, cost);
    tests::McpClient client(library);

    Times tries;
    Times loads;
    for (const Skill* skill : scanned.skills()) {
        tries.push_back(millisecondsOf([&] { matcher.run(toQString(skill->description), {"src/main.ts"}); }));
        QJsonValue answer;
        const double time =
            millisecondsOf([&] { answer = client.tool("load_skill", toQString(skill->name)); });
        if (answer.isObject() && !answer["isError"].toBool())
            loads.push_back(time);
    }
    if (loads.empty())
        return;
    reportTimes("A `try`, once loaded", tries, 20);
    reportTimes("`load_skill`, there and back", loads, 1);
}

} // namespace benchmarks
