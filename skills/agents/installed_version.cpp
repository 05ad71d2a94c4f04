#include "skills/agents/installed_version.h"

#include "skills/agents/loader_parts.h"
#include "skills/base/tr.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QVersionNumber>

namespace skills {

QString installedVersion(const FileTree& tree, const Agent& agent, const Installation& installation)
{
    const AgentFacts& facts = agent.facts();
    const QStringList folders = toQString(installation.variable("PATH")).split(':', Qt::SkipEmptyParts);
    const QString program = facts.program.empty() || folders.isEmpty()
                                ? QString()
                                : QStandardPaths::findExecutable(toQString(facts.program), folders);
    if (program.isEmpty())
        return {};

    // npm has its manifest above the program. Homebrew and the makers' own installers name a folder or the
    // file itself for the version, below one that is named for the program.
    static const QRegularExpression versionName(R"(^\d+\.\d+\.\d+)");
    const std::string real = tree.realPath(program.toStdString());
    std::vector<FileProblem> ignored;
    for (std::string_view path = real; parentOf(path) != path; path = parentOf(path)) {
        const QJsonObject manifest = readJsonObject(tree, joinPath(path, "package.json"), ignored);
        if (manifest["name"] == toQString(facts.package))
            return manifest["version"].toString();
        const std::string_view holders =
            pathBelow(parentOf(path), parentOf(parentOf(parentOf(parentOf(parentOf(path))))));
        if (const auto match = versionName.match(toQString(nameOf(path)));
            match.hasMatch() && contains(holders, facts.program))
            return match.captured();
    }
    return {};
}

QString describeNewerVersion(const FileTree& tree, const Agent& agent, const Installation& installation)
{
    const QString installed = installedVersion(tree, agent, installation);
    const QString modelled = toQString(agent.facts().version);
    if (QVersionNumber::fromString(installed) <= QVersionNumber::fromString(modelled))
        return {};
    return Tr::tr("You have %1 %2, which is newer than the modelled %3 and may load skills differently.")
        .arg(agent.title(), installed, modelled);
}

} // namespace skills
