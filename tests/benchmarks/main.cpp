#include "tests/benchmarks/figures.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace benchmarks;
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("LIBRARY", "A folder of real skills");
    parser.addPositionalArgument("PART", "peers, scale, requests, start, typing or large (default: all)",
                                 "[PART...]");
    parser.addOption({"peers", "The bin folder of a Python environment with agnix and quicktok", "DIR"});
    parser.addOption({"generated", "Keep the generated skills here between runs", "DIR"});
    parser.process(application);
    const QStringList wanted = parser.positionalArguments().mid(1);
    const QFileInfo library(parser.positionalArguments().value(0));
    if (!library.isDir())
        parser.showHelp(2);
    if (wanted.contains("narrate")) {
        narrateStart(library.absoluteFilePath());
        return 0;
    }

    const QTemporaryDir scratch;
    const QFileInfo generated(parser.isSet("generated") ? parser.value("generated")
                                                        : scratch.filePath("skills"));
    const Subjects subjects{
        library.absoluteFilePath(), generated.absoluteFilePath() + "/0", generated.absoluteFilePath(),
        parser.isSet("peers") ? QFileInfo(parser.value("peers")).absoluteFilePath() : QString()};
    if (!generated.exists() && (wanted.isEmpty() || wanted.contains("scale") || wanted.contains("large")))
        generateLibrary(subjects.library, subjects.tenThousand);

    std::puts("| What | Measured | Goal | Times the goal |\n| --- | --- | --- | --- |");
    for (const auto& [name, part] : {std::pair("peers", &timeAgainstPeers),
                                     {"scale", timeAtScale},
                                     {"requests", timeRequests},
                                     {"start", timeStart},
                                     {"typing", timeTyping},
                                     {"large", timeLargeWindow}}) {
        if (wanted.isEmpty() || wanted.contains(name))
            part(subjects);
    }
    return 0;
}
