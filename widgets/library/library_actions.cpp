#include "widgets/library/library_actions.h"

#include "skills/analysis/library_scan.h"
#include "skills/authoring/bulk_field.h"
#include "skills/authoring/safe_fixes.h"
#include "skills/base/tr.h"
#include "skills/document/fields.h"
#include "skills/files/changes/atomic_write.h"
#include "skills/review/html_report.h"
#include "skills/review/markdown_report.h"
#include "widgets/controls/prompts.h"
#include "widgets/views/change_dialog.h"
#include "widgets/views/waiting.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace widgets {

using namespace skills;

std::vector<std::size_t> skillsToActOn(const LibraryReview& review)
{
    std::vector<std::size_t> skills = review.selected();
    if (!review.results())
        return {};
    const LibraryReport& report = *review.results()->review.report;
    std::erase_if(skills, [&](std::size_t skill) { return !review.isShown(skill); });
    if (!skills.empty()) {
        std::erase_if(skills,
                      [&](std::size_t skill) { return report.isReadOnly(report.skills()[skill]->location); });
        return skills;
    }
    for (std::size_t skill = 0; skill < review.results()->changeOf.size(); ++skill) {
        if (review.isShown(skill) && report.isProjects(report.skills()[skill]->location))
            skills.push_back(skill);
    }
    return skills;
}

void fixSkills(QWidget* parent, LibraryReview& review)
{
    const std::vector<std::size_t> chosen = skillsToActOn(review);
    const auto report = review.results()->review.report;
    ChangeDialog(parent, review.workspace(), Tr::tr("Apply the safe fixes"), Tr::tr("Fix")).run([&] {
        return [report, skills = std::set(chosen.begin(), chosen.end())](const FileTree& tree) {
            Proposal fixes =
                proposeSafeFixes(tree, *report, [&](std::size_t skill) { return skills.contains(skill); });
            fixes.remark.prepend(
                Tr::tr("These keep what the authors meant. The other findings need a person.") + '\n');
            return fixes;
        };
    });
}

void setFieldOfSkills(QWidget* parent, LibraryReview& review)
{
    std::vector<SkillLocation> files;
    for (const std::size_t skill : skillsToActOn(review))
        files.push_back(review.results()->review.skill(skill).location);
    ChangeDialog dialog(
        parent, review.workspace(),
        counted(files.size(), Tr::tr("Set a field in 1 skill"), Tr::tr("Set a field in %1 skills")),
        Tr::tr("Set"));
    const QLineEdit* key = dialog.addLine("key", Tr::tr("Field"), {});
    const QLineEdit* value = dialog.addLine("value", Tr::tr("Value"), {});
    dialog.run([&] {
        const std::string name = key->text().trimmed().toStdString();
        const std::string text = value->text().toStdString();
        const Field* field = findField(name);
        const TextList words =
            field != nullptr && field->holdsList()
                ? splitListText(text, field->type == Field::Type::List ? Field::Type::Globs : field->type)
                : TextList(text.empty() ? 0 : 1, text);
        return [files, name, words](const FileTree& tree) {
            return proposeFieldForAll(tree, files, name, words);
        };
    });
}

void listComparisons(QMenu& menu, LibraryReview& review)
{
    constexpr qsizetype mostBranches = 20;
    QWidget* parent = menu.parentWidget();
    const QString root = review.workspace().source().paths.value(0);
    const auto compareWithGiven = [&review](const QString& base) {
        if (!base.isEmpty())
            review.setBase(base);
    };
    menu.addAction(Tr::tr("Nothing"), &review, [&review] { review.setBase({}); });
    const QStringList revisions = revisionsAround(root.toStdString());
    for (const QString& revision : revisions.mid(0, mostBranches))
        menu.addAction(QString(revision).replace('&', "&&"), &review, [=] { compareWithGiven(revision); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Another Revision…"), &review,
                   [=] {
                       compareWithGiven(askForText(
                           parent, Tr::tr("A branch, a tag or a commit, such as HEAD~3"), Tr::tr("Compare")));
                   })
        ->setEnabled(!revisions.isEmpty());
    menu.addAction(Tr::tr("A Folder…"), &review, [=] {
        compareWithGiven(
            QFileDialog::getExistingDirectory(parent, Tr::tr("The folder to compare with"), root));
    });
}

namespace {

using ReportWriter = std::string (*)(const Review&);

/// An export is passed on to others, so of the user's personal skills and plugins it holds only the selected
/// ones.
std::string exportOfProject(const Snapshot& snapshot, const LibrarySource& source,
                            std::vector<std::string> selected, const std::string& base, ReportWriter write)
{
    LibraryChoice choice = source.choice();
    choice.isInstalled = false;
    std::ranges::move(selected, std::back_inserter(choice.paths));
    AnalysisRequest request = snapshot.report->request();
    request.installation.reset();
    const OverlayTree tree = snapshot.tree();
    const auto report = std::make_shared<const LibraryReport>(scanLibrary(tree, choice.locate(request)));
    const Agent& agent = snapshot.cost.agent();
    Review review(tree, report, report->cost(report->roster(agent), snapshot.viewpoint.settingsFor(agent)),
                  base);
    review.shortened = [source](const QString& text) { return source.shortened(text); };
    review.readHistory(alwaysWanted);
    return write(review);
}

void exportReview(QWidget* parent, LibraryReview& review, const QString& name, ReportWriter write)
{
    const std::string path =
        QFileDialog::getSaveFileName(parent, Tr::tr("Export"), QDir::home().filePath(name)).toStdString();
    const auto& results = review.results();
    if (path.empty() || !results)
        return;
    const LibraryReport& report = *results->review.report;
    std::vector<std::string> selected;
    for (const std::size_t number : review.selected()) {
        if (const SkillLocation& skill = report.skills()[number]->location; !report.isProjects(skill))
            selected.push_back(skill.path);
    }
    const LibrarySource source = review.workspace().source();
    const bool holdsOthers = source.isInstalled && source.project() != QDir::homePath();
    const std::string base = results->review.comparison ? results->review.comparison->base : "";
    const auto work = [=](const Timeout& timeout) {
        const std::string text = holdsOthers
                                     ? exportOfProject(*results->snapshot, source, selected, base, write)
                                     : write(results->review);
        timeout.stopIfCancelled();
        writeAtomically(path, text);
    };
    if (waitFor(parent, Tr::tr("Exporting…"), work))
        emit review.workspace().applied(Tr::tr("Export"));
}

} // namespace

void listExports(QMenu& menu, LibraryReview& review)
{
    const auto add = [&](const QString& title, const QString& name, ReportWriter write) {
        menu.addAction(title, &review,
                       [&review, parent = menu.parentWidget(), name, write] {
                           exportReview(parent, review, name, write);
                       })
            ->setEnabled(review.results() != nullptr);
    };
    add(Tr::tr("The Table as CSV…"), "skills.csv", overviewAsCsv);
    add(Tr::tr("The Report as HTML…"), "review.html", reviewAsHtml);
    add(Tr::tr("The Report as Markdown…"), "review.md", reviewAsMarkdown);
}

} // namespace widgets
