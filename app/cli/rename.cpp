#include "skills/authoring/rename.h"
#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "skills/discovery/discovery.h"
#include "skills/files/tree/disk_tree.h"

namespace cli {

using namespace skills;

Run defineRename(CLI::App& command)
{
    struct Options {
        std::string skill;
        std::string name;
        std::string root;
        ChangeOptions changes;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("SKILL", options->skill, "A skill's folder or file")->required();
    command.add_option("NAME", options->name, "Its new name")->required();
    command
        .add_option(
            "--root", options->root,
            "Mend mentions under this folder (default: the skill's repository, or else its skills folder)")
        ->check(CLI::ExistingDirectory.description(""));
    options->changes.declare(command);
    return [options] {
        const auto lock = beginWriting(!options->changes.diff);
        const DiskTree disk;
        options->changes.carryOutWithReview(
            proposeRename(disk, locateSkill(disk, options->skill), options->name, options->root));
        return Exit::Fine;
    };
}

} // namespace cli
