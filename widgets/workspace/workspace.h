#pragma once

#include "skills/analysis/library_report.h"
#include "skills/files/changes/change_set.h"
#include "widgets/workspace/change_history.h"
#include "widgets/workspace/disk_watcher.h"
#include "widgets/workspace/documents.h"
#include "widgets/workspace/job_runner.h"
#include "widgets/workspace/library_source.h"

#include <set>

namespace widgets {

/// Whose view the window takes.
struct Viewpoint {
    const skills::Agent* agent = skills::allAgents().front();
    std::optional<skills::Tokenizer> tokenizer; // nothing for each agent's own
    std::int64_t window = 0;                    // 0 for the agent's own
    bool countsBuiltIns = true;
    std::optional<skills::Tokenizer> teamTokenizer; // the policy's, which stands in for each agent's own

    skills::Costing costingFor(const skills::Agent& other) const
    {
        return {&other, tokenizer.value_or(teamTokenizer.value_or(other.facts().tokenizer))};
    }
    /// The window is the chosen agent's alone.
    skills::BudgetSettings settingsFor(const skills::Agent& other) const
    {
        return {.window = &other == agent ? window : 0,
                .tokenizer = costingFor(other).tokenizer,
                .countsBuiltIns = countsBuiltIns};
    }
    bool operator==(const Viewpoint&) const = default;
};

/// One consistent set of results. Pages show it; nobody changes it.
struct Snapshot {
    std::shared_ptr<const skills::LibraryReport> report;
    Viewpoint viewpoint;
    skills::LibraryCost cost;
    skills::FindingCounts counts;
    std::vector<std::optional<std::size_t>> driftedFrom; // only for installed skills
    skills::OverlayTree::Texts unsaved;                  // the texts that were analysed in place of files

    /// The files as they were analysed.
    skills::OverlayTree tree() const;
};

/// A spot in the library to show.
struct Place {
    std::string path;
    std::optional<skills::Position> position;
    std::string field;
    std::string anchor;
};

/// The open library and its open files, kept analysed in the background as they change.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    const LibrarySource& source() const { return source_; }
    /// Closes every file, saved or not.
    void open(const LibrarySource& source);
    /// The open files stay open, but for those of a source that goes.
    void setFetched(decltype(LibrarySource::fetched) fetched);
    /// Shows the same project as installed, or as a folder alone. The open files stay open.
    void showProject(const QString& project, bool isInstalled);
    /// A sentence; empty for a file of the user's own.
    QString whyReadOnly(const std::string& path) const;
    /// Emits every signal of state once, for widgets that have just been made.
    void announce();
    /// Reads the disk again.
    void refresh();

    const Viewpoint& viewpoint() const { return viewpoint_; }
    void setViewpoint(const Viewpoint& viewpoint);
    /// With its own window.
    void chooseAgent(const skills::Agent& agent);

    /// Null until the first scan has ended.
    const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }
    /// Those of the snapshot or, before there is one, those found so far. Sorted by path.
    const std::vector<skills::SharedSkillReport>& skills() const
    {
        return snapshot_ ? snapshot_->report->reports() : found_;
    }
    /// The number of the skill whose main or bundled file this is.
    std::optional<std::size_t> ownerOf(const std::string& path) const;
    bool isBusy() const { return scanner_.isBusy() || updater_.isBusy(); }

    /// False where the system allows too few watches, so that changes on disk can go unseen.
    bool watchesAll() const { return watchesAll_; }

    Documents& documents() { return documents_; }
    Document& openFile(const std::string& path);
    /// The disk with the unsaved edits, as they are now, laid over it.
    skills::OverlayTree filesWithEdits() const
    {
        return Snapshot{.unsaved = documents_.unsavedTexts()}.tree();
    }

    /// The documents that must be saved before these changes can be made.
    std::vector<Document*> unsavedAmong(const skills::ChangeSet& changes) const;
    /// Writes changes, and keeps them to be undone. Throws Failure, with nothing changed.
    void apply(const skills::ChangeSet& changes, const QString& title);
    const ChangeHistory& history() const { return history_; }
    /// Undoes or redoes, as `apply` does.
    void takeStep(ChangeHistory::Direction direction);
    /// For a place that a change has just made, and that the library does not know of yet.
    void showOnceScanned(Place place);

signals:
    /// The skills or their results have changed.
    void changed();
    /// Also when a folder or a server has only joined the library.
    void sourceChanged();
    /// Another library has taken the place of the last. It comes before `sourceChanged`.
    void opened();
    /// These changes are on the disk now.
    void filesChanged(const skills::ChangeSet& changes);
    void viewpointChanged();
    void watchingChanged();
    void applied(const QString& title);
    /// Anyone may emit this to have the Edit page show a place.
    void placeWanted(const widgets::Place& place);

private:
    skills::ChangeSet carryOut(const skills::ChangeSet& changes);
    void scan();
    void takeFound(std::vector<skills::SharedSkillReport> found);
    void noteEdit(const Document* document);
    void update();
    void watchDisk();

    LibrarySource source_;
    Viewpoint viewpoint_;
    Documents documents_;
    ChangeHistory history_;
    std::optional<Place> awaitedPlace_;
    std::vector<skills::SharedSkillReport> found_;
    std::shared_ptr<const skills::LibraryReport> report_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::set<std::string> editedSinceReport_;
    std::set<std::string> editedDuringScan_;
    bool wantsAnotherScan_ = false;
    bool watchesAll_ = true;
    DiskWatcher watcher_;
    JobRunner scanner_;
    JobRunner updater_;
};

} // namespace widgets
