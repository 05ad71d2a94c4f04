#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace tests {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical() << "There is no suite" << wanted;
        return 2;
    }
    // Qt Test's result does not count skips, so they are read from a second log. Qt Test refuses that beside
    // some of its own options, so it is added only when there are none, as under CTest.
    QTemporaryFile log;
    if (arguments.size() == 1 && log.open())
        arguments << "-o"
                  << "-,txt"
                  << "-o" << log.fileName() + ",txt";
    int failures = 0;
    bool hasSkipped = false;
    for (const auto& [name, make] : suites()) {
        if (!wanted.isEmpty() && name != wanted)
            continue;
        failures += QTest::qExec(make().get(), arguments);
        if (log.isOpen() && log.seek(0) && log.readAll().contains("\nSKIP   : "))
            hasSkipped = true;
    }
    if (failures > 0)
        return 1;
    return hasSkipped ? skippedExitCode : 0;
}

} // namespace tests
