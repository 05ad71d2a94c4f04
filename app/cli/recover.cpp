#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "skills/files/changes/interrupted_changes.h"

namespace cli {

Run defineRecover(CLI::App& /*command*/)
{
    return [] {
        const skills::Recovered recovered = skills::finishInterruptedChanges();
        if (recovered.sentences.isEmpty())
            printLine(Tr::tr("No change was left unfinished."));
        printLines(recovered.sentences.join('\n'));
        return recovered.isComplete ? Exit::Fine : Exit::ProblemsFound;
    };
}

} // namespace cli
