#include "app/cli/sources.h"

#include "app/cli/application.h"
#include "app/cli/terminal.h"

namespace cli {

using namespace skills;

std::shared_ptr<const FetchedSource> fetchServer(const std::string& commandOrAddress, const Timeout& timeout)
{
    needApplication();
    auto source =
        std::make_shared<const FetchedSource>(FetchedSource::Server{toQString(commandOrAddress)}, timeout);
    for (const QString& remark : source->serverRemarks())
        printError(remark.toStdString());
    return source;
}

} // namespace cli
