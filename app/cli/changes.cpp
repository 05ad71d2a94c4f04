#include "app/cli/changes.h"

#include "skills/files/apply_changes.h"
#include "skills/files/change_diff.h"

namespace cli {

QJsonObject applyOrPreview(const skills::ChangeSet& changes, bool onlyPreview, bool printsText)
{
    if (!onlyPreview)
        skills::applyChanges(changes);
    const std::string diff = onlyPreview || !printsText ? skills::unifiedDiff(changes) : "";
    QJsonArray changed;
    for (const skills::Change& change : changes.changes()) {
        changed.append(skills::toQString(change.path));
        if (printsText && !onlyPreview)
            printLine(change.describe());
    }
    if (printsText)
        printDocument(diff);
    return {{"changed", changed}, {"applied", !onlyPreview}, {"diff", skills::toQString(diff)}};
}

} // namespace cli
