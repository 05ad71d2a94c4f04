#include "widgets/editor/conflict_banner.h"

#include "skills/base/unicode.h"
#include "skills/files/tree/disk_tree.h"
#include "widgets/controls/label.h"
#include "widgets/controls/prompts.h"
#include "widgets/views/change_dialog.h"

#include <QPushButton>

namespace widgets {

ConflictBanner::ConflictBanner(CurrentFile& current)
    : Pane(&Colours::warningWash), current_(current), message_(new Label),
      compare_(new QPushButton(tr("Compare"))), keep_(new QPushButton(tr("Keep mine"))),
      reload_(new QPushButton), dismiss_(new QPushButton(tr("Dismiss")))
{
    setObjectName("conflict");

    message_->setWordWrap(true);
    message_->setSeverity(skills::Severity::Warning);
    setLayout(row({{message_, 1}, compare_, keep_, reload_, dismiss_}, 8, {16, 8, 16, 8}));
    connect(compare_, &QAbstractButton::clicked, this, &ConflictBanner::compare);
    connect(dismiss_, &QAbstractButton::clicked, this, [this] { current_.document()->dismissMerge(); });
    connect(keep_, &QAbstractButton::clicked, this,
            [this] { attempt(this, [this] { current_.document()->keepMine(); }); });
    connect(reload_, &QAbstractButton::clicked, this, [this] {
        Document& document = *current_.document();
        if (document.conflict() != Document::Conflict::Removed)
            document.reload();
        else if (!document.isModified() || ask(this, tr("Close the file and lose your edits?"), {},
                                               {tr("Close")}, DefaultAnswer::Cancel) == 0)
            current_.workspace().documents().close(document);
    });
    connect(&current, &CurrentFile::switched, this, &ConflictBanner::refresh);
    connect(&current.workspace().documents(), &Documents::stateChanged, this, &ConflictBanner::refresh);
    refresh();
}

void ConflictBanner::refresh()
{
    using enum Document::Conflict;
    const Document* document = current_.document();
    const auto conflict = document != nullptr ? document->conflict() : None;
    const std::map<Document::Conflict, QString> messages{
        {None, tr("This file has changed on disk. That change is merged with your unsaved edits.")},
        {Changed, tr("This file has changed on disk, in lines that you edited.")},
        {Removed, tr("This file is no longer on the disk.")},
        {Undone, tr("Undo has taken back a change that was made on disk. Saving would overwrite it.")}};
    message_->setText(messages.at(conflict));
    reload_->setText(conflict == Removed ? tr("Close") : tr("Reload"));
    compare_->setVisible(conflict != Removed);
    keep_->setVisible(conflict != None);
    reload_->setVisible(conflict != None);
    dismiss_->setVisible(conflict == None);
    setVisible(conflict != None || (document != nullptr && document->hasMerged()));
}

void ConflictBanner::compare()
{
    skills::Proposal difference{{}, tr("Lines with − are on the disk; lines with + are yours.")};
    const Document& document = *current_.document();
    difference.changes.edit(document.path(),
                            skills::toValidUtf8(skills::DiskTree().read(document.path()).bytes),
                            *document.text());
    ChangeDialog(this, current_.workspace(), tr("The disk against your text"), {}).run(difference);
}

} // namespace widgets
