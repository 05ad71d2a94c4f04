#include "skills/analysis/library_choice.h"

#include "skills/base/failure.h"
#include "skills/discovery/discovery.h"

namespace skills {

void LibraryChoice::verify(const FileTree& tree) const
{
    if (absolutePath(paths.empty() ? "." : paths.front()) == ".")
        throw Failure(Tr::tr("The working folder no longer exists."));
    for (const std::string& path : paths) {
        const FileEntry entry = tree.entry(path);
        if (!entry.exists())
            throw Failure(Tr::tr("%1 does not exist.").arg(toQString(path)));
        if (isInstalled && (paths.size() > 1 || entry.kind != FileKind::Folder))
            throw Failure(Tr::tr("--installed takes one project folder."));
        if (entry.kind != FileKind::Folder)
            locateSkill(tree, path);
    }
}

AnalysisRequest LibraryChoice::locate(AnalysisRequest request) const
{
    request.roots = paths;
    if (paths.empty() && fetched.empty())
        request.roots = {"."};
    if (isInstalled)
        request.installation = installationFor(paths.empty() ? "." : paths.front());
    request.roots.insert(request.roots.end(), fetched.begin(), fetched.end());
    request.untrusted = fetched;
    request.searchesProject = keepsProjectsOthers;
    return request;
}

std::shared_ptr<const Policy> LibraryChoice::policy(const FileTree& tree) const
{
    return locate({}).policy(tree);
}

Costing chooseCosting(const Policy& policy, const Agent* agent, std::optional<Tokenizer> tokenizer)
{
    if (agent == nullptr)
        agent = policy.targets && !policy.targets->agents.empty() ? policy.targets->agents.front()
                                                                  : allAgents().front();
    return {agent, tokenizer.value_or(policy.tokenizer.value_or(agent->facts().tokenizer))};
}

} // namespace skills
