#include "app/cli/options.h"
#include "skills/discovery/copies.h"

namespace cli {
namespace {

using namespace skills;

/// A misnamed or loose file is a skill only if some agent loads it; `check` reports the others.
bool isSkill(const LibraryReport& report, std::size_t i)
{
    return report.skills()[i]->location.facts().isInPlace ||
           std::ranges::any_of(report.request().rosters, [&](const Agent* agent) {
               return report.roster(*agent).entries[i].isLoaded();
           });
}

QJsonObject describeInstalled(const LibraryReport& report, std::size_t i)
{
    QJsonObject agents;
    for (const Agent* agent : Targets::byDefault().agents) {
        const RosterEntry& entry = report.roster(*agent).entries[i];
        QJsonObject standing{{"state", toQString(stateId(entry.state))}, {"name", toQString(entry.name)}};
        if (entry.state == RosterEntry::State::Shadowed)
            standing["shadowed_by"] = toQString(report.skills()[entry.shadowedBy]->location.path);
        agents[toQString(agent->id())] = standing;
    }
    return agents;
}

void printListAsJson(const LibraryReport& report)
{
    const auto drifted = findDriftedCopies(report.skills());
    QJsonArray rows;
    for (std::size_t i = 0; i < report.skills().size(); ++i) {
        if (!isSkill(report, i))
            continue;
        const Skill& skill = *report.skills()[i];
        QJsonObject row = identify(skill, skill.name);
        row["description"] = toQString(skill.description);
        row["frontmatter"] = report.reports()[i]->frontmatter.toObject();
        if (!skill.location.parentPath.empty())
            row["parent"] = toQString(skill.location.parentPath);
        if (report.request().installation) {
            row["agents"] = describeInstalled(report, i);
            if (drifted[i])
                row["differs_from"] = toQString(report.skills()[*drifted[i]]->location.path);
        }
        rows.append(row);
    }
    printJson({{"skills", rows}});
}

void printListAsText(const LibraryReport& report)
{
    const bool isInstalled = report.request().installation.has_value();
    const std::vector<const Agent*> agents =
        isInstalled ? Targets::byDefault().agents : std::vector<const Agent*>();
    const auto drifted = findDriftedCopies(report.skills());
    Table table(std::vector(agents.size() + 3, Table::Align::Left));
    QStringList heading{Tr::tr("NAME")};
    for (const Agent* agent : agents)
        heading << agent->title().toUpper();
    table.addRow(heading << Tr::tr("PATH") << (isInstalled ? "" : Tr::tr("DESCRIPTION")));
    std::vector<const Skill*> listed;
    for (std::size_t i = 0; i < report.skills().size(); ++i) {
        if (!isSkill(report, i))
            continue;
        const Skill& skill = *report.skills()[i];
        listed.push_back(&skill);
        QStringList row{withKindTag(excerpt(skill.name, 64), skill.location.kind)};
        for (const Agent* agent : agents)
            row << describeState(report.roster(*agent).entries[i].state);
        row << toQString(skill.location.path);
        if (!isInstalled)
            row << excerpt(skill.description);
        else if (drifted[i])
            row << Tr::tr("differs from %1").arg(toQString(report.skills()[*drifted[i]]->location.path));
        table.addRow(row);
    }
    if (!listed.empty())
        table.print();
    printLine(describeSkillCount(listed), Colour::Bold);
}

} // namespace

Run defineList(CLI::App& command)
{
    struct Options {
        LibraryOptions library;
        FormatOption format;
    };
    const auto options = std::make_shared<Options>();
    options->library.declare(command);
    options->format.declare(command);
    return [options] {
        const LibraryReport report =
            options->library.scan({.rosters = {allAgents().begin(), allAgents().end()},
                                   .keepsFrontmatter = options->format.isJson()});
        if (options->format.isJson())
            printListAsJson(report);
        else
            printListAsText(report);
        return Exit::Fine;
    };
}

} // namespace cli
