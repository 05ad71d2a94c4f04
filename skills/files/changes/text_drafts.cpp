#include "skills/files/changes/text_drafts.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"

namespace skills {

void TextDrafts::edit(const std::string& path, const std::function<std::string(const std::string&)>& rewrite)
{
    const auto [entry, isNew] = drafts_.try_emplace(tree_.realPath(path), Change{.path = path});
    Change& draft = entry->second;
    try {
        if (isNew) {
            const FileContents contents = tree_.read(path);
            if (!contents.ok() && !contents.isMissing)
                throw Failure(Tr::tr("The file cannot be read: %1.").arg(contents.error));
            draft.after = draft.before = contents.isMissing ? std::nullopt : std::optional(contents.bytes);
        }
        draft.after = rewrite(draft.after.value_or(""));
    } catch (const Failure& failure) {
        throw Failure(Tr::tr("%1 cannot be changed. %2").arg(toQString(path), failure.message()));
    }
}

ChangeSet TextDrafts::changes() const
{
    ChangeSet changes;
    for (const auto& [real, draft] : drafts_) {
        if (draft.before || !draft.after.value_or("").empty())
            changes.edit(draft.path, draft.before, draft.after.value_or(""));
    }
    return changes;
}

} // namespace skills
