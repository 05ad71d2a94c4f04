#include "app/cli/changes.h"

#include "skills/files/apply_changes.h"
#include "skills/files/change_diff.h"

namespace cli {

namespace {

/// Paths under the working folder become relative, unless that folder itself is about to move.
skills::ChangeSet seenFromHere(const skills::ChangeSet& changes)
{
    const std::string here = skills::absolutePath(".");
    if (changes.destinationOf(here) != here)
        return changes;
    const auto shorten = [&](std::string& path) {
        path = skills::isWithin(path, here) ? std::string(skills::pathBelow(path, here)) : path;
    };
    skills::ChangeSet shortened;
    for (skills::Change change : changes.changes()) {
        shorten(change.path);
        if (change.kind == skills::Change::Kind::Move)
            shorten(change.other);
        shortened.add(std::move(change));
    }
    return shortened;
}

} // namespace

QJsonObject applyOrPreview(const skills::ChangeSet& proposed, bool onlyPreview, bool printsText)
{
    const skills::ChangeSet changes = seenFromHere(proposed);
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

void ChangeOptions::declare(CLI::App& command)
{
    command.add_flag("--diff", diff, "Show the change and write nothing");
    format.declare(command);
}

void ChangeOptions::carryOut(const skills::Proposal& proposal) const
{
    const QJsonObject json = withChanges({}, proposal, diff, !format.isJson());
    if (format.isJson())
        printJson(json);
}

} // namespace cli
