#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "skills/base/interruption.h"
#include "skills/base/language.h"
#include "skills/files/changes/interrupted_changes.h"

#include <csignal>
#include <sstream>

#include <QScopeGuard>

namespace {

struct CommandDefinition {
    const char* name;
    const char* summary;
    cli::Run (*define)(CLI::App&);
};

constexpr std::array commandDefinitions{
    CommandDefinition{"list", "Find skills", cli::defineList},
    CommandDefinition{"check", "Validate skills, and name the agents that lose or misread them",
                      cli::defineCheck},
    CommandDefinition{"cost", "Count the index against loading everything", cli::defineCost},
    CommandDefinition{"fit", "Propose which skills to describe, name or switch off so that the index fits",
                      cli::defineFit},
    CommandDefinition{"tokens", "Count the tokens of files", cli::defineTokens},
    CommandDefinition{"set", "Set one frontmatter field, changing no other byte", cli::defineSet},
    CommandDefinition{"index", "Print the index entries that the model is sent", cli::defineIndex},
    CommandDefinition{"show", "Print what a full load sends", cli::defineShow},
    CommandDefinition{"review", "Report on a team's library, or on what a change does to it",
                      cli::defineReview},
    CommandDefinition{"new", "Make a skill from a template", cli::defineNew},
    CommandDefinition{"rename", "Rename a skill, with the paths to it and the calls of it",
                      cli::defineRename},
    CommandDefinition{"convert", "Turn a legacy command into a skill", cli::defineConvert},
    CommandDefinition{"try", "Tell which skills a request or a file would wake", cli::defineTry},
    CommandDefinition{"pack", "Make a .skill archive", cli::definePack},
    CommandDefinition{"install", "Install skills from a folder, an archive or a git URL", cli::defineInstall},
    CommandDefinition{"update", "Bring installed skills up to date with their sources", cli::defineUpdate},
    CommandDefinition{"recover", "Finish a change that a kill cut short", cli::defineRecover},
    CommandDefinition{"serve", "Serve skills over MCP, on standard input and output", cli::defineServe},
    CommandDefinition{"explain", "Explain a rule, or list them all", cli::defineExplain},
    CommandDefinition{"completions", "Print the script that completes these commands in a shell",
                      cli::defineCompletions},
    CommandDefinition{"manual", "Print the manual page, for man", cli::defineManual},
};

cli::Exit runCommandLine(int argc, char** argv)
{
    CLI::App app("Check, cost and edit agent skills.", "skillctl");
    app.set_version_flag("--version", "skillctl " SKILL_STUDIO_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit codes: 0 fine, 1 errors found or a limit exceeded, 2 could not run.");
    std::map<const CLI::App*, cli::Run> runs;
    for (const CommandDefinition& definition : commandDefinitions) {
        CLI::App* command = app.add_subcommand(definition.name, definition.summary);
        runs[command] = definition.define(*command);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        cli::printDocument(text.str());
        cli::finishOutput();
        return cli::Exit::Fine;
    }
    if (app.get_subcommands().empty()) {
        std::fputs(app.help().c_str(), stderr);
        return cli::Exit::CouldNotRun;
    }
    // The output of `serve` is read by models, so it is not translated.
    if (const QLocale language = skills::systemLanguage();
        skills::isTranslated(language) && !app.got_subcommand("serve")) {
        cli::needApplication();
        skills::speak(language);
    }
    // Warns of interrupted changes however the command ends, since it may have read half-changed files.
    const auto warn = qScopeGuard([] {
        for (const QString& message : skills::describeInterruptedChanges())
            cli::printError(message.toStdString());
    });
    const cli::Exit exit = runs[app.get_subcommands().front()]();
    cli::finishOutput();
    return exit;
}

} // namespace

int main(int argc, char** argv)
{
    cli::Exit exit = cli::Exit::CouldNotRun;
    try {
        cli::useUtf8Names();
        skills::handleInterruptions();
#ifdef SIGXFSZ
        // With SIGXFSZ ignored, a write past the file size limit fails like any other instead of killing us.
        std::signal(SIGXFSZ, SIG_IGN);
#endif
        exit = runCommandLine(argc, argv);
    } catch (const skills::Interrupted&) {
        cli::printError(cli::Tr::tr("Interrupted. Nothing is left half done.").toStdString());
    } catch (const std::exception& error) {
        cli::printError(error.what());
    }
    skills::dieIfInterrupted();
    return static_cast<int>(exit);
}
