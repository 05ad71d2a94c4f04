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
    // Never deleted: it is needed until the process ends, and destroying it would only slow the exit.
    new QCoreApplication(count, nullptr);
    useUtf8Names();
}

} // namespace cli
