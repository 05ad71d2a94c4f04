#include "app/cli/commands.h"
#include "app/cli/terminal.h"

namespace cli {
namespace {

using namespace skills;

/// An option's allowed values, separated by spaces. CLI11 exposes them only in the option's type name.
std::string choicesOf(const CLI::Option& option)
{
    const std::string type = option.get_type_name();
    const std::size_t open = type.find('{');
    return open == std::string::npos ? "" : replaced(Span{open + 1, type.find('}')}.of(type), ",", " ");
}

std::string inShellQuotes(std::string_view text)
{
    return '\'' + replaced(text, "'", "'\\''") + '\'';
}

std::vector<const CLI::Option*> flagsOf(const CLI::App& command)
{
    return command.get_options([](const CLI::Option* option) { return option->nonpositional(); });
}

std::string forBash(const CLI::App& program)
{
    std::string names;
    std::string cases;
    for (const CLI::App* command : program.get_subcommands({})) {
        std::string flags;
        for (const CLI::Option* option : flagsOf(*command)) {
            flags += option->get_name() + ' ';
            if (!choicesOf(*option).empty())
                cases += "    " + command->get_name() + '/' + option->get_name() + "/*) words='" +
                         choicesOf(*option) + "' ;;\n";
        }
        cases += "    " + command->get_name() + "/*/-*) words='" + flags + "' ;;\n";
        names += command->get_name() + ' ';
    }
    return "_skillctl() {\n    local words=\n    case ${COMP_WORDS[1]}/$3/$2 in\n" + cases +
           "    esac\n    ((COMP_CWORD > 1)) || words='" + names +
           "'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\ncomplete -o default -F "
           "_skillctl skillctl\n";
}

std::string forZsh(const CLI::App& program)
{
    std::string names;
    std::string cases;
    for (const CLI::App* command : program.get_subcommands({})) {
        names += "    " + inShellQuotes(command->get_name() + ':' + command->get_description()) + '\n';
        cases += command->get_name() + ") _arguments";
        for (const CLI::Option* option : flagsOf(*command)) {
            const std::string values =
                choicesOf(*option).empty() ? ": :_files" : ": :(" + choicesOf(*option) + ')';
            cases += " \\\n    " + inShellQuotes('*' + option->get_name() + '[' +
                                                 replaced(option->get_description(), ":", "\\:") + ']' +
                                                 (option->get_items_expected() > 0 ? values : ""));
        }
        cases += " '*:path:_files' ;;\n";
    }
    return "#compdef skillctl\nlocal -a verbs=(\n" + names +
           ")\nif ((CURRENT == 2)); then\n    _describe command verbs\n    return\nfi\nshift "
           "words\n((CURRENT--))\n"
           "case $words[1] in\n" +
           cases + "esac\n";
}

std::string forFish(const CLI::App& program)
{
    std::string script;
    for (const CLI::App* command : program.get_subcommands({})) {
        script += "complete -c skillctl -f -n __fish_use_subcommand -a " + command->get_name() + " -d " +
                  inShellQuotes(command->get_description()) + '\n';
        for (const CLI::Option* option : flagsOf(*command)) {
            const std::string values =
                choicesOf(*option).empty() ? " -r" : " -x -a '" + choicesOf(*option) + '\'';
            script += "complete -c skillctl -n '__fish_seen_subcommand_from " + command->get_name() +
                      "' -l " + option->get_lnames().front() +
                      (option->get_items_expected() > 0 ? values : "") + " -d " +
                      inShellQuotes(option->get_description()) + '\n';
        }
    }
    return script;
}

} // namespace

Run defineCompletions(CLI::App& command)
{
    const auto shell = std::make_shared<std::string>();
    command.add_option("SHELL", *shell, "bash, zsh or fish")
        ->required()
        ->check(CLI::IsMember({"bash", "zsh", "fish"}));
    return [&command, shell] {
        const CLI::App& program = *command.get_parent();
        if (*shell == "bash")
            printDocument(forBash(program));
        else if (*shell == "zsh")
            printDocument(forZsh(program));
        else
            printDocument(forFish(program));
        return Exit::Fine;
    };
}

} // namespace cli
