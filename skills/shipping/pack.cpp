#include "skills/shipping/pack.h"

#include "skills/analysis/skill_report.h"
#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/files/walk.h"

namespace skills {

namespace {

bool isNeverShipped(std::string_view name)
{
    constexpr std::array names{".envrc",        ".DS_Store",   "Thumbs.db",   "__pycache__", ".cache",
                               ".pytest_cache", ".mypy_cache", ".ruff_cache", ".venv",       ".hg",
                               ".svn",          ".git",        "node_modules"};
    return holds(names, name) || name.starts_with(".env.") || name.ends_with(".env") ||
           name.ends_with(".pyc") || name.ends_with(".skill");
}

void gatherFolder(Shipment& shipment, const FileTree& tree, const SkillLocation& skill,
                  const std::string& folder, Evals evals)
{
    const FolderListing listing = tree.list(skill.pathOf(folder).empty() ? "." : skill.pathOf(folder));
    if (!listing.error.isEmpty() || split(folder, '/').size() > limits::folderDepth)
        throw Failure(Tr::tr("%1 cannot be read to its end.").arg(toQString(skill.pathOf(folder))));
    for (const FileEntry& entry : listing.entries) {
        const std::string name = joinPath(folder, entry.name);
        const std::string path = skill.pathOf(name);
        const bool isMain = path == skill.path;
        const std::string real = entry.isLink ? tree.realPath(path) : "";
        if (isNeverShipped(entry.name) || (!isMain && isNeverShipped(nameOf(real))) ||
            (name == "evals" && evals == Evals::LeftOut))
            shipment.leftOut << toQString(name);
        else if (entry.isLink && !isMain &&
                 (skill.isOutside(real) || isWithin(tree.realPath(std::string(parentOf(path))), real)))
            throw Failure(Tr::tr("%1 is a link that leads out of the library, or round in a circle. Bundle a "
                                 "copy, or remove it.")
                              .arg(toQString(path)));
        else if (entry.kind == FileKind::Folder)
            gatherFolder(shipment, tree, skill, name, evals);
        else
            shipment.files.push_back({name, readOrFail(tree, path), tree.entry(path).isExecutable});
        if (shipment.files.size() > limits::filesPerSkill)
            throw Failure(Tr::tr("The skill holds more than %1 files.").arg(grouped(limits::filesPerSkill)));
    }
}

} // namespace

Shipment gatherShipment(const FileTree& tree, const SkillLocation& skill, Evals evals)
{
    if (skill.kind != SkillLocation::Kind::Skill)
        throw Failure(Tr::tr("%1 is not a skill in a folder of its own. Make it one first.")
                          .arg(toQString(skill.path)));
    Shipment shipment;
    gatherFolder(shipment, tree, skill, "", evals);
    std::size_t total = 0;
    for (const NewFile& file : shipment.files)
        total += file.bytes.size();
    if (total > limits::archiveBytes)
        throw Failure(Tr::tr("The skill holds more than %1 MiB.").arg(limits::archiveBytes >> 20));
    return shipment;
}

std::vector<NewFile> underOneFolder(std::vector<NewFile> files, const SkillLocation& skill)
{
    for (NewFile& file : files)
        file.name = joinPath(skill.folderName, file.name);
    return files;
}

QStringList describeOmissions(const Shipment& shipment, const QStringList& uses)
{
    QStringList sentences;
    if (!shipment.leftOut.isEmpty())
        sentences << Tr::tr("Left out: %1.").arg(shipment.leftOut.join(Tr::tr(", ")));
    if (!uses.isEmpty())
        sentences << Tr::tr("It uses %1, which the archive does not hold.").arg(joinedWithAnd(uses));
    return sentences;
}

std::vector<Finding> uploadFindings(const FileTree& tree, const SkillLocation& skill)
{
    LintOptions lint{.targets = {}, .keepsTargets = true};
    lint.targets.add("claude-upload");
    std::vector<Finding> findings = analyseSkill(tree, skill, {.lint = lint})->findings;
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::Note; });
    return findings;
}

} // namespace skills
