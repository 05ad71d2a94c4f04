#include "widgets/editor/find_bar.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/views/change_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace widgets {

using namespace skills;

FindBar::FindBar(CurrentFile& current, TextEditor& editor)
    : Pane(&Colours::side), current_(current), editor_(editor), find_(new QLineEdit), replace_(new QLineEdit),
      case_(new QCheckBox(tr("Case"))), regex_(new QCheckBox(tr("Regex"))),
      library_(new QCheckBox(tr("Whole library"))), count_(Label::caption())
{
    auto* one = new QuietButton(tr("Replace"));
    auto* all = new QuietButton(tr("Replace all"));
    auto* close = QuietButton::icon(Mark::Cross, tr("Close the search"));
    for (const auto& [input, name, title] :
         {std::tuple(find_, "find", tr("Find")), {replace_, "replace", tr("Replace with")}}) {
        input->setObjectName(name);
        input->setPlaceholderText(title);
        input->setAccessibleName(title);
    }
    count_->setObjectName("matchCount");
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    regex_->setToolTip(tr("A regular expression. In the replacement, \\1 stands for its first group."));
    setLayout(column({row({{find_, 1}, {row({case_, regex_, library_, stretch, close}), 1}}),
                      row({{replace_, 1}, {row({one, all, {count_, 1}}), 1}})},
                     4, {16, 8, 8, 8}));

    hide();

    const auto follow = [this] {
        search();
        emit libraryQueryChanged(library_->isChecked() ? query() : SearchQuery());
        const auto next = std::ranges::lower_bound(matches_, editor_.textCursor().selectionStart(), {},
                                                   &SearchMatch::begin);
        if (!matches_.empty())
            select(next != matches_.end() ? *next : matches_.front());
    };
    connect(find_, &QLineEdit::textChanged, this, follow);
    for (const QCheckBox* option : {case_, regex_, library_})
        connect(option, &QCheckBox::toggled, this, follow);
    connect(&current, &CurrentFile::edited, this, &FindBar::search);
    connect(&current, &CurrentFile::switched, this, &FindBar::search, Qt::QueuedConnection);
    connect(one, &QuietButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QuietButton::clicked, this, &FindBar::replaceAll);
    connect(close, &QuietButton::clicked, this, &FindBar::dismiss);
}

void FindBar::open(bool acrossLibrary)
{
    show();
    const QString selected = editor_.textCursor().selectedText();
    if (editor_.hasFocus() && !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        find_->setText(regex_->isChecked() ? QRegularExpression::escape(selected) : selected);
    library_->setChecked(acrossLibrary);
    find_->setFocus();
    find_->selectAll();
    search();
}

void FindBar::dismiss()
{
    hide();
    editor_.setMatches({});
    editor_.setFocus();
}

void FindBar::step(bool forward)
{
    show();
    search();
    if (matches_.empty())
        return;
    const QTextCursor cursor = editor_.textCursor();
    const auto next = std::ranges::lower_bound(
        matches_, forward ? cursor.selectionEnd() : cursor.selectionStart(), {}, &SearchMatch::begin);
    if (forward)
        select(next != matches_.end() ? *next : matches_.front());
    else
        select(next != matches_.begin() ? *(next - 1) : matches_.back());
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnter && replace_->hasFocus())
        replaceOne();
    else if (isEnter)
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
    else
        event->ignore();
}

SearchQuery FindBar::query() const
{
    return {find_->text(), replace_->text(), regex_->isChecked(), case_->isChecked()};
}

void FindBar::search()
{
    // Highlighting more matches than this would slow typing.
    constexpr std::size_t mostMarked = 300;
    matches_.clear();
    if (isHidden())
        return;
    try {
        matches_ = TextSearch(query()).matchesIn(
            editor_.document()->toRawText().replace(QChar::ParagraphSeparator, '\n'),
            editor_.firstPosition());
        count_->setText(find_->text().isEmpty() ? QString()
                                                : counted(matches_.size(), tr("1 match in this text"),
                                                          tr("%1 matches in this text")));
        count_->setColour(&Colours::dimText);
    } catch (const Failure& failure) {
        count_->setText(failure.message());
        count_->setColour(&Colours::errorText);
    }
    QList<QTextEdit::ExtraSelection> marks;
    for (const SearchMatch& match : std::span(matches_).first(std::min(matches_.size(), mostMarked))) {
        marks.append({cursorOver(match), {}});
        marks.back().format.setBackground(Colours::current().warningWash);
    }
    editor_.setMatches(marks);
}

QTextCursor FindBar::cursorOver(const SearchMatch& match) const
{
    QTextCursor cursor(editor_.document());
    cursor.setPosition(static_cast<int>(match.begin));
    cursor.setPosition(static_cast<int>(match.end), QTextCursor::KeepAnchor);
    return cursor;
}

void FindBar::select(const SearchMatch& match)
{
    editor_.setTextCursor(cursorOver(match));
}

void FindBar::replaceOne()
{
    search();
    const QTextCursor cursor = editor_.textCursor();
    const auto match = std::ranges::find(matches_, cursor.selectionStart(), &SearchMatch::begin);
    if (match != matches_.end() && match->end == cursor.selectionEnd())
        editor_.editAtCursor(
            [text = match->replacement](QTextCursor& selection) { ExactText::insertTyped(selection, text); });
    step(true);
}

void FindBar::replaceAll()
{
    Workspace& workspace = current_.workspace();
    if (library_->isChecked() && workspace.snapshot()) {
        ChangeDialog(this, workspace, tr("Replace “%1” in the library").arg(find_->text().left(40)),
                     tr("Replace"))
            .run([&] {
                return [query = query(), report = workspace.snapshot()->report](const FileTree& tree) {
                    return TextSearch(query).proposeReplace(tree, *report);
                };
            });
        return;
    }
    search();
    editor_.editAtCursor([this, matches = matches_](QTextCursor& cursor) {
        cursor.beginEditBlock();
        for (auto match = matches.rbegin(); match != matches.rend(); ++match) {
            QTextCursor replaced = cursorOver(*match);
            ExactText::insertTyped(replaced, match->replacement);
        }
        cursor.endEditBlock();
    });
    // Focuses the editor, so that Undo reverts the replacements and not the typing in this bar.
    editor_.setFocus();
}

} // namespace widgets
