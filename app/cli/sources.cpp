#include "app/cli/sources.h"

#include "app/cli/application.h"
#include "app/cli/terminal.h"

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
    if (const QString trouble = options.diff ? QString() : delivery.rememberOrigins(); !trouble.isEmpty())
        printError(trouble.toStdString());
}

} // namespace cli
