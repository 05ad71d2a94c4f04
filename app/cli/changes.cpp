#include "app/cli/changes.h"

#include "skills/files/changes/apply_changes.h"
#include "skills/files/changes/change_diff.h"
#include "skills/files/changes/interrupted_changes.h"

namespace cli {

namespace {

/// Paths under the working folder become relative, unless that folder itself is about to move.
skills::ChangeSet seenFromHere(const skills::ChangeSet& changes)
{
    const std::string here = skills::absolutePath(".");
    if (changes.destinationOf(here) != here)
        return changes;
    const auto shorten = [&](std::string& path) {
        if (path != here && skills::isWithin(path, here))
            path = std::string(skills::pathBelow(path, here));
    };
    skills::ChangeSet shortened = changes.withoutSteps();
    for (skills::Change change : changes.changes()) {
        if (!change.isBookkeeping())
            shorten(change.path);
        if (change.kind == skills::Change::Kind::Move)
            shorten(change.other);
        shortened.add(std::move(change));
    }
    return shortened;
}

} // namespace

std::unique_ptr<skills::ChangeLock> beginWriting(bool writes)
{
    if (!writes)
        return nullptr;
    auto lock = std::make_unique<skills::ChangeLock>();
    printErrors(skills::finishInterruptedChanges().sentences.join('\n'));
    return lock;
}

QJsonObject applyOrPreview(const skills::ChangeSet& proposed, bool onlyPreview, bool printsText)
{
    const skills::ChangeSet changes = seenFromHere(proposed);
    if (!onlyPreview)
        skills::applyChanges(changes);
    const std::string diff = onlyPreview || !printsText ? skills::unifiedDiff(changes) : "";
    QJsonArray changed;
    for (const skills::Change& change : changes.changes()) {
        if (change.isBookkeeping())
            continue;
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
    if (printsText && !onlyPreview)
        printLines(proposal.remark);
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

void ChangeOptions::carryOutWithReview(const skills::Proposal& proposal) const
{
    if (diff && !format.isJson())
        printLines(proposal.remark, "# ");
    carryOut(proposal);
}

} // namespace cli
