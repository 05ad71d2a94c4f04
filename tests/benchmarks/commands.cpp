// Whole processes: against the peers, and at ten times the skills.

#include "tests/benchmarks/figures.h"
#include "tests/support/reference_data.h"

#include <QProcess>

namespace benchmarks {
namespace {

struct Run {
    double milliseconds = 0;
    double megabytes = 0;
    QByteArray output;
};

/// Every program, ours too, runs without a network, in an empty environment and a home of its own.
Run runAlone(const QStringList& command)
{
    const tests::Sandbox box;
    QProcess process;
    process.setWorkingDirectory(box.path());
    process.setStandardOutputFile(box.path("output"));
    process.start("unshare",
                  QStringList{"--net", "--map-root-user", "env", "--ignore-environment", "HOME=" + box.home(),
                              "/usr/bin/time", "--quiet", "--format=%M", "/bin/bash", "-c",
                              R"(begin=$EPOCHREALTIME; "$@"; echo $? $begin $EPOCHREALTIME >&2)", "-"} +
                      command);
    process.waitForFinished(-1);
    const QByteArray said = process.readAllStandardError();
    QByteArrayList figures = said.simplified().split(' ');
    if (figures.size() < 4 || (figures = figures.last(4))[0].toInt() > 1)
        qFatal("%s does not run: %s", qPrintable(command.first()), said.constData());
    return {(figures[2].toDouble() - figures[1].toDouble()) * 1000, figures[3].toDouble() * 1024 / 1e6,
            box.read("output")};
}

/// The median run of each. They take turns, so that a change in the machine's mood falls on all.
std::vector<Run> runInTurn(const QList<QStringList>& commands, int rounds)
{
    std::vector<std::vector<Run>> runs(commands.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t number = 0; const QStringList& command : commands)
            runs[number++].push_back(runAlone(command));
    }
    std::vector<Run> medians;
    for (std::vector<Run>& own : runs) {
        std::ranges::sort(own, {}, &Run::milliseconds);
        medians.push_back(own[own.size() / 2]);
    }
    return medians;
}

void reportRace(const QString& what, double ours, const QString& peer, double theirs, double goal)
{
    report(what,
           QString("%1; %2 %3: %4×").arg(asTime(ours), peer, asTime(theirs)).arg(theirs / ours, 0, 'f', 1),
           QString("%1×").arg(goal), theirs / ours / goal);
}

void raceCheck(const Subjects& subjects, const QString& what, const QString& path, int rounds, double goal)
{
    const std::vector<Run> runs = runInTurn({{SKILLCTL_PATH, "check", "--format", "json", path},
                                             {subjects.peers + "/agnix", "--format", "json", path}},
                                            rounds);
    if (runs[1].output.isEmpty())
        return report("`check`, " + what, "agnix gives no result");
    reportRace("`check`, " + what, runs[0].milliseconds, "agnix", runs[1].milliseconds, goal);
}

} // namespace

void timeAgainstPeers(const Subjects& subjects)
{
    if (subjects.peers.isEmpty())
        return report("The peers", "not run: give --peers");
    QStringList files = tests::skillFilesUnder(subjects.library);
    raceCheck(subjects, "the library", subjects.library, 11, 5);
    // agnix refuses more than 10,000 files.
    if (QFileInfo::exists(subjects.thousand))
        raceCheck(subjects, "1,000 generated skills", subjects.thousand, 5, 5);
    std::ranges::stable_sort(files, {}, [](const QString& file) { return QFileInfo(file).size(); });
    raceCheck(subjects, "the skill of median size", QFileInfo(files[files.size() / 2]).path(), 51, 1);

    const QStringList oneCore{"/usr/bin/taskset", "--cpu-list", "0"};
    const QStringList tokenizers{"claude-5", "claude-3", "o200k"};
    files.sort();
    Times theirs;
    std::vector<Times> ours(tokenizers.size());
    for (int round = 0; round < 7; ++round) {
        const QStringList peer{subjects.peers + "/python", SOURCE_PATH "/tests/benchmarks/time_quicktok.py"};
        theirs.push_back(runAlone(oneCore + peer + files).output.toDouble());
        for (std::size_t number = 0; const QString& tokenizer : tokenizers)
            ours[number++].push_back(
                runAlone(oneCore + QStringList{SKILLCTL_PATH, "tokens", "--tokenizer", tokenizer} + files)
                    .milliseconds);
    }
    for (std::size_t number = 0; const QString& tokenizer : tokenizers)
        reportRace("`tokens`, " + tokenizer, ours[number++].median(), "quicktok", theirs.median(), 2);
}

void timeAtScale(const Subjects& subjects)
{
    for (const QStringList& words :
         {QStringList{"cost"}, {"review"}, {"index"}, {"try", "--request", "draft the notes"}}) {
        const QStringList command = QStringList{SKILLCTL_PATH} + words + QStringList{"--format", "json"};
        const std::vector<Run> runs = runInTurn(
            {command + QStringList{subjects.thousand}, command + QStringList{subjects.tenThousand}}, 5);
        const double growth = runs[1].milliseconds / runs[0].milliseconds;
        report('`' + words.first() + "`, 1,000 and 10,000 skills",
               QString("%1, %2: %3×; %4 MB")
                   .arg(asTime(runs[0].milliseconds), asTime(runs[1].milliseconds))
                   .arg(growth, 0, 'f', 1)
                   .arg(runs[1].megabytes, 0, 'f', 0),
               "12×; 400 MB", std::min(12 / growth, 400 / runs[1].megabytes));
    }
}

} // namespace benchmarks
