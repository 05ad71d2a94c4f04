#include "skills/authoring/bulk_field.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/skill_boundary.h"
#include "skills/document/field_edit.h"
#include "skills/files/changes/text_drafts.h"

namespace skills {

Proposal proposeFieldForAll(const FileTree& tree, const std::vector<SkillLocation>& skills,
                            const std::string& key, const std::vector<std::string>& words)
{
    if (trimmed(key).empty())
        throw Failure(Tr::tr("Give a field, such as license or metadata.owner. An empty value removes it."));
    const YamlPath path = parseFieldPath(trimmed(key));
    const std::optional<YamlValue> value =
        words.empty() ? std::nullopt : std::optional(typedFieldValue(path, words));
    TextDrafts drafts(tree);
    QStringList refusals;
    ChangeSet changes;
    for (const SkillLocation& skill : skills) {
        changes.addBoundary(boundaryInLibrary(tree, skill));
        try {
            drafts.edit(skill.path, [&](const std::string& text) {
                return value ? setField(SkillDocument(text), path, *value)
                             : removeField(SkillDocument(text), path);
            });
        } catch (const Failure& failure) {
            refusals << failure.message();
        }
    }
    changes.append(drafts.changes());
    Proposal proposal = withinBoundaries(tree, {changes, shortList(refusals, 3).join('\n')});
    proposal.remark.prepend(
        counted(proposal.changes.changes().size(), Tr::tr("1 skill changes."), Tr::tr("%1 skills change.")) +
        '\n');
    return proposal;
}

} // namespace skills
