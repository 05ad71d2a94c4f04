#include "app/cli/changes.h"
#include "app/cli/options.h"
#include "skills/base/failure.h"
#include "skills/document/field_edit.h"
#include "skills/files/tree/disk_tree.h"

namespace cli {
namespace {

using namespace skills;

struct SetOptions {
    std::string skill;
    std::string key;
    std::vector<std::string> values;
    ChangeOptions changes;
    bool remove = false;
};

/// Keeps the number of values that VALUE expects out of the help.
struct SetHelp : CLI::Formatter {
    std::string make_option_usage(const CLI::Option* option) const override
    {
        return option->get_required() ? option->get_name() : "[VALUE...]";
    }
};

Exit runSet(const SetOptions& options)
{
    if (options.remove != options.values.empty())
        throw Failure(options.remove ? Tr::tr("--remove takes no value.")
                                     : Tr::tr("Give a value, or --remove."));
    if (trimmed(options.key).empty())
        throw Failure(Tr::tr("The key is empty."));
    const auto lock = beginWriting(!options.changes.diff);
    const DiskTree disk;
    const SkillLocation location = locateSkill(disk, options.skill);
    const SkillFiles files(disk, location);
    const YamlPath path = parseFieldPath(options.key);
    ChangeSet changes;
    changes.nameTarget(location.path);
    try {
        if (!files.error().isEmpty())
            throw Failure(Tr::tr("The file cannot be read: %1.").arg(files.error()));
        const SkillDocument& document = files.document();
        changes.edit(location.path, document.text(),
                     options.remove ? removeField(document, path)
                                    : setField(document, path, typedFieldValue(path, options.values)));
    } catch (const Failure& failure) {
        throw Failure(Tr::tr("%1 is unchanged. %2").arg(toQString(location.path), failure.message()));
    }
    options.changes.carryOut({changes, {}});
    return Exit::Fine;
}

} // namespace

Run defineSet(CLI::App& command)
{
    const auto options = std::make_shared<SetOptions>();
    command.add_option("SKILL", options->skill, "A skill's folder or file")->required();
    command.add_option("KEY", options->key, "A field, or metadata.KEY")->required();
    // CLI11 would split "[a, b]" into a list for an unbounded option. With a very large bound it keeps each
    // value as typed.
    command.add_option("VALUE", options->values, "The new value; several make a list")
        ->expected(CLI::detail::expected_max_vector_size - 1)
        ->allow_extra_args(false)
        ->take_all()
        ->option_text("TEXT ...");
    command.formatter(std::make_shared<SetHelp>());
    command.footer("Put -- before a value that starts with a dash.");
    command.add_flag("--remove", options->remove, "Remove the field");
    options->changes.declare(command);
    return [options] { return runSet(*options); };
}

} // namespace cli
