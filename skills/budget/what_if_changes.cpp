#include "skills/budget/what_if_changes.h"

#include "skills/base/tr.h"
#include "skills/discovery/skill_boundary.h"
#include "skills/document/card_fields.h"
#include "skills/document/field_edit.h"
#include "skills/files/changes/text_drafts.h"

namespace skills {
namespace {

QString skillsCounted(std::size_t count)
{
    return counted(count, Tr::tr("1 skill"), Tr::tr("%1 skills"));
}

void hideInOwnFiles(TextDrafts& drafts, const SkillLocation& skill, const HidingField& field)
{
    drafts.edit(field.isInCard ? skill.pathOf(cardFileName) : skill.path, [&](const std::string& text) {
        const SkillDocument document(text, field.isInCard ? SkillDocument::Layout::OnlyYaml
                                                          : SkillDocument::Layout::Framed);
        return setField(document, cardPath(field.key), field.value);
    });
}

/// Sorts a what-if's switches by where each can be written.
class SwitchWriter {
public:
    SwitchWriter(const FileTree& tree, const LibraryReport& report, const Agent& agent,
                 const Installation& installation, SwitchPlace preferred)
        : tree_(tree), report_(report), agent_(agent), installation_(installation), preferred_(preferred),
          settingsPath_(agent.switchesPath(installation)), settings_(agent.readSettings(tree, installation))
    {
        if (!settings_.switchesPath.empty())
            settingsPath_ = settings_.switchesPath;
    }

    void add(TextDrafts& drafts, ChangeSet& changes, std::size_t skill, Switch wanted)
    {
        const RosterEntry& entry = report_.roster(agent_).entries[skill];
        const SkillLocation& location = report_.skills()[skill]->location;
        if (wanted == Switch::NameOnly && !entry.canBeNameOnly)
            wanted = Switch::On;
        if (!switchOf(entry))
            return;
        if (const std::string plugin(pluginToSwitch(entry)); !plugin.empty() && !settingsPath_.empty()) {
            if (entry.placement.plugin.isEnabled == (wanted == Switch::Off) && plugins_.insert(plugin).second)
                wishes_.push_back({entry.placement.plugin.name,
                                   {},
                                   wanted == Switch::Off ? Switch::Off : Switch::On,
                                   plugin});
            return;
        }
        // Outside the installed view the roster knows nothing of the settings that are there.
        if ((entry.heedsSettings ? agent_.switchOf(settings_, entry.name, entry.placement) : Switch::On) ==
            wanted)
            return;
        const HidingField& field = agent_.facts().hidingField;
        const bool settingsCan = !settingsPath_.empty() && entry.heedsSettings;
        const bool filesCan = wanted == Switch::Off && !field.key.empty() && !report_.isReadOnly(location);
        if (filesCan && (preferred_ == SwitchPlace::SkillFiles || !settingsCan)) {
            changes.addBoundary(boundaryOf(tree_, location));
            hideInOwnFiles(drafts, location, field);
            ++hidden_;
        } else if (settingsCan) {
            wishes_.push_back({entry.name, location.realFile, wanted});
            uninstalled_ += entry.placement.rank ? 0 : 1;
        } else {
            ++unswitchable_;
        }
    }

    void writeSettings(TextDrafts& drafts, ChangeSet& changes) const
    {
        if (wishes_.empty())
            return;
        changes.nameTarget(settingsPath_);
        drafts.edit(settingsPath_,
                    [&](const std::string& text) { return agent_.withSwitches(text, wishes_, tree_); });
    }

    /// Whom each part affects.
    QStringList remarks() const
    {
        QStringList remarks;
        const std::string_view key = agent_.facts().hidingField.key;
        if (hidden_ > 0)
            remarks
                << Tr::tr("“%1” hides %2 from the model. That affects everyone who uses them in %3; a person "
                          "can still call them.")
                       .arg(toQString(key), skillsCounted(hidden_), agentsThat([&](const Agent& other) {
                                return other.facts().hidingField.key == key;
                            }));
        if (!wishes_.empty()) {
            QStringList switched;
            if (wishes_.size() > plugins_.size())
                switched << skillsCounted(wishes_.size() - plugins_.size());
            if (!plugins_.empty())
                switched << counted(plugins_.size(), Tr::tr("1 plugin"), Tr::tr("%1 plugins"));
            const std::string project = installation_.workingFolder();
            const bool isPersonal =
                project == installation_.home || !isWithin(absolutePath(settingsPath_), project);
            remarks << (isPersonal
                            ? Tr::tr("%1 switches %2. That affects only you, in %3, in every project.")
                            : Tr::tr("%1 switches %2. That affects %3 in this project alone, for whoever "
                                     "has that file."))
                           .arg(toQString(settingsPath_), joinedWithAnd(switched), agent_.title());
        }
        if (!plugins_.empty())
            remarks << Tr::tr("A plugin is switched as a whole, with its hooks, servers and subagents.");
        if (uninstalled_ > 0)
            remarks << Tr::tr(
                           "%1 does not look where %2 lie, so these switches do nothing until the skills are "
                           "installed.")
                           .arg(agent_.title(), skillsCounted(uninstalled_));
        else if (!wishes_.empty() && !report_.request().installation)
            remarks << Tr::tr(
                "Settings count only in the view of installed skills, so look there for the result.");
        if (unswitchable_ > 0)
            remarks << Tr::tr("%1 has no switch for %2, which stay as they are.")
                           .arg(agent_.title(), skillsCounted(unswitchable_));
        return remarks;
    }

private:
    const FileTree& tree_;
    const LibraryReport& report_;
    const Agent& agent_;
    Installation installation_;
    SwitchPlace preferred_;
    std::string settingsPath_;
    AgentSettings settings_;
    std::vector<SwitchWish> wishes_;
    std::set<std::string> plugins_;
    std::size_t uninstalled_ = 0;
    std::size_t hidden_ = 0;
    std::size_t unswitchable_ = 0;
};

} // namespace

Installation installationOf(const FileTree& tree, const LibraryReport& report)
{
    const AnalysisRequest& request = report.request();
    return request.installation.value_or(
        installationFor(projectAround(tree, request.roots.empty() ? "." : request.roots.front())));
}

Proposal proposeWhatIf(const FileTree& tree, const LibraryReport& report, const Agent& agent,
                       const WhatIf& whatIf, SwitchPlace preferred)
{
    TextDrafts drafts(tree);
    ChangeSet changes;
    QStringList remarks;
    for (const auto& entry : whatIf.descriptions) {
        const auto skill = report.numberOf(entry.first);
        if (!skill)
            continue;
        const SkillLocation& location = report.skills()[*skill]->location;
        if (report.isReadOnly(location)) {
            remarks
                << Tr::tr("%1 is not yours to edit, so its description stays.").arg(toQString(location.path));
            continue;
        }
        changes.addBoundary(boundaryOf(tree, location));
        drafts.edit(entry.first, [&](const std::string& text) {
            return setField(SkillDocument(text), {"description"}, entry.second);
        });
    }
    if (const std::size_t described = drafts.changes().changes().size(); described > 0)
        remarks << Tr::tr(
                       "The description changes in %1. That affects everyone who uses them, in every agent.")
                       .arg(skillsCounted(described));

    SwitchWriter switches(tree, report, agent, installationOf(tree, report), preferred);
    for (const auto& [path, setting] : whatIf.switches) {
        if (const auto skill = report.numberOf(path))
            switches.add(drafts, changes, *skill, setting);
    }
    switches.writeSettings(drafts, changes);
    changes.append(drafts.changes());
    remarks += switches.remarks();
    return {changes, remarks.isEmpty() ? Tr::tr("There is nothing to change.") : remarks.join('\n')};
}

} // namespace skills
