#include "skills/sharing/update.h"
#include "app/cli/changes.h"
#include "app/cli/commands.h"

namespace cli {
namespace {

using namespace skills;

struct UpdateOptions {
    LibraryOptions library;
    ChangeOptions changes;
    bool force = false;
};

Exit runUpdate(const UpdateOptions& options)
{
    // The lock is released at once, since fetching may take long.
    beginWriting(!options.changes.diff);
    const LibraryReport report = options.library.scan({});
    std::vector<SkillLocation> skills;
    std::ranges::transform(report.skills(), std::back_inserter(skills), &Skill::location);
    const UpdateCheck::Outcome outcome = UpdateCheck(skills, {}).propose(options.force);
    printErrors(outcome.failures.join('\n'));
    options.changes.carryOutWithReview(outcome.proposal);
    return outcome.failures.isEmpty() ? Exit::Fine : Exit::ProblemsFound;
}

} // namespace

Run defineUpdate(CLI::App& command)
{
    const auto options = std::make_shared<UpdateOptions>();
    options->library.declare(command);
    command.add_flag("--force", options->force, "Where both have changed a file, move yours to the trash");
    options->changes.declare(command);
    return [options] { return runUpdate(*options); };
}

} // namespace cli
