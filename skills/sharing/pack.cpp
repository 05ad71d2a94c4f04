#include "skills/sharing/pack.h"

#include "skills/analysis/library_scan.h"
#include "skills/analysis/skill_uses.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/files/changes/atomic_write.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/sources/archive.h"

namespace skills {
namespace {

QStringList neighboursUsedBy(const FileTree& tree, const SkillLocation& skill)
{
    const std::string_view skillsFolder = parentOf(parentOf(skill.absoluteFile));
    AnalysisRequest request;
    for (const FileEntry& entry : tree.list(std::string(skillsFolder)).entries) {
        if (const std::string file = joinPath(joinPath(skillsFolder, entry.name), skillFileName);
            tree.entry(file).exists())
            request.roots.push_back(file);
    }
    const LibraryReport neighbours = scanLibrary(tree, request);
    QStringList names;
    if (const auto own = neighbours.numberOf(skill.absoluteFile)) {
        for (const std::size_t used : skillsUsedBy(tree, neighbours, *own))
            names << excerpt(neighbours.skills()[used]->name);
    }
    return names;
}

std::vector<Finding> uploadFindings(const FileTree& tree, const SkillLocation& skill)
{
    LintOptions lint{.targets = {}, .keepsTargets = true};
    lint.targets.add("claude-upload");
    std::vector<Finding> findings = analyseSkill(tree, skill, {.lint = lint})->findings;
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::Note; });
    return findings;
}

} // namespace

Package::Package(const std::string& path, const std::vector<std::string>& included,
                 const OverlayTree::Texts& unsaved)
{
    const DiskTree disk;
    const OverlayTree tree(disk, unsaved);
    SkillLocation skill = locateSkill(tree, path);
    folder_ = skill.realPlace();
    folderName_ = skill.folderName;
    shipment_ = gatherShipment(filesToShip(unsaved), skill, {.keepsTests = false, .included = included});
    uses_ = neighboursUsedBy(tree, skill);

    // Checks exactly the files that will be shipped.
    skill.files.clear();
    std::ranges::transform(shipment_.files, std::back_inserter(skill.files), &NewFile::name);
    requireIncluded(included, skill.files);
    std::erase(skill.files, skillFileName);
    findings_ = uploadFindings(tree, skill);

    // A private main file only reflects the author's umask, which must not affect the archive's bytes.
    const auto main = std::ranges::find(shipment_.files, skillFileName, &NewFile::name);
    if (main != shipment_.files.end() && main->isPrivate) {
        for (NewFile& file : shipment_.files)
            file.isPrivate = false;
    }
}

void Package::leaveOut(const std::string& path)
{
    const std::string real = DiskTree().realPath(path);
    std::erase_if(shipment_.files, [&](const NewFile& file) { return joinPath(folder_, file.name) == real; });
}

QStringList Package::entries() const
{
    QStringList names;
    for (const NewFile& file : shipment_.files)
        names << toQString(joinPath(folderName_, file.name));
    return names;
}

QStringList Package::omissions() const
{
    QStringList sentences{describeLeftOut(shipment_.leftOut)};
    if (!uses_.isEmpty())
        sentences << Tr::tr("It uses %1, which the archive does not hold.").arg(joinedWithAnd(uses_));
    sentences.removeAll({});
    return sentences;
}

void Package::write(const std::string& output, bool replaces) const
{
    std::vector<NewFile> files = shipment_.files;
    for (NewFile& file : files)
        file.name = joinPath(folderName_, file.name);
    const std::string bytes = zipOf(files);
    const DiskTree disk(limits::archiveBytes);
    if (!replaces && disk.entry(output).exists() && disk.read(output).bytes != bytes)
        throw Failure(Tr::tr("%1 exists already. Use --force to replace it.").arg(toQString(output)));
    // The archive is private if any file in it is, since reading it reveals them all.
    writeAtomically(output, bytes, {.isPrivate = std::ranges::any_of(files, &NewFile::isPrivate)});
}

} // namespace skills
