#include "widgets/editor/commands/new_skill_dialog.h"

#include "skills/authoring/scaffold.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/lint/when_cue.h"
#include "widgets/controls/growing_text.h"
#include "widgets/controls/prompts.h"
#include "widgets/views/agent_ticks.h"
#include "widgets/views/change_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>

namespace widgets {

using namespace skills;

namespace {

struct Destination {
    QString title;
    std::string folder;
    std::optional<Scope> scope; // set where the agents' own folders are meant
};

std::vector<Destination> destinationsFor(const Workspace& workspace, const SkillLocation* near)
{
    const LibrarySource& source = workspace.source();
    const std::string project = source.project().toStdString();
    std::vector<Destination> places;
    const auto addFolder = [&](std::string_view folder) {
        if (std::ranges::find(places, folder, &Destination::folder) == places.end() && !source.isInstalled)
            places.push_back({Tr::tr("In %1").arg(source.shortPath(folder)), std::string(folder)});
    };
    const auto addFolderOf = [&](const SkillLocation& skill) {
        if (skill.kind == SkillLocation::Kind::Skill && skill.parentPath.empty() &&
            !source.fetchedAt(skill.path))
            addFolder(parentOf(skill.folder()));
    };
    if (near != nullptr)
        addFolderOf(*near);
    for (const SharedSkillReport& report : workspace.skills())
        addFolderOf(report->skill.location);
    if (places.empty())
        addFolder(QFileInfo(source.paths.value(0)).isDir() ? source.paths.first().toStdString() : project);
    const bool isInAgentsFolder = !places.empty() && !isWithin(project, places.front().folder) &&
                                  contains(pathBelow(places.front().folder, project), '.');
    places.insert(isInAgentsFolder ? places.begin() : places.end(),
                  {Tr::tr("In the agents' folders of the project %1").arg(toQString(nameOf(project))),
                   project, Scope::Project});
    places.push_back(
        {Tr::tr("In the agents' folders in my home, for every project"), project, Scope::Personal});
    // With no library open, keep only the last place: the others would also be in the home folder.
    if (source.paths.isEmpty())
        places.erase(places.begin(), places.end() - 1);
    return places;
}

Proposal withAdvice(Proposal proposal, const std::string& description)
{
    if (trimmed(description).empty())
        proposal.remark =
            Tr::tr("Without a description the model will not choose the skill. A placeholder stands in.");
    else if (!findWhenCue(description) && isEnglishOrChinese(description))
        proposal.remark = Tr::tr("The description says what, but not yet when. Add “Use when…”.");
    else
        proposal.remark.clear();
    return proposal;
}

} // namespace

void runNewSkillDialog(QWidget* parent, Workspace& workspace, const SkillLocation* near)
{
    ChangeDialog dialog(parent, workspace, Tr::tr("New skill"), Tr::tr("Create"));
    const std::vector<Destination> places = destinationsFor(workspace, near);
    const std::vector<SkillTemplate> templates = findTemplates(DiskTree(), places.front().folder);

    const QLineEdit* name = dialog.addLine("name", Tr::tr("Name"), {});
    auto* description = new GrowingText;
    description->setObjectName("description");
    description->setPlaceholderText(Tr::tr("What it does, and when to use it"));
    dialog.addInput(Tr::tr("Description"), description);
    QObject::connect(description, &GrowingText::typed, &dialog, &ChangeDialog::proposeAgain);
    QComboBox* where = dialog.addChoice("where", Tr::tr("Where"));
    for (const Destination& place : places)
        where->addItem(place.title);
    const AgentTicks agents(dialog);
    QComboBox* source = dialog.addChoice("template", Tr::tr("Template"));
    for (const SkillTemplate& known : templates)
        source->addItem(known.title);

    NewSkill skill;
    const bool isMade = dialog.run([&] {
        const Destination& place = places.at(static_cast<std::size_t>(where->currentIndex()));
        skill = {name->text().trimmed().toStdString(), description->exactText().toStdString(),
                 templates.at(static_cast<std::size_t>(source->currentIndex())), place.folder};
        skill.scope = place.scope.value_or(skill.scope);
        agents.setEnabled(place.scope.has_value());
        if (place.scope)
            skill.agents = agents.ticked();
        return [skill, needsAgents = place.scope.has_value()](const FileTree& tree) {
            if (needsAgents && skill.agents.empty())
                throw Failure(Tr::tr("Tick at least one agent."));
            return withAdvice(proposeNewSkill(tree, skill), skill.description);
        };
    });
    if (!isMade)
        return;
    const std::vector<Change>& made = dialog.proposal().changes.changes();
    const auto main = std::ranges::find_if(made, [&](const Change& change) {
        return change.path.ends_with(joinPath(skill.name, skillFileName));
    });
    const std::string text = main->after.value_or("");
    const std::size_t gap = text.find("[TODO", findFrame(text).bodyBegin);
    workspace.showOnceScanned(
        {main->path, gap != std::string::npos ? std::optional(PositionFinder(text).at(gap)) : std::nullopt});
    tell(parent, Tr::tr("%1 is ready to fill in.").arg(toQString(skill.name)), howToCall(skill));
}

} // namespace widgets
