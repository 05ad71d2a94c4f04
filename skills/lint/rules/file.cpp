// Files that are not readable text.

#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule fileUnreadable{
    "file-unreadable",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The file or folder cannot be read: it is a dead link, a pipe or a device, "
                            "it is past a limit, or access is denied."),
    QT_TRANSLATE_NOOP("Tr", "Restore the file, grant access to it, or split it."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "SKILL.md is a link to a file that was deleted.")}};
constexpr Rule fileEncoding{
    "file-encoding",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "The file is UTF-16, binary or in an older encoding. Agents skip it or garble its letters."),
    QT_TRANSLATE_NOOP("Tr", "Save the file again as UTF-8."),
    {Example::Words,
     QT_TRANSLATE_NOOP("Tr", "A SKILL.md written by “>” in Windows PowerShell 5, which makes UTF-16.")}};
constexpr Rule manifestUnreadable{
    "manifest-unreadable",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A plugin manifest or an agent's settings file cannot be parsed, so what it "
                            "says is left out of the results."),
    QT_TRANSLATE_NOOP("Tr", "Mend the syntax at the line that the finding gives."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A plugin.json with a comma after its last member.")}};

constexpr Rule manifestMismatch{
    "manifest-mismatch",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A plugin's or marketplace's manifest lists a path that does not exist or "
                            "lies outside it, or lists a plugin under another name than its own."),
    QT_TRANSLATE_NOOP("Tr", "Correct the manifest, or restore the folder."),
    {Example::Words,
     QT_TRANSLATE_NOOP("Tr", "“skills”: [“./skills/deploy”], after that folder was renamed.")}};

std::optional<Defect> findBadEncoding(const SkillDocument& document, const SkillLocation& /*location*/)
{
    if (document.encoding() == SkillDocument::Encoding::Utf8)
        return std::nullopt;
    return Defect{&fileEncoding,
                  {document.firstBadByte(), document.firstBadByte()},
                  describeEncoding(document.encoding()),
                  Tr::tr("Save it as UTF-8."),
                  Defect::Standing::BreaksSpecification};
}

void checkBundledFiles(SkillCheck& check)
{
    const SkillLocation& location = check.location();
    if (location.hasTooManyFiles) {
        check
            .report(fileUnreadable, {},
                    Tr::tr("The skill bundles more than %1 files; the rest are neither checked nor counted.")
                        .arg(grouped(limits::filesPerSkill)))
            .severity = Severity::Warning;
    }
    for (const std::string& file : location.files) {
        if ((!isMarkdownPath(file) && file != cardFileName) || check.files().text(file) ||
            check.files().leadsOutOfLibrary(file))
            continue;
        const FileContents& contents = check.files().contents(file);
        const QString cause = contents.ok() ? describeEncoding(encodingOf(contents.bytes))
                                            : Tr::tr("The file is not read: %1.").arg(contents.error);
        const std::size_t at = firstBadUtf8(contents.bytes).value_or(0);
        check
            .reportIn(file, contents.ok() ? fileEncoding : fileUnreadable, {at, at},
                      cause + ' ' + Tr::tr("It is neither checked nor counted."))
            .severity = Severity::Warning;
    }
}

void checkSearch(LibraryCheck& check)
{
    for (const UnsearchedFolder& folder : check.discovery.unsearched) {
        check
            .reportAt(fileUnreadable, folder.path,
                      Tr::tr("The folder is not searched: %1.").arg(folder.reason))
            .severity = Severity::Warning;
    }
    for (const ManifestMismatch& problem : check.discovery.manifests.mismatches) {
        Finding& finding = check.reportAt(manifestMismatch, problem.path, problem.message);
        finding.position.line = problem.line;
        finding.subject = problem.subject;
    }
    for (const FileProblem& problem : check.discovery.manifestProblems)
        check.reportAt(manifestUnreadable, problem.path, problem.message).position.line = problem.line;
    for (const Roster* roster : check.rosters) {
        for (const FileProblem& problem : roster->settings.problems) {
            Finding& finding = check.reportAt(manifestUnreadable, problem.path, problem.message);
            finding.position.line = problem.line;
            finding.agents = {roster->agent->id()};
        }
    }
}

} // namespace

void reportUnreadable(SkillCheck& check)
{
    Harm harm = check.refusal();
    // A file that is only past our own limit may still load.
    const bool isLost = check.files().tree().entry(check.location().path).kind != FileKind::File;
    for (const Agent* agent : check.options().targets.agents) {
        if (isLost && agent->reads(check.location().kind) &&
            check.options().concerns(*agent, check.location()))
            harm.addSkipped(*agent);
    }
    Finding& finding = check.report(
        fileUnreadable, {}, harm.tell(Tr::tr("The file cannot be read: %1.").arg(check.files().error()), {}));
    finding.agents = harm.ids();
    finding.hasOtherCause = true;
}

const RuleFamily& fileRules()
{
    static const RuleFamily family{{&fileUnreadable, &fileEncoding, &manifestUnreadable, &manifestMismatch},
                                   findBadEncoding,
                                   checkBundledFiles,
                                   checkSearch};
    return family;
}

} // namespace skills
