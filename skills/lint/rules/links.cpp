// Markdown links to files, in SKILL.md and in bundled Markdown.

#include "skills/document/mentions.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "skills/inspection/link_targets.h"
#include "skills/lint/rules.h"

#include <unordered_map>

namespace skills {
namespace {

constexpr Rule linkMissing{
    "link-missing",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A link points at a file that the skill does not hold. Links in code, in "
                            "templates and into the user's project are passed over."),
    QT_TRANSLATE_NOOP("Tr", "Add the file, correct the link, or remove it."),
    {Example::Body, "See [the guide](references/guide.md)."}};
constexpr Rule linkCase{
    "link-case",
    Severity::Warning,
    QT_TRANSLATE_NOOP(
        "Tr",
        "A link differs from its file in letter case, so it works on macOS and Windows but not on Linux."),
    QT_TRANSLATE_NOOP("Tr", "Spell the link as the file is spelt."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A link to References/API.md, for references/api.md.")}};
constexpr Rule linkOutside{
    "link-outside",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A link leaves the skill's folder. It is a note while the file is there, "
                            "since it breaks only when the skill is installed alone."),
    QT_TRANSLATE_NOOP("Tr", "Bundle the file, or link to its web address."),
    {Example::Body, "See [our rules](../../docs/rules.md)."}};

class LinkCheck {
public:
    LinkCheck(SkillCheck& check, const LinkTargets& targets, std::string file)
        : check_(check), targets_(targets), file_(std::move(file))
    {
    }

    void run(std::string_view text, std::size_t begin)
    {
        const auto isSuspect = [&](std::string_view target) {
            const auto local = localTarget(target);
            return local && isCheckable(local->path) && !targets_.find(file_, local->path);
        };
        if (std::ranges::none_of(possibleLinkTargets(text.substr(begin)), isSuspect))
            return;
        // A target gets one finding in a file, at its first use.
        const std::vector<MarkdownLink> links = readMarkdownStructure(text, begin).links;
        std::unordered_map<std::string, std::int64_t> uses;
        for (const MarkdownLink& link : links) {
            if (const auto local = localTarget(link.target))
                ++uses[local->path];
        }
        for (const MarkdownLink& link : links) {
            const auto local = localTarget(link.target);
            if (!local)
                continue;
            uses_ = std::exchange(uses[local->path], 0);
            if (uses_ > 0 && isSuspect(link.target))
                judge(link, *local);
        }
    }

private:
    /// Leaves out web routes, variables, and words that only stand for a path.
    static bool isCheckable(std::string_view path)
    {
        return !path.empty() && !contains("/~@", path.front()) &&
               path.find_first_of("{}<>$*|\"'[]") == std::string_view::npos && !contains(path, "...") &&
               !contains(path, "…") && !contains(path, "path/to") && !path.starts_with("www.") &&
               (contains(path, '.') || contains(path, '/'));
    }

    Finding& report(const Rule& rule, const MarkdownLink& link, const QString& message)
    {
        const QString more =
            uses_ > 1 ? Tr::tr("The file links to it %1 times.").arg(grouped(uses_)) : QString();
        Finding& finding = check_.reportIn(file_, rule, link.span, joinedSentences({message, more}));
        finding.amount = uses_;
        return finding;
    }

    void judge(const MarkdownLink& link, const LocalTarget& target)
    {
        const std::string path = normalPath(joinPath(parentOf(file_), replaced(target.path, "\\", "/")));
        const QString shown = excerpt(target.path, 80);
        if (const auto meant = targets_.findIgnoringCase(file_, target.path)) {
            offer(report(linkCase, link,
                         Tr::tr("%1 is spelt %2 on disk, so the link breaks on Linux.")
                             .arg(shown, toQString(*meant))),
                  link, *meant, true);
        } else if (isWithin(path, "..")) {
            judgeOutside(link, path, shown);
        } else if (check_.hasHadEnough(linkMissing)) {
            return;
        } else if (const auto similar = targets_.findSimilar(path); similar && !isTemplate()) {
            offer(report(linkMissing, link,
                         Tr::tr("%1 does not exist. Did you mean %2?").arg(shown, toQString(*similar))),
                  link, *similar, false);
        } else if (isMeantToBeBundled(path, link)) {
            report(linkMissing, link,
                   Tr::tr("%1 does not exist in the skill. Add the file or remove the link.").arg(shown));
        }
    }

    void judgeOutside(const MarkdownLink& link, const std::string& path, const QString& shown)
    {
        if (isTemplate() || check_.hasHadEnough(linkOutside))
            return;
        const bool exists =
            check_.files().tree().entry(check_.location().pathOf(path)).kind != FileKind::Missing;
        Finding& finding = report(
            linkOutside, link,
            (exists
                 ? Tr::tr("%1 is outside the skill, so the link breaks where the skill is installed alone.")
                 : Tr::tr("%1 is outside the skill and does not exist. Bundle the file or link to its web "
                          "address."))
                .arg(shown));
        finding.severity = exists ? Severity::Note : Severity::Warning;
    }

    /// A template's links are meant to work in the documents made from it, not in the skill.
    bool isTemplate() const
    {
        const std::string lower = asciiLower(file_);
        return contains(lower, "template") || contains(lower, "example") || contains(lower, "sample") ||
               lower.starts_with("assets/");
    }

    bool isMeantToBeBundled(const std::string& path, const MarkdownLink& link) const
    {
        const std::string_view top = std::string_view(path).substr(0, path.find('/'));
        constexpr std::array projectFiles{"readme.md",   "contributing.md",   "changelog.md",
                                          "agents.md",   "claude.md",         "package.json",
                                          "security.md", "code_of_conduct.md"};
        constexpr std::array skillFolders{"references", "reference", "scripts",  "assets",
                                          "resources",  "templates", "examples", "rules"};
        if (isTemplate() || holds(projectFiles, asciiLower(nameOf(path))))
            return false;
        if (!contains(path, '/'))
            return !link.isImage || file_.empty();
        const bool isFile = contains(nameOf(path), '.') || file_.empty();
        return isFile && (holds(skillFolders, top) || targets_.hasFolder(top));
    }

    void offer(Finding& finding, const MarkdownLink& link, const std::string& file, bool isSafe) const
    {
        const std::string path = asLinkTarget(relativePath(file, parentOf(file_)));
        const std::size_t length = std::min(link.target.find('#'), link.target.size());
        if (!link.span.empty())
            finding.fix =
                Fix{Tr::tr("Correct"), {{{link.span.begin, link.span.begin + length}, path}}, isSafe};
    }

    SkillCheck& check_;
    const LinkTargets& targets_;
    std::string file_;      // empty for the main file
    std::int64_t uses_ = 0; // of the target that is being judged
};

void checkLinks(SkillCheck& check)
{
    if (!check.location().ownsFolder)
        return;
    const LinkTargets targets(check.files().tree(), check.location());
    LinkCheck(check, targets, "").run(check.document().text(), check.document().frame().bodyBegin);
    for (const std::string& file : check.location().files) {
        if (!isMarkdownPath(file))
            continue;
        if (const auto text = check.files().text(file))
            LinkCheck(check, targets, file)
                .run(*text, text->starts_with("---") ? findFrame(*text).bodyBegin : 0);
    }
}

} // namespace

const RuleFamily& linkRules()
{
    static const RuleFamily family{{&linkMissing, &linkCase, &linkOutside}, nullptr, checkLinks};
    return family;
}

} // namespace skills
