#include "skills/shipping/update.h"
#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "app/cli/terminal.h"
#include "skills/document/failure.h"
#include "skills/files/disk_tree.h"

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
    const LibraryReport report = options.library.scan({});
    std::map<std::string, FetchedSource> sources;
    Delivery all;
    Exit exit = Exit::Fine;
    for (const Skill* skill : report.skills()) {
        const std::optional<Origin> origin = Origin::of(skill->location);
        if (!origin)
            continue;
        try {
            const FetchedSource& source =
                sources.try_emplace(origin->source, origin->source, Patience()).first->second;
            const Delivery one =
                proposeUpdate(DiskTree(limits::archiveBytes), *origin, source, options.force);
            for (const Change& change : one.proposal.changes.changes())
                all.proposal.changes.add(change);
            all.proposal.remark += one.proposal.remark;
            std::ranges::copy(one.origins, std::back_inserter(all.origins));
        } catch (const Failure& failure) {
            for (const QString& line : failure.message().split('\n'))
                printError(line.toStdString());
            exit = Exit::ProblemsFound;
        }
    }
    if (all.origins.empty() && exit == Exit::Fine)
        all.proposal.remark = Tr::tr("No skill here was installed from a folder, an archive or a git URL.");
    deliver(all, options.changes);
    return exit;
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
