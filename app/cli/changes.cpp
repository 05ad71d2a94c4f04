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

QJsonObject withChanges(QJsonObject json, const skills::Proposal& proposal, bool onlyPreview, bool printsText)
{
    const QJsonObject done = applyOrPreview(proposal.changes, onlyPreview, printsText);
    for (const QString& key : done.keys())
        json[key] = done[key];
    json["remark"] = proposal.remark;
    for (const QString& line : proposal.remark.split('\n', Qt::SkipEmptyParts)) {
        if (printsText && !onlyPreview)
            printLine(line);
    }
    return json;
}

} // namespace cli
