#include "skills/authoring/bulk_field.h"

#include "skills/document/failure.h"
#include "skills/document/field_edit.h"
#include "skills/document/tr.h"
#include "skills/files/text_drafts.h"

namespace skills {

Proposal proposeFieldForAll(const FileTree& tree, const std::vector<std::string>& files,
                            const std::string& key, const std::vector<std::string>& words)
{
    if (trimmed(key).empty())
        throw Failure(Tr::tr("Give a field, such as license or metadata.owner. An empty value removes it."));
    const YamlPath path = parseFieldPath(trimmed(key));
    const std::optional<YamlValue> value =
        words.empty() ? std::nullopt : std::optional(typedFieldValue(path, words));
    TextDrafts drafts(tree);
    QStringList refusals;
    for (const std::string& file : files) {
        try {
            drafts.edit(file, [&](const std::string& text) {
                return value ? setField(SkillDocument(text), path, *value)
                             : removeField(SkillDocument(text), path);
            });
        } catch (const Failure& failure) {
            refusals << failure.message();
        }
    }
    Proposal proposal{drafts.changes()};
    const QString count =
        counted(proposal.changes.changes().size(), Tr::tr("1 skill changes."), Tr::tr("%1 skills change."));
    proposal.remark =
        (QStringList{count} + refusals.mid(0, 3)).join('\n') +
        (refusals.size() > 3 ? '\n' + Tr::tr("%1 more cannot be changed.").arg(refusals.size() - 3)
                             : QString());
    return proposal;
}

} // namespace skills
