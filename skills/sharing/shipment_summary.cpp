#include "skills/sharing/shipment_summary.h"

#include "skills/analysis/skill_report.h"
#include "skills/base/tr.h"
#include "skills/lint/baseline.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

QStringList indentedList(const QStringList& risks, const QStringList& others)
{
    constexpr qsizetype mostOthers = 12;
    QStringList lines = risks + shortList(others, mostOthers);
    for (QString& line : lines)
        line.prepend("  ");
    return lines;
}

/// Some agents load a skill that lies inside another, and obey its fields.
std::vector<Capability> fieldCapabilitiesOf(const FileTree& tree, SkillLocation skill,
                                            const std::string& innerFile)
{
    skill.path = skill.pathOf(innerFile);
    skill.files.clear();
    SkillFiles files(tree, skill);
    std::vector<Capability> found = findCapabilities(files);
    std::erase_if(
        found, [](const Capability& capability) { return capability.kind > Capability::Kind::LoadCommand; });
    return found;
}

} // namespace

ShipmentSummary::ShipmentSummary(const FileTree& tree, SkillLocation skill, const std::vector<NewFile>& files)
{
    skill.policy = policyForUntrusted();
    skill.unreadFiles.clear();
    skill.files.clear();
    std::ranges::transform(files, std::back_inserter(skill.files), &NewFile::name);
    std::erase(skill.files, skillFileName);
    const SharedSkillReport report =
        analyseSkill(tree, skill, {.lint = LintOptions{}, .makesProfiles = true});
    capabilities = report->profile.capabilities;
    findings = report->findings;
    for (Finding& finding : findings)
        finding.path = relativePath(finding.path, skill.folder());
    for (std::size_t number = 0; number < skill.files.size(); ++number) {
        if (nameOf(skill.files[number]) == skillFileName)
            std::ranges::move(fieldCapabilitiesOf(tree, skill, skill.files[number]),
                              std::back_inserter(capabilities));
        if (!report->profile.isText[number] && !tree.read(skill.pathOf(skill.files[number])).bytes.empty())
            unread.push_back(skill.files[number]);
    }
}

ShipmentSummary ShipmentSummary::without(const ShipmentSummary& before) const
{
    Baseline known("/");
    for (const Finding& finding : before.findings)
        known.add(finding);
    ShipmentSummary added;
    added.capabilities = gainedCapabilities(before.capabilities, capabilities);
    added.findings = known.newAmong(findings);
    std::ranges::set_difference(unread, before.unread, std::back_inserter(added.unread));
    return added;
}

QStringList ShipmentSummary::listCapabilities() const
{
    QStringList risks;
    QStringList scripts;
    QStringList others;
    for (const Capability& capability : capabilities) {
        if (capability.standsOut)
            risks << capability.describe();
        else if (capability.kind == Capability::Kind::Script)
            scripts << capability.describe();
        else
            others << capability.describe();
    }
    return indentedList(risks + scripts, others);
}

QStringList ShipmentSummary::listConcerns() const
{
    QStringList risks;
    QStringList others;
    for (const Finding& finding : findings) {
        const QString line = Tr::tr("%1: %2").arg(toQString(finding.path), finding.message);
        if (isRisk(*finding.rule))
            risks << line;
        else if (finding.severity != Severity::Note)
            others << line;
    }
    QStringList names;
    for (const std::string& file : unread)
        names << excerpt(file, 200);
    if (!names.isEmpty())
        risks << Tr::tr("Bundled files that are not text: %1.").arg(names.join(Tr::tr(", ")));
    return indentedList(risks, others);
}

} // namespace skills
