#include "skills/shipping/pack.h"
#include "app/cli/commands.h"
#include "app/cli/finding_formats.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/analysis/library_scan.h"
#include "skills/analysis/skill_uses.h"
#include "skills/document/failure.h"
#include "skills/files/atomic_write.h"
#include "skills/files/disk_tree.h"
#include "skills/shipping/archive.h"

#include <QJsonArray>

namespace cli {

using namespace skills;

namespace {

struct PackOptions {
    std::string skill;
    std::string output;
    FormatOption format;
    bool strict = false;
    bool force = false;
    bool diff = false;
};

QStringList neighboursUsedBy(const SkillLocation& skill)
{
    const DiskTree disk;
    const std::string_view shelf = parentOf(parentOf(skill.absoluteFile));
    AnalysisRequest request;
    for (const FileEntry& entry : disk.list(std::string(shelf)).entries) {
        if (const std::string file = joinPath(joinPath(shelf, entry.name), skillFileName);
            disk.entry(file).exists())
            request.roots.push_back(file);
    }
    const LibraryReport neighbours = scanLibrary(disk, request);
    const auto own = neighbours.numberOf(skill.absoluteFile);
    QStringList names;
    for (const std::size_t used : own ? skillsUsedBy(disk, neighbours, *own) : std::vector<std::size_t>())
        names << excerpt(neighbours.skills()[used]->name);
    return names;
}

Exit runPack(const PackOptions& options)
{
    const DiskTree disk(limits::archiveBytes);
    const SkillLocation skill = locateSkill(disk, options.skill);
    const std::string output = options.output.empty() ? skill.folderName + ".skill" : options.output;
    const std::vector<Finding> findings = uploadFindings(DiskTree(), skill);
    const bool isRefused =
        options.strict && std::ranges::count(findings, Severity::Error, &Finding::severity) > 0;

    Shipment shipment = gatherShipment(disk, skill, Evals::LeftOut);
    std::erase_if(shipment.files, [&](const NewFile& file) {
        return absolutePath(skill.pathOf(file.name)) == absolutePath(output);
    });
    QStringList entries;
    const std::vector<NewFile> files = underOneFolder(std::move(shipment.files), skill);
    for (const NewFile& file : files)
        entries << toQString(file.name);
    const bool writes = !isRefused && !options.diff;
    if (writes) {
        const std::string bytes = zipOf(files);
        if (disk.entry(output).exists() && !options.force && disk.read(output).bytes != bytes)
            throw Failure(Tr::tr("%1 exists already. Use --force to replace it.").arg(toQString(output)));
        writeAtomically(output, bytes);
    }

    const QStringList uses = neighboursUsedBy(skill);
    if (options.format.isJson()) {
        printJson({{"output", toQString(output)},
                   {"applied", writes},
                   {"files", QJsonArray::fromStringList(entries)},
                   {"left_out", QJsonArray::fromStringList(shipment.leftOut)},
                   {"uses", QJsonArray::fromStringList(uses)},
                   {"findings", findingsAsJson(findings)}});
    } else {
        printFindings(findings);
        for (const QString& entry : options.diff ? entries : QStringList())
            printLine(entry);
        for (const QString& omission : describeOmissions(shipment, uses))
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
    options->format.declare(command);
    return [options] { return runPack(*options); };
}

} // namespace cli
