#pragma once

#include "skills/document/skill_document.h"
#include "widgets/controls/exact_text.h"

#include <QTimer>

namespace widgets {

using SharedText = std::shared_ptr<const std::string>;

/// One open file: its text, its undo history, and its state relative to the file on disk.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Kind { Skill, Command, Card, Markdown, Other };
    /// How the file on disk differs from the one that the unsaved edits were made to. `Undone` means that a
    /// change on disk was loaded into the text, and Undo then removed it.
    enum class Conflict { None, Changed, Removed, Undone };

    Document(std::string path, Kind kind);

    const std::string& path() const { return path_; }
    Kind kind() const { return kind_; }
    bool hasFields() const { return kind_ <= Kind::Card; }
    bool isMarkdown() const { return kind_ != Kind::Card && kind_ != Kind::Other; }
    /// Why the file cannot be edited, as a sentence; empty if it can.
    const QString& refusal() const { return refusal_; }
    void lock(const QString& reason) { refusal_ = reason; }

    ExactText& content() { return *content_; }
    SharedText text() const;
    /// The text with its fields parsed. Only for a document that `hasFields()`.
    std::shared_ptr<const skills::SkillDocument> parsed() const;
    /// Replaces the text, as a new undo step or as part of the last one.
    void setText(const std::string& text, bool joinsLastStep = false);

    const std::string& savedText() const { return savedText_; }
    /// The text that the unsaved edits are based on. It excludes any change on disk that they do not contain.
    const std::string& baseOfEdits() const;
    bool isModified() const { return *text() != savedText_; }
    bool hasHistory() const { return content_->isUndoAvailable() || content_->isRedoAvailable(); }
    Conflict conflict() const { return conflict_; }
    /// Whether a change on disk was merged into unsaved edits, and the user has not yet dismissed the notice.
    bool hasMerged() const { return hasMerged_; }
    void dismissMerge();

    /// Reloads the file if there are no unsaved edits, and merges if the edits are to other lines.
    void checkDisk();
    /// The two ways to resolve a conflict. Both can be undone.
    void keepMine();
    void reload();
    /// Puts back edits that were made to `base` and never saved.
    void restore(const std::string& base, const std::string& text);
    /// Throws Failure if there is a conflict or the file cannot be written.
    void save();
    /// The file has been moved on disk.
    void setPath(std::string path);

signals:
    /// Emitted at once whenever the frontmatter may have changed.
    void fieldsChanged();
    /// Emitted shortly after the text has changed, so that the keystroke is painted first.
    void edited();
    /// Saved, reloaded, or in conflict.
    void stateChanged();

private:
    /// A change on disk that was loaded into the text as an undo step.
    struct OutsideChange {
        std::string before;
        std::string after;
        int undoDepth; // the number of undo steps, including this one
        bool wasUndone = false;
    };

    /// The first outside change that a save would overwrite; null if there is none.
    const OutsideChange* droppedChange() const;
    void noteChange(int position);
    void setConflict(Conflict conflict);

    std::string path_;
    Kind kind_;
    QString refusal_;
    std::string savedText_;
    std::unique_ptr<ExactText> content_;
    Conflict conflict_ = Conflict::None;
    std::vector<OutsideChange> outsideChanges_;
    bool hasMerged_ = false;
    mutable SharedText text_;
    SharedText pendingText_; // set during a splice, to avoid reading a large text back at each keystroke
    mutable std::shared_ptr<const skills::SkillDocument> parsed_;
    mutable int fieldsEnd_ = std::numeric_limits<int>::max();
    SharedText announced_;
    QTimer debounceTimer_;
};

} // namespace widgets
