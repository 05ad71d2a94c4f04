#include "widgets/editor/conflict_banner.h"

#include "skills/document/unicode.h"
#include "skills/files/disk_tree.h"
#include "widgets/theme/label.h"
#include "widgets/theme/prompts.h"
#include "widgets/views/change_dialog.h"

#include <QPushButton>

namespace widgets {

ConflictBanner::ConflictBanner(CurrentFile& current)
    : Pane(&Colours::warningWash), current_(current), message_(new Label),
      compare_(new QPushButton(tr("Compare"))), reload_(new QPushButton)
{
    setObjectName("conflict");
    auto* keep = new QPushButton(tr("Keep mine"));
    message_->setSeverity(skills::Severity::Warning);
    setLayout(row({{message_, 1}, compare_, keep, reload_}, 8, {16, 8, 16, 8}));
    connect(compare_, &QAbstractButton::clicked, this, &ConflictBanner::compare);
    connect(keep, &QAbstractButton::clicked, this,
            [this] { attempt(this, [this] { current_.document()->keepMine(); }); });
    connect(reload_, &QAbstractButton::clicked, this, [this] {
        Document& document = *current_.document();
        if (document.conflict() == Document::Conflict::Changed)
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
    const auto conflict =
        current_.document() != nullptr ? current_.document()->conflict() : Document::Conflict::None;
    const bool isGone = conflict == Document::Conflict::Removed;
    message_->setText(isGone ? tr("This file is no longer on the disk.")
                             : tr("This file has changed on disk, in lines that you edited."));
    reload_->setText(isGone ? tr("Close") : tr("Reload"));
    compare_->setVisible(!isGone);
    setVisible(conflict != Document::Conflict::None);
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
