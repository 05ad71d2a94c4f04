// The two `---` lines, and what stands before them.

#include "skills/lint/rules.h"

namespace skills {
namespace {

using Standing = Defect::Standing;
using Repair = Defect::Repair;

constexpr Rule byteOrderMarkRule{
    "byte-order-mark",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The file starts with an invisible byte order mark, as some Windows editors save "
                            "it. Some agents skip such a skill; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Save the file as UTF-8 without the mark."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A SKILL.md saved as “UTF-8 with BOM”.")}};
constexpr Rule lineEndings{
    "line-endings",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "Lines end in a carriage return alone, which few agents read. LF and CRLF work everywhere."),
    QT_TRANSLATE_NOOP("Tr", "Save the file with LF or CRLF."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A SKILL.md saved with classic Mac line ends.")}};
constexpr Rule frontmatterMissing{
    "frontmatter-missing",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "There is no YAML between two --- lines. Agents skip the skill, or make up a "
                            "description from its text."),
    QT_TRANSLATE_NOOP("Tr", "Start the file with a name and a description between two --- lines."),
    {Example::File, "# Demo\n\nRead the log."}};
constexpr Rule linkAsText{
    "link-as-text",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The file holds only a path. Git writes a symbolic link that way where links "
                            "are off, as on Windows by default."),
    QT_TRANSLATE_NOOP("Tr",
                      "Check the repository out with core.symlinks on, or put a copy in the link's place."),
    {Example::File, "../../shared/demo/SKILL.md"}};
constexpr Rule frontmatterNotFirst{
    "frontmatter-not-first",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A blank line, a title or a code fence stands before the opening ---, so agents "
                            "miss the frontmatter."),
    QT_TRANSLATE_NOOP("Tr", "Make --- the first line."),
    {Example::File, "# Demo\n---\nname: demo\ndescription: Sums up logs.\n---"}};
constexpr Rule frontmatterUnclosed{
    "frontmatter-unclosed",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The frontmatter has no closing --- line, so agents miss its fields."),
    QT_TRANSLATE_NOOP("Tr", "Add a --- line after the last field."),
    {Example::File, "---\nname: demo\ndescription: Sums up logs.\n\n# Demo"}};
constexpr Rule frontmatterFence{
    "frontmatter-fence",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A fence line is not exactly ---. Some agents skip such a skill or misread "
                            "it; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Leave exactly three dashes on the line."),
    {Example::File, "---\nname: demo\ndescription: Sums up logs.\n-----"}};

std::optional<Defect> findLoneCarriageReturns(const SkillDocument& document)
{
    const std::string_view text = document.text();
    const Frame& frame = document.frame();
    const auto nextLone = [&](std::size_t from) {
        std::size_t at = text.find('\r', from);
        while (at != std::string_view::npos && text.substr(at + 1, 1) == "\n")
            at = text.find('\r', at + 1);
        return at;
    };
    if (!frame.isClosed() || lineEndingOf(text.substr(frame.opener.begin)) != "\r")
        return std::nullopt;
    Defect defect{&lineEndings,
                  frame.opener,
                  Tr::tr("The lines end in a carriage return alone."),
                  Tr::tr("Save the file with LF or CRLF line ends."),
                  Standing::Tolerated,
                  {},
                  Repair::Safe,
                  Tr::tr("Use LF")};
    for (std::size_t at = nextLone(0); at != std::string_view::npos; at = nextLone(at + 1))
        defect.edits.push_back({{at, at + 1}, "\n"});
    return defect;
}

Defect describeMissing(const SkillDocument& document)
{
    const std::string_view text = trimmed(document.text());
    const Span first = lineAt(document.text(), 0).span();
    const bool isPath = text.size() < 1024 && text.find_first_of("\r\n") == std::string_view::npos &&
                        isMarkdownPath(text) && (text.starts_with('.') || !contains(text, ' '));
    if (isPath) {
        return {&linkAsText, first,
                Tr::tr("The file holds only a path: it is a symbolic link that was checked out as text."),
                Tr::tr("Check it out with core.symlinks on, or put a copy in its place."),
                Standing::BreaksSpecification};
    }
    const QString cause = text.empty() ? Tr::tr("The file is empty, with no frontmatter.")
                          : text.starts_with("+++")
                              ? Tr::tr("The frontmatter is TOML between +++ lines, not YAML.")
                              : Tr::tr("The file has no frontmatter.");
    return {&frontmatterMissing, first, cause,
            Tr::tr("Start it with a name and a description between two --- lines."),
            Standing::BreaksSpecification};
}

std::optional<Defect> findBadFence(const SkillDocument& document)
{
    for (const Span fence : {document.frame().opener, document.frame().closer}) {
        const std::string_view line = fence.of(document.text());
        if (line == "---")
            continue;
        const bool isIndented = !line.starts_with('-');
        const bool hasText = trimmed(line).find_first_not_of('-') != std::string_view::npos;
        const QString cause = isIndented ? Tr::tr("The --- line is indented.")
                              : trimmed(line) == "---"
                                  ? Tr::tr("Blanks follow the --- on its line.")
                                  : Tr::tr("The fence line is “%1”, not ---.").arg(excerpt(line, 20));
        const std::string rest = hasText
                                     ? std::string(lineEndingOf(document.text())) +
                                           std::string(trimmedStart(line.substr(line.find_first_not_of('-'))))
                                     : "";
        return Defect{&frontmatterFence,
                      fence,
                      cause,
                      Tr::tr("Leave exactly three dashes on the line."),
                      isIndented ? Standing::FailsValidators : Standing::Tolerated,
                      {{fence, "---" + rest}},
                      hasText ? Repair::Likely : Repair::Safe,
                      Tr::tr("Mend the line")};
    }
    return std::nullopt;
}

std::optional<Defect> findFramingDefect(const SkillDocument& document, const SkillLocation& location)
{
    const Frame& frame = document.frame();
    if (document.text().starts_with(byteOrderMark)) {
        const Span mark{0, byteOrderMark.size()};
        return Defect{&byteOrderMarkRule,
                      mark,
                      Tr::tr("The file starts with a byte order mark (BOM)."),
                      Tr::tr("Remove the mark."),
                      Standing::FailsValidators,
                      {{mark, ""}},
                      Repair::Safe,
                      Tr::tr("Remove")};
    }
    if (frame.state == Frame::State::Absent) {
        if (!location.facts().followsSpecification)
            return std::nullopt;
        return describeMissing(document);
    }
    if (frame.state == Frame::State::Unclosed) {
        return Defect{&frontmatterUnclosed, frame.opener, Tr::tr("The frontmatter is never closed."),
                      Tr::tr("Add a --- line after the last field."), Standing::BreaksSpecification};
    }
    if (auto defect = findLoneCarriageReturns(document))
        return defect;
    if (!frame.lead.empty()) {
        const bool isBlank = trimmed(frame.lead.of(document.text())).empty();
        return Defect{&frontmatterNotFirst,
                      frame.lead,
                      isBlank ? Tr::tr("A blank line stands before the frontmatter.")
                              : Tr::tr("Text stands before the frontmatter."),
                      Tr::tr("Make --- the first line."),
                      Standing::BreaksSpecification,
                      {{frame.lead, ""}},
                      isBlank ? Repair::Safe : Repair::StandIn,
                      Tr::tr("Remove")};
    }
    return findBadFence(document);
}

} // namespace

const RuleFamily& framingRules()
{
    static const RuleFamily family{{&byteOrderMarkRule, &lineEndings, &frontmatterMissing, &linkAsText,
                                    &frontmatterNotFirst, &frontmatterUnclosed, &frontmatterFence},
                                   findFramingDefect};
    return family;
}

} // namespace skills
