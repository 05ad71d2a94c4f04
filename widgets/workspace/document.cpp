#include "widgets/workspace/document.h"

#include "skills/base/failure.h"
#include "skills/base/unicode.h"
#include "skills/discovery/skill_location.h"
#include "skills/files/changes/apply_changes.h"
#include "skills/files/git/merge.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/files/tree/paths.h"

#include <QScopedValueRollback>

namespace widgets {

using namespace skills;

namespace {

/// Follows a link even out of the library, since the user opened this file explicitly.
void writeDocument(const std::string& path, std::optional<std::string> before, const std::string& text)
{
    ChangeSet changes;
    changes.nameTarget(path);
    changes.edit(path, std::move(before), text);
    applyChanges(changes);
}

} // namespace

Document::Document(std::string path, Kind kind) : path_(std::move(path)), kind_(kind)
{
    const FileContents contents = DiskTree().read(path_);
    const auto encoding = encodingOf(contents.bytes);
    refusal_ =
        contents.ok() ? describeEncoding(encoding) : tr("The file cannot be read: %1.").arg(contents.error);
    if (encoding == SkillDocument::Encoding::Utf8 || encoding == SkillDocument::Encoding::BadUtf8)
        savedText_ = toValidUtf8(contents.bytes);
    content_ = std::make_unique<ExactText>(savedText_);
    announced_ = text_ = std::make_shared<const std::string>(savedText_);

    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(10);
    connect(&debounceTimer_, &QTimer::timeout, this, [this] {
        // Qt also reports a change when the text was only highlighted.
        if (*std::exchange(announced_, text()) == *text())
            return;
        if (conflict_ == Conflict::None || conflict_ == Conflict::Undone)
            setConflict(droppedChange() != nullptr ? Conflict::Undone : Conflict::None);
        emit edited();
    });
    connect(content_.get(), &QTextDocument::contentsChange, this, &Document::noteChange);
    connect(content_.get(), &QTextDocument::contentsChanged, this, [this] {
        if (hasFields() && fieldsEnd_ < 0)
            emit fieldsChanged();
    });
}

void Document::noteChange(int position)
{
    text_ = pendingText_;
    parsed_.reset();
    if (position <= fieldsEnd_)
        fieldsEnd_ = -1;
    for (OutsideChange& change : outsideChanges_)
        change.wasUndone = change.wasUndone || content_->availableUndoSteps() < change.undoDepth;
    debounceTimer_.start();
}

const Document::OutsideChange* Document::droppedChange() const
{
    // Redo may have restored an undone change. If it has, merging the change again leaves the text as it is.
    const auto isDropped = [this](const OutsideChange& change) {
        return change.wasUndone && isModified() &&
               mergeTexts(change.before, *text(), change.after) != *text();
    };
    const auto dropped = std::ranges::find_if(outsideChanges_, isDropped);
    return dropped != outsideChanges_.end() ? &*dropped : nullptr;
}

const std::string& Document::baseOfEdits() const
{
    const OutsideChange* dropped = droppedChange();
    return dropped != nullptr ? dropped->before : savedText_;
}

void Document::dismissMerge()
{
    if (std::exchange(hasMerged_, false))
        emit stateChanged();
}

SharedText Document::text() const
{
    if (!text_)
        text_ = std::make_shared<const std::string>(content_->bytes());
    return text_;
}

std::shared_ptr<const SkillDocument> Document::parsed() const
{
    if (!parsed_) {
        parsed_ = std::make_shared<const SkillDocument>(
            *text(), kind_ == Kind::Card ? SkillDocument::Layout::OnlyYaml : SkillDocument::Layout::Framed);
        const Frame& frame = parsed_->frame();
        fieldsEnd_ =
            frame.isClosed() ? positionOf(*text(), frame.bodyBegin) : std::numeric_limits<int>::max();
    }
    return parsed_;
}

void Document::setText(const std::string& text, bool joinsLastStep)
{
    const SharedText before = this->text();
    if (!refusal_.isEmpty() || *before == text)
        return;
    const QScopedValueRollback known(pendingText_, std::make_shared<const std::string>(text));
    content_->splice(*before, text, joinsLastStep);
}

void Document::checkDisk()
{
    if (!refusal_.isEmpty())
        return;
    const FileContents now = DiskTree().read(path_);
    if (now.isMissing)
        return setConflict(Conflict::Removed);
    if (now.ok() && now.bytes == savedText_)
        return setConflict(droppedChange() != nullptr ? Conflict::Undone : Conflict::None);
    const bool isText = now.ok() && encodingOf(now.bytes) == SkillDocument::Encoding::Utf8;
    const bool hadEdits = isModified();
    const auto merged = isText && hadEdits ? mergeTexts(savedText_, *text(), now.bytes) : now.bytes;
    if (!isText || !merged)
        return setConflict(Conflict::Changed);
    hasMerged_ = hadEdits && *merged != now.bytes;
    std::string before = std::exchange(savedText_, now.bytes);
    setText(*merged);
    outsideChanges_.push_back({std::move(before), now.bytes, content_->availableUndoSteps()});
    conflict_ = droppedChange() != nullptr ? Conflict::Undone : Conflict::None;
    emit stateChanged();
}

void Document::keepMine()
{
    const FileContents now = DiskTree().read(path_);
    if (now.isMissing)
        writeDocument(path_, std::nullopt, *text());
    savedText_ = now.isMissing ? *text() : now.bytes;
    std::erase_if(outsideChanges_, [](const OutsideChange& change) { return change.wasUndone; });
    setConflict(Conflict::None);
}

void Document::reload()
{
    const bool bringsChangeBack = droppedChange() != nullptr;
    setText(savedText_);
    // Ties the restored changes to this undo step, since undoing it would drop them again.
    for (OutsideChange& change : outsideChanges_) {
        if (bringsChangeBack && std::exchange(change.wasUndone, false))
            change.undoDepth = content_->availableUndoSteps();
    }
    checkDisk();
}

void Document::restore(const std::string& base, const std::string& text)
{
    // The file may have been deleted or become unreadable since; restore the user's edits anyway.
    refusal_.clear();
    if (content_->isEmpty())
        content_->setLineEnding(lineEndingOf(text));
    savedText_ = base;
    setText(text);
    checkDisk();
}

void Document::save()
{
    if (!isModified())
        return;
    const FileContents now = DiskTree().read(path_);
    if (!now.ok() || now.bytes != savedText_ || droppedChange() != nullptr)
        throw Failure(tr("%1 has changed on disk, so it was not saved.").arg(toQString(path_)));
    writeDocument(path_, savedText_, *text());
    savedText_ = *text();
    conflict_ = Conflict::None;
    hasMerged_ = false;
    // Changes that Redo restored are saved now, so they no longer count as undone.
    for (OutsideChange& change : outsideChanges_) {
        if (std::exchange(change.wasUndone, false))
            change.undoDepth = std::min(change.undoDepth, content_->availableUndoSteps());
    }
    emit stateChanged();
}

void Document::setPath(std::string path)
{
    path_ = std::move(path);
    if (kind_ == Kind::Command && nameOf(path_) == skillFileName)
        kind_ = Kind::Skill;
}

void Document::setConflict(Conflict conflict)
{
    if (std::exchange(conflict_, conflict) != conflict)
        emit stateChanged();
}

} // namespace widgets
