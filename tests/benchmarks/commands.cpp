#include "skills/tokens/tokenizer.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/reference_data.h"

#include <QProcess>
#include <filesystem>

namespace benchmarks {

void timeCommands(const QString& library)
{
    const tests::Sandbox box;
    for (const QString command : {"check", "cost", "review"}) {
        std::vector<double> times(15);
        std::ranges::generate(times, [&] {
            return millisecondsOf([&] { box.skillctlJson({command, library}); });
        });
        // A child of this process would be charged with this process's memory; GNU time's child is not.
        QProcess timed;
        timed.start("time", {"--quiet", "--format", "%M", SKILLCTL_PATH, command, library});
        timed.waitForFinished();
        const int kibibytes = timed.readAllStandardError().trimmed().toInt();
        report("skillctl " + command, times, command == "review" ? 1000 : 500,
               kibibytes > 0 ? QString("(%1 MB)").arg(kibibytes * 1024LL / 1'000'000)
                             : "(install GNU time for memory)");
    }
}

void timeReviewAtScale(const QString& library)
{
    constexpr int factor = 10;
    const tests::Sandbox box;
    // Copies make every skill a twin of nine others, the worst case for finding overlaps.
    for (int copy = 0; copy < factor; ++copy)
        std::filesystem::copy(library.toStdString(), box.path(QString::number(copy)).toStdString(),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::copy_symlinks);
    const auto fastest = [&](const QString& path) {
        std::vector<double> times(3);
        std::ranges::generate(times, [&] {
            return millisecondsOf([&] { box.skillctlJson({"review", path}); });
        });
        return std::ranges::min(times);
    };
    const double small = fastest("0");
    const double large = fastest(".");
    report("skillctl review, on ten copies", {large}, 0,
           QString("%1 times as long as on one; the goal is 12").arg(large / small, 0, 'f', 1));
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
