#include "skills/files/git/work_tree.h"

#include "skills/files/tree/disk_tree.h"

#include <QDir>

namespace skills {
namespace {

/// The path after `prefix` in one of git's one-line files; `otherwise` if there is no such file.
std::string pathHeldBy(const std::string& file, std::string_view prefix, const std::string& otherwise)
{
    const FileContents contents = DiskTree().read(file);
    if (!contents.ok() || !contents.bytes.starts_with(prefix))
        return otherwise;
    const std::string_view path = trimmed(std::string_view(contents.bytes).substr(prefix.size()));
    return path.starts_with('/') ? std::string(path) : joinPath(parentOf(file), path);
}

std::string variableOr(const char* name, const std::string& otherwise)
{
    return qEnvironmentVariableIsEmpty(name) ? otherwise : qgetenv(name).toStdString();
}

} // namespace

WorkTree::WorkTree(std::string root)
    : root_(std::move(root)),
      gitFolder_(pathHeldBy(joinPath(root_, ".git"), "gitdir:", joinPath(root_, ".git"))),
      commonFolder_(pathHeldBy(joinPath(gitFolder_, "commondir"), "", gitFolder_))
{
    readSettings();
}

void WorkTree::readSettings()
{
    const std::string home = QDir::homePath().toStdString();
    const std::string userFolder = variableOr("XDG_CONFIG_HOME", home + "/.config") + "/git";
    excludesFile_ = userFolder + "/ignore";
    const std::array<std::pair<git_config_level_t, std::string>, 4> files{{
        {GIT_CONFIG_LEVEL_SYSTEM, variableOr("GIT_CONFIG_SYSTEM", "/etc/gitconfig")},
        {GIT_CONFIG_LEVEL_XDG, userFolder + "/config"},
        {GIT_CONFIG_LEVEL_GLOBAL, variableOr("GIT_CONFIG_GLOBAL", home + "/.gitconfig")},
        {GIT_CONFIG_LEVEL_LOCAL, commonFolder_ + "/config"},
    }};
    // Starting libgit2 takes as long as checking a skill, so skip it unless a config file may set
    // core.excludesFile or core.ignoreCase.
    const auto mayMatter = [](const auto& file) {
        const std::string text = asciiLower(DiskTree().read(file.second).bytes);
        return contains(text, "excludesfile") || contains(text, "ignorecase") || contains(text, "[include");
    };
    if (std::ranges::none_of(files, mayMatter))
        return;

    const GitRepository repository(root_); // libgit2 needs it to evaluate includeIf
    GitObject<git_config, git_config_free> config;
    if (git_config_new(config.out()) != 0)
        return;
    for (const auto& [level, path] : files)
        git_config_add_file_ondisk(config.get(), path.c_str(), level, repository.get(), 0);
    git_buf path{};
    if (git_config_get_path(&path, config.get(), "core.excludesFile") == 0)
        excludesFile_ = path.ptr[0] == '/' ? path.ptr : joinPath(root_, path.ptr);
    git_buf_dispose(&path);
    if (int ignoresCase = 0;
        git_config_get_bool(&ignoresCase, config.get(), "core.ignoreCase") == 0 && ignoresCase != 0)
        letterCase_ = Qt::CaseInsensitive;
}

IgnoreRules WorkTree::excludes() const
{
    IgnoreRules rules(letterCase_);
    for (const std::string& file : {excludesFile_, commonFolder_ + "/info/exclude"})
        rules.addLines(DiskTree().read(file).bytes);
    return rules;
}

std::optional<bool> WorkTree::tracks(std::string_view path)
{
    if (!std::exchange(hasOpenedIndex_, true)) {
        startLibGit2();
        git_index_open(index_.out(), joinPath(gitFolder_, "index").c_str());
    }
    if (index_.get() == nullptr)
        return std::nullopt;
    const std::string relative(pathBelow(path, root_));
    return git_index_find(nullptr, index_.get(), relative.c_str()) == 0 ||
           git_index_find_prefix(nullptr, index_.get(), (relative + '/').c_str()) == 0;
}

} // namespace skills
