#include "skills/agents/claude_code/claude_code_workflows.h"

#include "skills/agents/claude_code/claude_code_plugins.h"
#include "skills/agents/loader_parts.h"
#include "skills/agents/plugin_layout.h"

#include <QRegularExpression>

namespace skills {
namespace {

/// The first string literal that a script's `meta` object gives for a key.
std::string metaText(const QString& meta, const QString& key)
{
    const QRegularExpression member(
        QString(R"([{,\s]["']?%1["']?\s*:\s*(["'`])((?:\\.|(?!\1)[^\\])*+)\1\s*[,}])").arg(key),
        QRegularExpression::DotMatchesEverythingOption);
    const QString literal = member.match(meta).captured(2);
    QString text;
    for (qsizetype i = 0; i < literal.size(); ++i) {
        if (literal[i] != '\\') {
            text += literal[i];
        } else if (const QChar escaped = literal[++i]; escaped == 'u') {
            text += QChar(literal.mid(i + 1, 4).toUShort(nullptr, 16));
            i += 4;
        } else {
            text += escaped == 'n' || escaped == 't' ? QChar('\n') : escaped;
        }
    }
    return text.toStdString();
}

std::vector<ClaudeWorkflow> workflowsAt(const FileTree& tree, const std::string& path)
{
    std::vector<std::string> files{path};
    for (const FileEntry& entry : tree.list(path).entries)
        files.push_back(joinPath(path, entry.name));
    std::vector<ClaudeWorkflow> workflows;
    for (const std::string& file : files) {
        const std::string script = file.ends_with(".js") ? tree.read(file).bytes : std::string();
        const std::size_t begin = findText(script, "export const meta");
        if (begin == std::string_view::npos)
            continue;
        const QString meta = toQString(std::string_view(script).substr(begin));
        ClaudeWorkflow workflow{metaText(meta, "name"), metaText(meta, "description")};
        if (workflow.name.empty() || workflow.text.empty())
            continue;
        if (const std::string when = metaText(meta, "whenToUse"); !when.empty())
            workflow.text += " - " + when;
        workflows.push_back(std::move(workflow));
    }
    return workflows;
}

std::vector<std::string> workflowPathsOf(const FileTree& tree, const Plugin& plugin)
{
    std::vector<FileProblem> ignored;
    const QJsonValue listed =
        readJsonObject(tree, joinPath(plugin.folder, ".claude-plugin/plugin.json"), ignored)
            .value("workflows");
    std::vector<std::string> paths;
    for (const QString& path :
         listed.isUndefined() ? QStringList{"workflows"} : listed.toVariant().toStringList())
        paths.push_back(normalPath(joinPath(plugin.folder, path.toStdString())));
    std::erase_if(paths, [&](const std::string& path) { return !isWithin(path, plugin.folder); });
    return paths;
}

} // namespace

std::vector<ClaudeWorkflow> findClaudeWorkflows(const FileTree& tree, const Installation& installation,
                                                const ClaudeSettings& settings)
{
    std::vector<ClaudeWorkflow> all;
    for (const ClaudePlugin& plugin : findClaudePlugins(tree, installation, settings)) {
        if (!plugin.installed.isEnabled || plugin.layout.isRefused)
            continue;
        for (const std::string& path : workflowPathsOf(tree, plugin.layout)) {
            for (const ClaudeWorkflow& workflow : workflowsAt(tree, path))
                all.push_back({plugin.layout.name + ':' + workflow.name, cleanedForIndex(workflow.text)});
        }
    }
    const std::size_t firstOwn = all.size();
    for (const ClaudeFolder& folder : claudeFolders(tree, installation)) {
        for (ClaudeWorkflow& workflow : workflowsAt(tree, joinPath(folder.path, "workflows"))) {
            if (std::ranges::find(all, workflow.name, &ClaudeWorkflow::name) == all.end())
                all.push_back(std::move(workflow));
        }
    }
    std::ranges::stable_sort(std::span(all).subspan(firstOwn), collatesBefore, &ClaudeWorkflow::name);
    return all;
}

} // namespace skills
