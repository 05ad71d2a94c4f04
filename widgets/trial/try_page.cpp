#include "widgets/trial/try_page.h"

#include "skills/document/fields.h"
#include "skills/document/tr.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/label.h"
#include "widgets/theme/parts.h"
#include "widgets/theme/prompts.h"
#include "widgets/views/change_dialog.h"
#include "widgets/views/growing_text.h"
#include "widgets/views/table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace widgets {

using namespace skills;

TryPage::Bench::Bench(std::shared_ptr<const Snapshot> library)
    : snapshot(std::move(library)), trial(*snapshot->report, snapshot->cost),
      evals(runEvals(snapshot->tree(), *snapshot->report, trial))
{
}

TryPage::TryPage(Workspace& workspace)
    : workspace_(workspace), request_(new GrowingText), files_(new QLineEdit),
      matches_(
          makeTable(tr("Skills that wake"), {tr("Skill"), tr("By"), tr("Matching"), tr("Score")}, {3}, 2)),
      notes_(Label::caption()), exchange_(makeTable(tr("The exchange"), {tr("Step"), tr("Tokens")}, {1})),
      score_(new Label({}, &Colours::dimText)),
      evals_(makeTable(tr("Trigger tests"), {tr("Skill"), tr("Request"), tr("Should"), tr("Result")}, {}, 1))
{
    const auto heading = [](const QString& text) {
        auto* label = new Label(text);
        label->setFont(fonts::strong());
        return label;
    };
    auto* question = new Label(tr("Would it wake?"));
    auto* keep = new QPushButton(tr("Keep the request as a test…"));
    question->setFont(fonts::large());
    request_->setPlaceholderText(tr("What a user asks for"));
    files_->setPlaceholderText(tr("The files being touched, with commas between: src/api/user.ts"));
    request_->setAccessibleName(tr("Request"));
    files_->setAccessibleName(tr("Files being touched"));
    notes_->setWordWrap(true);
    exchange_->setFixedHeight(6 * (fontMetrics().height() + 8));
    for (const auto& [part, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{request_, "request"},
                                                                 {files_, "touched"},
                                                                 {matches_, "woken"},
                                                                 {exchange_, "exchange"},
                                                                 {score_, "testScore"},
                                                                 {evals_, "tests"}})
        part->setObjectName(name);
    QWidget* asking = holding(column({question,
                                      request_,
                                      files_,
                                      {matches_, 1},
                                      notes_,
                                      hairline(),
                                      heading(tr("If the first one is loaded")),
                                      exchange_},
                                     8, {20, 12, 20, 8}));
    QWidget* testing = holding(column(
        {row({heading(tr("Trigger tests")), {score_, 1}, keep}, 12), {evals_, 1}}, 8, {20, 12, 20, 8}));
    setLayout(row({splitter(Qt::Horizontal, {asking, testing}, {720, 720}, {0, 1})}));

    connect(&workspace, &Workspace::changed, this, &TryPage::prepare);
    connect(request_, &GrowingText::typed, this, &TryPage::showMatches);
    connect(files_, &QLineEdit::textChanged, this, &TryPage::showMatches);
    connect(keep, &QPushButton::clicked, this, &TryPage::keepRequest);
    for (QTreeWidget* table : {matches_, evals_})
        onRowChosen(*table,
                    [this](const QTreeWidgetItem& item) { emit workspace_.placeWanted(placeOf(item)); });
}

void TryPage::showEvent(QShowEvent* /*event*/)
{
    request_->setFocus();
    prepare();
}

void TryPage::prepare()
{
    if (!isVisible() || !workspace_.snapshot())
        return;
    const auto work = [snapshot = workspace_.snapshot()](const JobRunner::Outdated&) {
        return std::make_shared<const Bench>(snapshot);
    };
    preparer_.run(work, [this](std::shared_ptr<const Bench> bench) {
        bench_ = std::move(bench);
        showMatches();
        showEvals();
    });
}

void TryPage::showMatches()
{
    if (!bench_)
        return;
    const Snapshot& snapshot = *bench_->snapshot;
    const TrialOutcome outcome = bench_->trial.run(
        request_->exactText(), splitListText(files_->text().toStdString(), Field::Type::Globs));
    const bool isAsked = !request_->exactText().isEmpty() || !files_->text().isEmpty();
    refill(*matches_, isAsked ? tr("No skill would wake.") : tr("Type a request above."), [&] {
        for (const Waking& match : outcome.matches) {
            const QStringList cells{excerpt(snapshot.cost.roster.entries[match.skill].name),
                                    toQString(match.causeId()), match.words.join(", "),
                                    match.score > 0 ? QString::number(match.score, 'f', 1) : QString()};
            setPlace(*addTableRow(*matches_, cells),
                     {.path = snapshot.report->skills()[match.skill]->location.path,
                      .field = std::string(match.causeId())});
        }
    });
    notes_->setText((outcome.notes.mid(0, 4) + QStringList{bench_->trial.caveat()}).join('\n'));
    showExchange(outcome.matches.empty() ? std::nullopt : std::optional(outcome.matches.front().skill));
}

void TryPage::showExchange(std::optional<std::size_t> woken)
{
    const LibraryCost& cost = bench_->snapshot->cost;
    const auto addStep = [&](const QString& step, Tokens tokens) {
        addTableRow(*exchange_, {step, grouped(tokens)});
    };
    exchange_->clear();
    addStep(tr("The index"), cost.index);
    addStep(tr("The request"), countTokens(request_->exactText().toStdString(), cost.costing.tokenizer));
    if (!woken)
        return;
    const std::string& name = cost.roster.entries[*woken].name;
    addStep(tr("The model asks for %1, less the agent's own wrapping").arg(excerpt(name)),
            countTokens(name, cost.costing.tokenizer));
    addStep(tr("The skill's text"), cost.skills[*woken].full);
}

void TryPage::showEvals()
{
    const EvalRun& run = bench_->evals;
    const auto nameOfSkill = [&](std::size_t skill) {
        return excerpt(bench_->snapshot->report->skills()[skill]->name, 40);
    };
    std::vector<EvalResult> results = run.results;
    std::ranges::stable_sort(results, {}, &EvalResult::passes);
    score_->setText(results.empty()
                        ? QString()
                        : tr("%1 of %2 pass").arg(grouped(run.passed()), grouped(results.size())));
    refill(*evals_, tr("None yet. Type a request on the left, and keep it."), [&] {
        for (const FileProblem& problem : run.problems)
            setPlace(*addTableRow(*evals_, {toQString(nameOf(problem.path)), problem.message}),
                     {problem.path, Position{problem.line}});
        for (const EvalResult& result : results) {
            const QString outcome = result.passes()         ? tr("passes")
                                    : !result.shouldTrigger ? tr("wakes it")
                                    : result.takenBy ? tr("goes to %1").arg(nameOfSkill(*result.takenBy))
                                                     : tr("wakes nothing");
            QTreeWidgetItem* item =
                addTableRow(*evals_, {nameOfSkill(result.skill), excerpt(result.query.toStdString(), 200),
                                      result.shouldTrigger ? tr("wake") : tr("sleep"), outcome});
            item->setForeground(3,
                                result.passes() ? Colours::current().goodText : Colours::current().errorText);
            setPlace(*item, {result.path});
        }
    });
}

void TryPage::keepRequest()
{
    const QString query = request_->exactText().trimmed();
    if (!bench_ || query.isEmpty())
        return tell(this, tr("Type a request first."));
    const std::shared_ptr<const Bench> bench = bench_;
    const std::vector<Waking> matches = bench->trial.run(query, {}).matches;
    ChangeDialog dialog(this, workspace_, tr("Keep the request as a test"), tr("Keep"));
    QComboBox* skill = dialog.addChoice("skill", tr("Skill"));
    QComboBox* should = dialog.addChoice("should", tr("It should"));
    for (const Skill* known : bench->snapshot->report->skills())
        skill->addItem(excerpt(known->name));
    skill->setCurrentIndex(matches.empty() ? 0 : static_cast<int>(matches.front().skill));
    should->addItems({tr("wake the skill"), tr("not wake the skill")});
    if (skill->count() == 0)
        return tell(this, tr("There is no skill to test."));
    dialog.run([&] {
        return [bench, query, number = static_cast<std::size_t>(skill->currentIndex()),
                wakes = should->currentIndex() == 0](const FileTree& tree) {
            return proposeEval(tree, bench->snapshot->report->skills()[number]->location, query, wakes);
        };
    });
}

} // namespace widgets
