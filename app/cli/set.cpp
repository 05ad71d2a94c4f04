#include "app/cli/changes.h"
#include "app/cli/options.h"
#include "skills/document/failure.h"
#include "skills/document/field_edit.h"
#include "skills/files/disk_tree.h"

namespace cli {
namespace {

using namespace skills;

struct SetOptions {
    std::string skill;
    std::string key;
    std::vector<std::string> values;
    FormatOption format;
    bool remove = false;
    bool diff = false;
};

Exit runSet(const SetOptions& options)
{
    if (options.remove != options.values.empty())
        throw Failure(options.remove ? Tr::tr("--remove takes no value.")
                                     : Tr::tr("Give a value, or --remove."));
    if (trimmed(options.key).empty())
        throw Failure(Tr::tr("The key is empty."));
    const DiskTree disk;
    const SkillLocation location = locateSkill(disk, options.skill);
    const SkillFiles files(disk, location);
    const YamlPath path = parseFieldPath(options.key);
    ChangeSet changes;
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
    const QJsonObject json = applyOrPreview(changes, options.diff, !options.format.isJson());
    if (options.format.isJson())
        printJson(json);
    return Exit::Fine;
}

} // namespace

Run defineSet(CLI::App& command)
{
    const auto options = std::make_shared<SetOptions>();
    command.add_option("SKILL", options->skill, "A skill's folder or file")->required();
    command.add_option("KEY", options->key, "A field, or metadata.KEY")->required();
    // CLI11 would read a value such as "[a, b]" as a list; leftover arguments come as they were typed.
    command.allow_extras();
    command.footer(
        "VALUE follows KEY; several values make a list. Put -- before a value that starts with a dash.");
    command.add_flag("--remove", options->remove, "Remove the field");
    command.add_flag("--diff", options->diff, "Show the change and write nothing");
    options->format.declare(command);
    return [options, &command] {
        bool isPastOptions = false;
        for (const std::string& word : command.get_parent()->remaining(true)) {
            if (!isPastOptions && word == "--")
                isPastOptions = true;
            else if (!isPastOptions && word.starts_with("--") && !contains(word, ' ') && word.size() > 2 &&
                     word[2] != '-')
                throw Failure(Tr::tr("There is no option %1. Put -- before a value that starts with dashes.")
                                  .arg(toQString(word)));
            else
                options->values.push_back(word);
        }
        return runSet(*options);
    };
}

} // namespace cli
