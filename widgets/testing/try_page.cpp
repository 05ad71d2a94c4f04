#include "widgets/testing/try_page.h"

#include "skills/document/fields.h"
#include "widgets/controls/growing_text.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/testing/exchange_pane.h"
#include "widgets/testing/paths_pane.h"
#include "widgets/testing/tests_pane.h"
#include "widgets/theme/fonts.h"
#include "widgets/views/table.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>
#include <QTabBar>

namespace widgets {

using namespace skills;

TryPage::TryPage(Workspace& workspace)
    : workspace_(workspace), request_(new GrowingText), files_(new QLineEdit),
      matches_(
          makeTable(tr("Skills that wake"), {tr("Skill"), tr("By"), tr("Matching"), tr("Score")}, {3}, 2)),
      notes_(Label::caption()), exchange_(new ExchangePane),
      tests_(new TestsPane(workspace, [this] { return request_->exactText(); })),
      paths_(new PathsPane(workspace))
{
    QTabBar* tabs = tabBar();
    tabs->setObjectName("tryTabs");
    columns_ = splitter(Qt::Horizontal,
                        {splitter(Qt::Vertical, {makeQuestion(), exchange_}, {450, 350}, {0, 1}),
                         tabbed(tabs, {{tr("Trigger tests"), tests_}, {tr("Paths"), paths_}})},
                        {800, 640}, {0, 1});
    setLayout(row({columns_}));

    connect(&workspace, &Workspace::changed, this, &TryPage::prepare);
    connect(request_, &GrowingText::typed, this, &TryPage::tryQuestion);
    connect(files_, &QLineEdit::textChanged, this, &TryPage::tryQuestion);
    onRowChosen(*matches_,
                [this](const QTreeWidgetItem& item) { emit workspace_.placeWanted(placeOf(item)); });
}

QWidget* TryPage::makeQuestion()
{
    auto* heading = new Label(tr("Would it wake?"));
    heading->setFont(fonts::large());
    request_->setObjectName("request");
    request_->setAccessibleName(tr("Request"));
    request_->setPlaceholderText(tr("What a user asks for"));
    files_->setObjectName("touched");
    files_->setAccessibleName(tr("Files being touched"));
    files_->setPlaceholderText(tr("The files being touched, with commas between: src/api/user.ts"));
    matches_->setObjectName("woken");
    notes_->setWordWrap(true);
    return holding(column({heading, request_, files_, {matches_, 1}, notes_}, 8, {20, 12, 20, 8}));
}

std::function<void(Page&)> TryPage::handOver() const
{
    return [request = request_->exactText(), files = files_->text()](Page& successor) {
        auto& page = static_cast<TryPage&>(successor);
        page.request_->showText(request);
        page.files_->setText(files);
    };
}

void TryPage::saveState(QSettings& settings) const
{
    settings.setValue("columns", columns_->saveState());
}

void TryPage::restoreState(const QSettings& settings)
{
    columns_->restoreState(settings.value("columns").toByteArray());
}

void TryPage::showEvent(QShowEvent* /*event*/)
{
    request_->setFocus();
    prepare();
}

void TryPage::prepare()
{
    if (!isVisible() || !workspace_.snapshot() || (context_ && context_->snapshot == workspace_.snapshot()))
        return;
    const auto work = [snapshot = workspace_.snapshot()](const JobRunner::Outdated&) {
        return std::make_shared<const TestContext>(snapshot);
    };
    preparer_.run(work, [this](SharedTestContext context) {
        context_ = std::move(context);
        tryQuestion();
        tests_->showTests(context_);
        paths_->showGlobs(context_);
    });
}

void TryPage::tryQuestion()
{
    if (!context_)
        return;
    const Question question{request_->exactText(),
                            splitListText(files_->text().toStdString(), Field::Type::Globs)};
    const auto work = [context = context_, question](const JobRunner::Outdated&) {
        const MatchResult outcome = context->matcher.run(question.request, question.files);
        Exchange exchange =
            context->opening.withRequest(context->matcher, question.request, question.files, outcome.matches);
        if (!outcome.matches.empty())
            exchange.load(context->snapshot->tree(), context->matcher, outcome.matches.front().skill);
        return std::pair(outcome, exchange.steps());
    };
    requestRunner_.run(
        work, [this, context = context_, question](std::pair<MatchResult, std::vector<ExchangeStep>> found) {
            showMatches(*context, found.first);
            exchange_->showEstimate(context, question, std::move(found.second));
        });
}

void TryPage::showMatches(const TestContext& context, const MatchResult& outcome)
{
    const bool isAsked = !request_->exactText().isEmpty() || !files_->text().isEmpty();
    refill(*matches_, isAsked ? tr("No skill would wake.") : tr("Type a request above."), [&] {
        for (const SkillMatch& match : outcome.matches) {
            const QStringList cells{excerpt(context.snapshot->cost.roster.entries[match.skill].name),
                                    match.causeTitle(), match.words.join(", "),
                                    match.score > 0 ? QString::number(match.score, 'f', 1) : QString()};
            setPlace(*addTableRow(*matches_, cells), {.path = context.skill(match.skill).location.path,
                                                      .field = std::string(match.causeId())});
        }
    });
    notes_->setText((outcome.notes.mid(0, 4) + QStringList{context.matcher.caveat()}).join('\n'));
}

} // namespace widgets
