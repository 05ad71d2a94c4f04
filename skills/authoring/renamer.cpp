#include "skills/authoring/renamer.h"

#include "skills/agents/agents.h"
#include "skills/authoring/repository_texts.h"
#include "skills/base/failure.h"
#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/document/field_edit.h"
#include "skills/document/skill_name.h"
#include "skills/files/tree/walk.h"

#include <QDir>

namespace skills {
namespace {

/// What stands before the slash with which a path seems to start, such as `~` or `${PLUGIN_ROOT}`, in lower
/// case.
std::string leadOf(std::string_view text, const PathMention& mention)
{
    std::string_view before = text.substr(0, mention.span.begin - 1);
    before.remove_prefix(before.size() - std::min<std::size_t>(before.size(), 40));
    before.remove_suffix(before.ends_with('"') && contains(before, '$') ? 1 : 0);
    before.remove_suffix(before.ends_with(" }}") ? 3 : 0);
    return asciiLower(before.substr(before.find_last_of(" \t\r\n\"'`=(") + 1));
}

} // namespace

Renamer::Renamer(const FileTree& tree, const SkillLocation& skill, std::string name,
                 std::set<std::string> places, std::string root)
    : tree_(tree), plugin_(skill.plugin),
      pluginFolder_(skill.pluginFolder.empty() ? "" : tree.realPath(skill.pluginFolder)),
      name_(std::move(name)), folder_(skill.realPlace()), places_(std::move(places)),
      root_(std::move(root)), oldNames_{std::string(nameOf(folder_))}
{
    if (skill.kind != SkillLocation::Kind::Skill)
        throw Failure(Tr::tr("%1 is not a skill in a folder of its own. Make it one first.")
                          .arg(toQString(skill.path)));
    requireValidName(name_);
    const SkillDocument document(readOrFail(tree, skill.path));
    if (const QString reason = whyFieldsAreLocked(document); !reason.isEmpty())
        throw Failure(Tr::tr("%1 cannot be changed. %2").arg(toQString(skill.path), reason));
    // A name that a neighbour's folder has is that neighbour's to be called by.
    const std::string declared(trimmed(document.fields().scalar("name").value_or("")));
    if (!declared.empty() && !tree.entry(joinPath(parentOf(folder_), declared)).exists())
        oldNames_.push_back(declared);
}

std::string Renamer::rewritten(const std::string& file, const std::string& text) const
{
    const bool isMain = file == joinPath(folder_, skillFileName);
    const auto isNamed = [&](const std::string& old) {
        return contains(text, old) || contains(text, asLinkTarget(old));
    };
    if (!isMain &&
        (std::ranges::none_of(oldNames_, isNamed) || encodingOf(text) != SkillDocument::Encoding::Utf8))
        return text;
    const bool isForAgents = isWrittenForAgents(tree_, file, root_);
    TextEdits edits;
    for (const PathMention& mention : findPathMentions(text, isMarkdownPath(file))) {
        if (contains(mention.path, oldNames_.front()))
            addPath(edits, file, text, mention, isForAgents);
    }
    if (isForAgents && (isMarkdownPath(file) || suffixOf(file) == "mdc" || file.ends_with(cardFileName)))
        addCalls(edits, file, text);
    if (isForAgents || nameOf(parentOf(file)).starts_with('.'))
        addSettings(edits, file, text);
    const std::string mended = applyEdits(text, edits);
    return isMain ? setField(SkillDocument(mended), {"name"}, name_) : mended;
}

std::string Renamer::retargeted(std::string_view folder, const std::string& target) const
{
    TextEdits edits;
    for (const std::string_view name : split(target, '/')) {
        if (name != oldNames_.front())
            continue;
        const Span span = spanWithin(target, name);
        const std::string before = target.substr(0, span.begin);
        const std::string holder =
            tree_.realPath(target.starts_with('/') ? before : joinPath(folder, before));
        if (places_.contains(joinPath(holder, name)))
            edits.push_back({span, name_});
    }
    return applyEdits(target, edits);
}

std::vector<std::string> Renamer::basesFor(const std::string& file, std::string_view text,
                                           const PathMention& mention) const
{
    const std::string own(parentOf(file));
    std::vector<std::string> bases = pathBasesOf(tree_, file, root_);
    if (mention.kind == PathMention::Kind::Link && mention.path.starts_with('/'))
        return {root_, "/"};
    if (mention.kind == PathMention::Kind::Link)
        bases.insert(bases.begin(), own);
    if (mention.kind != PathMention::Kind::Abroad)
        return bases;

    const std::string lead = leadOf(text, mention);
    if (lead.ends_with('~') || contains(lead, "home"))
        return {QDir::homePath().toStdString()};
    if (contains(lead, "root") || contains(lead, "dir") || contains(lead, "workspace"))
        return bases;
    // In git's own lists, a leading slash is the folder of the list.
    if (nameOf(file).starts_with(".git"))
        return {own};
    return {nameOf(file) == "CODEOWNERS" ? root_ : "/"};
}

std::optional<bool> Renamer::isPlace(const std::vector<std::string>& bases, std::string_view before) const
{
    for (const std::string& base : bases) {
        const std::string holder = normalPath(base + '/' + std::string(before));
        if (tree_.entry(joinPath(holder, oldNames_.front())).exists())
            return places_.contains(joinPath(tree_.realPath(holder), oldNames_.front()));
    }
    return std::nullopt;
}

void Renamer::addPath(TextEdits& edits, const std::string& file, std::string_view text,
                      const PathMention& mention, bool isForAgents) const
{
    // A link may spell a name with escapes.
    const std::vector<std::string_view> names = split(mention.path, '/');
    const std::vector<std::string_view> written = split(mention.span.of(text), '/');
    for (std::size_t i = 0; i < names.size() && names.size() == written.size(); ++i) {
        if (names[i] != oldNames_.front())
            continue;
        const std::string before = mention.path.substr(0, spanWithin(mention.path, names[i]).begin);
        std::vector<std::string> bases = basesFor(file, text, mention);
        if (normalPath(before) == "." && !nameOf(file).starts_with(".git")) {
            // `./name` and `name/<tag>` are a module, a program or a branch, unless there is more to go by.
            const bool isOnlyName = normalPath(mention.path) == oldNames_.front();
            std::erase_if(bases, [&](const std::string& base) {
                if (isOnlyName)
                    return mention.kind == PathMention::Kind::Abroad ||
                           (base != parentOf(file) && !isPluginManifest(file));
                return !tree_.entry(joinPath(base, mention.path)).exists();
            });
        }
        const std::optional<bool> resolved = isPlace(bases, before);
        // `~/.claude/skills/name` is where a skill will be installed, whatever lies there on this machine.
        const bool isInstalledPath = isForAgents && ('/' + before).ends_with("/skills/") &&
                                     (!resolved || bases == std::vector{QDir::homePath().toStdString()});
        if (resolved.value_or(false) || (isInstalledPath && !meansNamesake(file)))
            edits.push_back({spanWithin(text, written[i]), name_});
    }
}

void Renamer::addCalls(TextEdits& edits, const std::string& file, std::string_view text) const
{
    // Outside its plugin, a plain word such as /setup is more likely another plugin's, or the agent's own.
    const bool isFarFromPlugin = !pluginFolder_.empty() && !isWithin(file, pluginFolder_);
    const bool isNearest = !meansNamesake(file) && !meansCommand(file);
    const bool pluginHasCommand =
        !pluginFolder_.empty() &&
        tree_.entry(joinPath(pluginFolder_, "commands/" + oldNames_.front() + ".md")).exists();
    for (const SkillCall& call : findSkillCalls(text)) {
        const std::string_view called = call.name.of(text);
        const bool isBare = call.scope.empty() || call.scope == "skill";
        const bool isMeant = isBare ? isNearest && (!isFarFromPlugin || contains(called, '-'))
                                    : call.scope == plugin_ && !pluginHasCommand;
        if (isMeant && holds(oldNames_, called))
            edits.push_back({call.name, name_});
    }
}

/// A permission rule such as `Skill(name *)`, and the `skills` that a subagent preloads.
void Renamer::addSettings(TextEdits& edits, const std::string& file, const std::string& text) const
{
    if (meansNamesake(file))
        return;
    const SkillDocument document(isMarkdownPath(file) ? text : std::string());
    const YamlNode* preloaded = document.fields().value("skills");
    for (const Span span : findWholeName(text, oldNames_.front())) {
        const std::string_view before = std::string_view(text).substr(0, span.begin);
        const bool isRule =
            before.ends_with("Skill(") || (!plugin_.empty() && before.ends_with("Skill(" + plugin_ + ':'));
        const bool isPreloaded = preloaded != nullptr &&
                                 document.inFile(preloaded->span).contains(span.begin) &&
                                 !before.ends_with(':') && !before.ends_with('/');
        if (isRule || isPreloaded)
            edits.push_back({span, name_});
    }
}

/// Whether a legacy command of the old name lies in reach of the file.
bool Renamer::meansCommand(const std::string& file) const
{
    std::vector<std::string> folders = agentsFolders(SkillKind::Command);
    folders.emplace_back("/commands");
    return std::ranges::any_of(pathBasesOf(tree_, file, root_), [&](const std::string& base) {
        return !isWithin(file, folder_) && std::ranges::any_of(folders, [&](const std::string& commands) {
            return tree_.entry(joinPath(base + commands, oldNames_.front() + ".md")).exists();
        });
    });
}

/// Whether another skill of the old name lies nearer to the file.
bool Renamer::meansNamesake(const std::string& file) const
{
    std::vector<std::string> shelves{"", "/skills"};
    std::ranges::copy(agentsFolders(SkillKind::Skill), std::back_inserter(shelves));
    for (std::string_view folder = parentOf(file); !isWithin(folder_, folder); folder = parentOf(folder)) {
        for (const std::string& shelf : shelves) {
            const std::string other = joinPath(std::string(folder) + shelf, oldNames_.front());
            if (const std::string main = joinPath(other, skillFileName); tree_.entry(main).exists())
                return tree_.realPath(main) != tree_.realPath(joinPath(folder_, skillFileName));
        }
    }
    return false;
}

} // namespace skills
