#include "skills/sharing/pack.h"
#include "app/cli/commands.h"
#include "app/cli/finding_formats.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"

#include <QJsonArray>

namespace cli {

using namespace skills;

namespace {

struct PackOptions {
    std::string skill;
    std::string output;
    std::vector<std::string> included;
    FormatOption format;
    bool strict = false;
    bool force = false;
    bool diff = false;
};

Exit runPack(const PackOptions& options)
{
    Package package(options.skill, options.included);
    const std::string output = options.output.empty() ? package.usualFileName() : options.output;
    package.leaveOut(output);
    const bool isRefused =
        options.strict && std::ranges::count(package.findings(), Severity::Error, &Finding::severity) > 0;
    const bool writes = !isRefused && !options.diff;
    if (writes)
        package.write(output, options.force);

    const QStringList entries = package.entries();
    if (options.format.isJson()) {
        QJsonArray leftOut;
        for (const LeftOut& out : package.leftOut())
            leftOut.append(toQString(out.name));
        printJson({{"output", toQString(output)},
                   {"applied", writes},
                   {"files", QJsonArray::fromStringList(entries)},
                   {"left_out", leftOut},
                   {"uses", QJsonArray::fromStringList(package.uses())},
                   {"findings", findingsAsJson(package.findings())}});
    } else {
        printFindings(package.findings());
        if (options.diff)
            printLines(entries.join('\n'));
        for (const QString& omission : package.omissions())
            printLine(omission, Colour::Yellow);
        printLine(writes ? Tr::tr("Packed %1 into %2.")
                               .arg(counted(entries.size(), Tr::tr("1 file"), Tr::tr("%1 files")),
                                    toQString(output))
                         : Tr::tr("Nothing was written."));
    }
    return isRefused ? Exit::ProblemsFound : Exit::Fine;
}

} // namespace

Run definePack(CLI::App& command)
{
    const auto options = std::make_shared<PackOptions>();
    command.add_option("SKILL", options->skill, "A skill's folder or file")->required();
    command.add_option("--output", options->output, "The archive (default: NAME.skill)");
    command.add_flag("--strict", options->strict, "Refuse what claude-upload would refuse");
    command.add_flag("--force", options->force, "Replace the archive if it exists");
    command.add_flag("--diff", options->diff, "List the entries and write nothing");
    declareInclude(command, options->included);
    options->format.declare(command);
    return [options] { return runPack(*options); };
}

} // namespace cli
