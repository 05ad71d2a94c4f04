// What works in one agent or one place, and breaks once the skill is installed in another.

#include "skills/base/tr.h"
#include "skills/document/mentions.h"
#include "skills/document/shell_lines.h"
#include "skills/lint/rules.h"

namespace skills {

namespace {

constexpr Rule agentOnlySyntax{
    "agent-only-syntax",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "Most agents send ${CLAUDE_…}, $ARGUMENTS and !`command` as text; the finding "
                            "names them. It is a note for $ARGUMENTS, and where the skill lies in a plugin "
                            "or in the folder of an agent that expands them."),
    QT_TRANSLATE_NOOP("Tr", "Give paths from the skill's folder, and ask for commands in words."),
    {Example::Body, "The branch is !`git branch --show-current`."}};
constexpr Rule installPath{
    "install-path",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The skill names its own files by where one agent installs them, so the path "
                            "breaks for other agents and for a personal install."),
    QT_TRANSLATE_NOOP("Tr", "Give the path from the skill's folder."),
    {Example::Body, "Run `bash .claude/skills/demo/scripts/run.sh`."}};

bool expandsSyntax(const Agent& agent)
{
    return agent.facts().replacesArguments;
}

/// A skill in a plugin, or below the dot folder of an agent that expands the syntax, is meant for that agent.
bool isForOneAgent(const SkillLocation& location)
{
    const auto holdsSkill = [&](const SkillsFolder& folder) {
        const std::string dotFolder(folder.path.substr(0, folder.path.find('/')));
        return contains(location.realFile, '/' + dotFolder + '/');
    };
    return !location.plugin.empty() || std::ranges::any_of(allAgents(), [&](const Agent* agent) {
        return expandsSyntax(*agent) && std::ranges::any_of(agent->facts().folders, holdsSkill);
    });
}

void checkAgentOnlySyntax(SkillCheck& check)
{
    const std::string_view text = check.document().text();
    const std::size_t begin = check.document().frame().bodyBegin;
    const auto report = [&](Span span, bool isSlight, const QString& remedy) {
        Harm harm;
        for (const auto& [agent, reading] : check.readings()) {
            if (!expandsSyntax(*agent))
                harm.add(*agent, Tr::tr("%1 sends it as text."), Tr::tr("%1 send it as text."));
        }
        if (harm.isEmpty())
            return;
        Finding& finding =
            check.report(agentOnlySyntax, span,
                         harm.tell(Tr::tr("%1 is expanded only by %2.")
                                       .arg(excerpt(span.of(text), 40), agentsThat(expandsSyntax)),
                                   remedy));
        finding.agents = harm.ids();
        finding.severity = isSlight || isForOneAgent(check.location()) ? Severity::Note : Severity::Warning;
    };
    std::vector<std::string_view> seen;
    for (std::size_t at = findText(text, "${CLAUDE_", begin); at != std::string_view::npos;
         at = findText(text, "${CLAUDE_", at + 1)) {
        for (const std::string_view variable :
             {"${CLAUDE_SKILL_DIR}", "${CLAUDE_PLUGIN_ROOT}", "${CLAUDE_SESSION_ID}"}) {
            if (text.substr(at).starts_with(variable) && !holds(seen, variable))
                report({at, at + seen.emplace_back(variable).size()}, false,
                       contains(variable, "SESSION") ? QString()
                                                     : Tr::tr("Give paths from the skill's folder instead."));
        }
    }
    if (const std::size_t at = findText(text, "$ARGUMENTS", begin); at != std::string_view::npos)
        report({at, at + 10}, true, Tr::tr("Say in words what the user gives."));
    if (const std::vector<Span> commands = findLoadCommands(text, begin); !commands.empty())
        report(commands.front(), false, Tr::tr("Tell the model to run the command instead."));
}

/// Whether a skills folder in a folder of this name is an agent's own.
bool isAgentsHolder(std::string_view name)
{
    return name == "agent" || (name.starts_with('.') && name != "." && name != "..");
}

std::string_view lastNameIn(std::string_view text)
{
    std::size_t begin = text.size();
    while (begin > 0 && (isAsciiAlphanumeric(text[begin - 1]) || contains("._-", text[begin - 1])))
        --begin;
    return text.substr(begin);
}

void checkInstallPaths(SkillCheck& check, const std::string& file, std::string_view text)
{
    const std::string own = "skills/" + check.location().folderName + '/';
    // Parsing Markdown is slow, so first look for such a path below an agent's folder in the raw text.
    std::size_t seen = findText(text, '/' + own);
    while (seen != std::string_view::npos && !isAgentsHolder(lastNameIn(text.substr(0, seen))))
        seen = findText(text, '/' + own, seen + 1);
    if (seen == std::string_view::npos)
        return;
    std::optional<PathMention> first;
    std::string_view below;
    std::string firstHolder;
    for (const PathMention& mention : findPathMentions(text, true)) {
        const std::string_view path = mention.span.of(text);
        const std::size_t at = path.find('/' + own);
        const std::string_view holder = at == std::string::npos ? "" : nameOf(path.substr(0, at));
        if (!isAgentsHolder(holder))
            continue;
        // An author who names several agents' folders has allowed for the difference.
        if (!firstHolder.empty() && holder != firstHolder)
            return;
        firstHolder = holder;
        if (const std::string_view rest = path.substr(at + 1 + own.size());
            !first && !rest.empty() && rest != skillFileName) {
            first = mention;
            below = rest;
        }
    }
    if (first)
        check.reportIn(
            file, installPath, first->span,
            Tr::tr(
                "%1 holds only where the skill is installed just there. Write %2, from the skill's folder.")
                .arg(excerpt(first->path, 80), excerpt(below, 80)));
}

void checkPortability(SkillCheck& check)
{
    if (!check.location().facts().isPortable)
        return;
    checkAgentOnlySyntax(check);
    checkInstallPaths(check, "", check.document().text());
    for (const std::string& file : check.location().files) {
        // A README is for people, who may well be told where to install.
        if (isMarkdownPath(file) && !asciiLower(nameOf(file)).starts_with("readme") &&
            !contains(asciiLower(file), "install"))
            checkInstallPaths(check, file, check.files().text(file).value_or(""));
    }
}

} // namespace

const RuleFamily& portabilityRules()
{
    static const RuleFamily family{{&agentOnlySyntax, &installPath}, nullptr, checkPortability};
    return family;
}

} // namespace skills
