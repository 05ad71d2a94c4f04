#include "app/cli/sources.h"

#include "app/cli/application.h"
#include "app/cli/terminal.h"
#include "skills/document/failure.h"
#include "skills/files/apply_changes.h"

namespace cli {

using namespace skills;

std::shared_ptr<const FetchedSource> fetchServer(const std::string& commandOrAddress,
                                                 const Patience& patience)
{
    needApplication();
    auto source =
        std::make_shared<const FetchedSource>(FetchedSource::Server{toQString(commandOrAddress)}, patience);
    for (const QString& remark : source->serverRemarks())
        printError(remark.toStdString());
    return source;
}

void deliver(const Delivery& delivery, const ChangeOptions& options)
{
    if (options.diff && !options.format.isJson()) {
        for (const QString& line : delivery.proposal.remark.split('\n', Qt::SkipEmptyParts))
            printLine("# " + line);
    }
    options.carryOut(delivery.proposal);
    // A home folder that cannot be written is no reason to take the install back.
    try {
        applyChanges(options.diff ? ChangeSet() : delivery.withRecords({}));
    } catch (const Failure& failure) {
        printError(
            Tr::tr("Where it came from could not be recorded. %1").arg(failure.message()).toStdString());
    }
}

} // namespace cli
