#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "skills/authoring/convert_command.h"
#include "skills/discovery/discovery.h"
#include "skills/files/tree/disk_tree.h"

namespace cli {

using namespace skills;

Run defineConvert(CLI::App& command)
{
    struct Options {
        std::string file;
        std::string name;
        ChangeOptions changes;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("COMMAND", options->file, "A legacy command's file")->required();
    command.add_option("--name", options->name, "The skill's name (default: the command's)");
    options->changes.declare(command);
    return [options] {
        const auto lock = beginWriting(!options->changes.diff);
        options->changes.carryOut(
            proposeConvertCommand(DiskTree(), locateSkill(DiskTree(), options->file), options->name));
        return Exit::Fine;
    };
}

} // namespace cli
