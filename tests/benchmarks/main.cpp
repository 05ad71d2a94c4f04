#include "tests/benchmarks/figures.h"

#include <QApplication>
#include <QFileInfo>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QString library = QFileInfo(arguments.value(1)).absoluteFilePath();
    if (!QFileInfo(library).isDir()) {
        std::fputs("Usage: benchmarks LIBRARY [commands|scale|requests|counters|window]\n", stderr);
        return 2;
    }
    const QString part = arguments.value(2);
    if (part == "first-rows")
        benchmarks::showFirstRows(library);
    if (part.isEmpty() || part == "commands")
        benchmarks::timeCommands(library);
    if (part.isEmpty() || part == "scale")
        benchmarks::timeReviewAtScale(library);
    if (part.isEmpty() || part == "requests")
        benchmarks::timeRequests(library);
    if (part.isEmpty() || part == "counters")
        benchmarks::timeCounters(library);
    if (part.isEmpty() || part == "window")
        benchmarks::timeWindow(library);
    return 0;
}
