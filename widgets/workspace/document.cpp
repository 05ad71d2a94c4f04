#include "widgets/workspace/document.h"

#include "skills/document/failure.h"
#include "skills/document/unicode.h"
#include "skills/files/atomic_write.h"
#include "skills/files/disk_tree.h"
#include "skills/files/merge.h"
#include "skills/files/paths.h"
#include "skills/library/skill_location.h"

#include <QDir>
#include <QScopedValueRollback>

namespace widgets {

using namespace skills;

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

    settle_.setSingleShot(true);
    settle_.setInterval(10);
    connect(&settle_, &QTimer::timeout, this, [this] {
        // Qt also reports a change when the text was only highlighted.
        if (*std::exchange(announced_, text()) != *text())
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
    text_ = comingText_;
    parsed_.reset();
    if (position <= fieldsEnd_)
        fieldsEnd_ = -1;
    settle_.start();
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
    const QScopedValueRollback known(comingText_, std::make_shared<const std::string>(text));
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
        return setConflict(Conflict::None);
    const bool isText = now.ok() && encodingOf(now.bytes) == SkillDocument::Encoding::Utf8;
    const auto merged = !isText        ? std::nullopt
                        : isModified() ? mergeTexts(savedText_, *text(), now.bytes)
                                       : now.bytes;
    if (!merged)
        return setConflict(Conflict::Changed);
    savedText_ = now.bytes;
    conflict_ = Conflict::None;
    setText(*merged);
    emit stateChanged();
}

void Document::keepMine()
{
    const FileContents now = DiskTree().read(path_);
    savedText_ = now.bytes;
    if (now.isMissing) {
        QDir().mkpath(toQString(parentOf(path_)));
        writeAtomically(path_, *text());
        savedText_ = *text();
    }
    setConflict(Conflict::None);
}

void Document::reload()
{
    setText(savedText_);
    checkDisk();
}

void Document::restore(const std::string& base, const std::string& text)
{
    // The file may have gone or been spoilt since; the edits are still the user's.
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
    if (!now.ok() || now.bytes != savedText_)
        throw Failure(tr("%1 has changed on disk, so it was not saved.").arg(toQString(path_)));
    writeAtomically(path_, *text());
    savedText_ = *text();
    conflict_ = Conflict::None;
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
