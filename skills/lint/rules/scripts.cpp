// Commands that run a script which the skill does not hold.

#include "skills/library/link_targets.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule scriptMissing{
    "script-missing", Severity::Warning,
    QT_TRANSLATE_NOOP("skills", "A command, in prose or in a code fence, runs a file that the skill's own "
                                "scripts/ folder does not hold.")};

constexpr std::string_view scriptsFolder = "scripts/";

bool isRunner(std::string_view word)
{
    constexpr std::array runners{"bash",    "sh",   "zsh",  "node",  "bun",     "deno",       "tsx",
                                 "ts-node", "ruby", "perl", "php",   "pwsh",    "powershell", "Rscript",
                                 "source",  "run",  "py",   "-File", "${BUN_X}"};
    return word.starts_with("python") || holds(runners, word);
}

std::string_view lastWord(std::string_view text)
{
    return text.substr(text.find_last_of(" \t`(\"'") + 1);
}

/// `${SKILL_DIR}/` does; `${OTHER_SKILL_DIR}/` and `${SKILL_DIR}/../other/` lead to another skill.
bool namesOwnFolder(std::string_view prefix)
{
    std::string letters = asciiLower(prefix);
    std::erase_if(letters, [](char c) { return !isAsciiAlphanumeric(c); });
    return holds(std::array{"skilldir", "claudeskilldir", "basedir"}, letters);
}

bool standsForAnyScript(std::string_view path)
{
    const std::string name = asciiLower(nameOf(path));
    return name.starts_with("your") || name.starts_with("script_name.") || name.starts_with("script-name.");
}

void checkCommands(SkillCheck& check, const LinkTargets& targets, const std::string& file,
                   std::string_view text)
{
    constexpr std::size_t reach = 200;
    std::unordered_set<std::string_view> seen;
    for (std::size_t at = findText(text, scriptsFolder); at != std::string_view::npos;
         at = findText(text, scriptsFolder, at + 1)) {
        std::string_view path = text.substr(at, reach);
        path = path.substr(0, path.find_first_of(" \t\r\n`\"');|,"));
        path = path.substr(0, path.find_last_not_of(".:") + 1);
        if (!contains(nameOf(path), '.') || path.find_first_of("<>{}*$[]") != std::string_view::npos ||
            standsForAnyScript(path) || check.location().bundles(path))
            continue;
        std::string_view before = text.substr(at - std::min(at, reach), std::min(at, reach));
        before.remove_prefix(before.rfind('\n') + 1);
        const std::string_view prefix = lastWord(before);
        before.remove_suffix(prefix.size());
        if (!namesOwnFolder(prefix) && ((!prefix.empty() && prefix != "./") || !targets.hasFolder("scripts")))
            continue;
        const std::string_view command = before.substr(0, before.find_last_not_of(" \t\"'") + 1);
        const bool isCalledDirectly = !prefix.empty() && (command.empty() || command.ends_with('`') ||
                                                          command.ends_with('$') || command.ends_with("&&"));
        if ((!isCalledDirectly && !isRunner(lastWord(command))) || targets.find("", path) ||
            !seen.insert(path).second)
            continue;
        const auto similar = targets.findSimilar(path);
        check.reportIn(file, scriptMissing, {at, at + path.size()},
                       Tr::tr("This command runs %1, which the skill does not hold.").arg(excerpt(path, 80)) +
                           ' ' +
                           (similar ? Tr::tr("Did you mean %1?").arg(toQString(*similar))
                                    : Tr::tr("Add the script or change the command.")));
    }
}

void checkScripts(SkillCheck& check)
{
    if (!check.location().ownsFolder)
        return;
    const LinkTargets targets(check.files().tree(), check.location());
    checkCommands(check, targets, "", check.document().text());
    if (!targets.hasFolder("scripts"))
        return;
    for (const std::string& file : check.location().files) {
        if (const auto text = isMarkdownPath(file) ? check.files().text(file) : std::nullopt)
            checkCommands(check, targets, file, *text);
    }
}

} // namespace

const RuleFamily& scriptRules()
{
    static const RuleFamily family{{&scriptMissing}, nullptr, checkScripts};
    return family;
}

} // namespace skills
