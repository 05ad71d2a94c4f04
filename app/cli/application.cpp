#include "app/cli/application.h"

#include <QCoreApplication>

#include <clocale>

namespace cli {

void useUtf8Names()
{
    std::setlocale(LC_CTYPE, "C.UTF-8");
}

void needApplication()
{
    if (QCoreApplication::instance() != nullptr)
        return;
    static int count = 0;
    // It lasts as long as the process; tearing it down would only take time.
    new QCoreApplication(count, nullptr);
    useUtf8Names();
}

} // namespace cli
