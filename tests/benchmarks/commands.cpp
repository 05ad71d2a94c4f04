#include "skills/tokens/tokenizer.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/reference_data.h"

#include <QProcess>

namespace benchmarks {

void timeCommands(const QString& library)
{
    const tests::Sandbox box;
    for (const QString command : {"check", "cost"}) {
        std::vector<double> times(15);
        std::ranges::generate(times, [&] {
            return millisecondsOf([&] { box.skillctlJson({command, library}); });
        });
        // A child of this process would be charged with this process's memory; GNU time's child is not.
        QProcess timed;
        timed.start("time", {"--quiet", "--format", "%M", SKILLCTL_PATH, command, library});
        timed.waitForFinished();
        const int kibibytes = timed.readAllStandardError().trimmed().toInt();
        report("skillctl " + command, times, 500,
               kibibytes > 0 ? QString("(%1 MB)").arg(kibibytes * 1024LL / 1'000'000)
                             : "(install GNU time for memory)");
    }
}

void timeCounters(const QString& library)
{
    std::vector<std::string> texts;
    double bytes = 0;
    for (const QString& file : tests::skillFilesUnder(library))
        bytes += static_cast<double>(texts.emplace_back(tests::readFile(file).toStdString()).size());
    for (const skills::Tokenizer tokenizer : skills::allTokenizers) {
        const double time = millisecondsOf([&] {
            for (const std::string& text : texts)
                skills::countTokens(text, tokenizer);
        });
        report("First count, " + skills::tokenizerTitle(tokenizer), {time}, 0,
               QString("%1 MB/s").arg(bytes / time / 1000, 0, 'f', 0));
    }
}

} // namespace benchmarks
