// Commands that run a script which the skill does not hold.

#include "skills/document/mentions.h"
#include "skills/inspection/link_targets.h"
#include "skills/lint/rules.h"

#include <unordered_set>

namespace skills {
namespace {

constexpr Rule scriptMissing{
    "script-missing",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A command, in prose or in a code fence, runs a file that the skill's own "
                            "scripts/ folder does not hold."),
    QT_TRANSLATE_NOOP("Tr", "Add the script, or change the command."),
    {Example::Body, "Run `python3 ${CLAUDE_SKILL_DIR}/scripts/scan.py`."}};

constexpr Rule scriptNotRunnable{
    "script-not-runnable",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A command calls a bundled script directly, but the script has no #! line or "
                            "is not executable, so the shell refuses it."),
    QT_TRANSLATE_NOOP(
        "Tr", "Name the interpreter in the command, or give the script a #! line and make it executable."),
    {Example::Words,
     QT_TRANSLATE_NOOP("Tr", "“./scripts/scan.py src”, where scan.py starts with an import.")}};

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

bool standsForAnyScript(std::string_view path)
{
    const std::string name = asciiLower(nameOf(path));
    return name.starts_with("your") || name.starts_with("script_name.") || name.starts_with("script-name.");
}

void checkRunnable(SkillCheck& check, const std::string& file, Span span, const std::string& script)
{
    const std::string_view text = check.files().text(script).value_or("");
    if (text.empty() || holds(std::array{"ps1", "bat", "cmd"}, suffixOf(script)))
        return;
    const std::string path = check.location().pathOf(script);
    if (!text.starts_with("#!") || lineEndingOf(text) != "\n") {
        const QString cause = text.starts_with("#!")
                                  ? Tr::tr("%1 is called directly, but its #! line ends in a carriage "
                                           "return. Save it with LF line ends.")
                                  : Tr::tr("%1 is called directly, but does not start with a #! line. Add "
                                           "one, or name its interpreter in the command.");
        check.reportIn(file, scriptNotRunnable, span, cause.arg(toQString(script)));
    } else if (!check.files().tree().entry(path).isExecutable) {
        check
            .reportIn(file, scriptNotRunnable, span,
                      Tr::tr("%1 is called directly, but is not executable.").arg(toQString(script)))
            .fix = Fix{Tr::tr("Make executable"),
                       {},
                       false,
                       Change{.kind = Change::Kind::SetMode, .path = path, .isExecutable = true}};
    }
}

std::int64_t mentionsOf(std::string_view path, std::string_view text)
{
    std::int64_t count = 0;
    for (std::size_t at = findText(text, path); at != std::string_view::npos;
         at = findText(text, path, at + 1))
        ++count;
    return count;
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
            standsForAnyScript(path))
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
        if (check.location().bundles(path)) {
            // A path alone in inline code only names the file.
            const std::string_view after = text.substr(at + path.size(), 2);
            const bool isCommand = command.empty()
                                       ? after.empty() || contains(" \r\n\"", after[0])
                                       : after.starts_with(' ') || (prefix == "./" && after.starts_with('`'));
            const bool startsCommand = isCalledDirectly ||
                                       (command.ends_with('`') && after.starts_with(' ')) ||
                                       (command.empty() && after == " -");
            if (startsCommand && isCommand && seen.insert(path).second)
                checkRunnable(check, file, {at, at + path.size()}, std::string(path));
            continue;
        }
        if ((!isCalledDirectly && !isRunner(lastWord(command))) || check.hasHadEnough(scriptMissing) ||
            !seen.insert(path).second || targets.find("", path))
            continue;
        const auto similar = targets.findSimilar(path);
        check
            .reportIn(file, scriptMissing, {at, at + path.size()},
                      Tr::tr("This command runs %1, which the skill does not hold.").arg(excerpt(path, 80)) +
                          ' ' +
                          (similar ? Tr::tr("Did you mean %1?").arg(toQString(*similar))
                                   : Tr::tr("Add the script or change the command.")))
            .amount = mentionsOf(path, text);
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
        if (!isMarkdownPath(file))
            continue;
        if (const auto text = check.files().text(file))
            checkCommands(check, targets, file, *text);
    }
}

} // namespace

const RuleFamily& scriptRules()
{
    static const RuleFamily family{{&scriptMissing, &scriptNotRunnable}, nullptr, checkScripts};
    return family;
}

} // namespace skills
