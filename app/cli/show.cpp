#include "app/cli/options.h"
#include "skills/base/failure.h"
#include "skills/files/tree/disk_tree.h"

namespace cli {
namespace {

using namespace skills;

struct ShowOptions {
    std::string skill;
    std::string arguments;
    AgentOption agent;
    FormatOption format;
};

Exit runShow(const ShowOptions& options)
{
    const Agent& agent = options.agent.agent();
    const DiskTree disk;
    const SkillLocation location = locateSkill(disk, options.skill);
    SkillFiles files(disk, location);
    if (!files.error().isEmpty())
        throw Failure(Tr::tr("Cannot read %1: %2.").arg(toQString(location.path), files.error()));
    if (!readSkill(files, std::array{&agent}).readingBy(agent).loaded) {
        printError(Tr::tr("%1 skips %2, so it sends nothing. “skillctl check” says why.")
                       .arg(agent.title(), toQString(location.path))
                       .toStdString());
        return Exit::ProblemsFound;
    }
    const std::string text = fullLoadOf(files, agent, options.arguments).text;
    if (options.format.isJson())
        printJson({{"agent", toQString(agent.id())},
                   {"path", toQString(location.path)},
                   {"text", toQString(text)}});
    else
        printDocument(text);
    return Exit::Fine;
}

} // namespace

Run defineShow(CLI::App& command)
{
    const auto options = std::make_shared<ShowOptions>();
    command.add_option("SKILL", options->skill, "A skill's folder or file")->required();
    command.add_option("--arguments", options->arguments, "What the user types after the skill's name");
    options->agent.declare(command);
    options->format.declare(command);
    return [options] { return runShow(*options); };
}

} // namespace cli
