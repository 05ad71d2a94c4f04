#include "app/cli/commands.h"
#include "app/cli/terminal.h"

namespace cli {
namespace {

std::string asRoff(std::string_view text)
{
    return "\\&" +
           skills::replaced(skills::replaced(skills::replaced(text, "\\", "\\e"), "-", "\\-"), "…", "...");
}

void printManual(const CLI::App& program)
{
    printDocument(".TH SKILLCTL 1\n.SH NAME\nskillctl \\- check, cost and edit agent skills\n"
                  ".SH SYNOPSIS\n.B skillctl\n.I COMMAND\n.RI [ OPTION ...]\n.SH COMMANDS");
    for (const CLI::App* command : program.get_subcommands({})) {
        printDocument(".SS " + command->get_name() + '\n' + asRoff(command->get_description()) + '.');
        for (const CLI::Option* option : command->get_options()) {
            const std::string value =
                option->nonpositional() && option->get_items_expected() > 0 ? option->get_type_name() : "";
            if (option != command->get_help_ptr())
                printDocument(".TP\n\\fB" + asRoff(option->get_name()) + "\\fR " +
                              asRoff(skills::replaced(value, ",", ", ")) + '\n' +
                              asRoff(option->get_description()) + '.');
        }
    }
    printDocument(".SH EXIT STATUS\n" + asRoff(program.get_footer()) +
                  "\n.SH SEE ALSO\n.BR skill\\-studio (1)");
}

} // namespace

Run defineManual(CLI::App& command)
{
    return [&command] {
        printManual(*command.get_parent());
        return Exit::Fine;
    };
}

} // namespace cli
