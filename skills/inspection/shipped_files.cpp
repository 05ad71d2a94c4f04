#include "skills/inspection/shipped_files.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/origin.h"
#include "skills/files/changes/atomic_write.h"

namespace skills {
namespace {

using Reason = LeftOut::Reason;

/// `name` is in lower case.
bool isCredentialsName(std::string_view name)
{
    constexpr std::array names{".envrc",  ".netrc",   "_netrc",     ".npmrc",          ".pypirc",
                               ".pgpass", ".my.cnf",  ".htpasswd",  ".dev.vars",       ".ssh",
                               ".aws",    ".gnupg",   ".kube",      ".docker",         "id_rsa",
                               "id_dsa",  "id_ecdsa", "id_ed25519", "credentials.json"};
    constexpr std::array sampleWords{"example", "sample", "template", "dist"};
    const std::vector<std::string_view> words = split(name, '.');
    if (std::ranges::any_of(words, [&](std::string_view word) { return holds(sampleWords, word); }))
        return false;
    const bool isTellingDotFile =
        name.starts_with('.') &&
        (contains(name, "secret") || contains(name, "token") || contains(name, "credential") ||
         contains(name, "password") || name.ends_with("_history"));
    return holds(names, name) || isTellingDotFile || name.starts_with(".env.") || name == ".env~" ||
           name.starts_with("client_secret") || name.ends_with(".env") || name.ends_with(".p12") ||
           name.ends_with(".pfx");
}

std::optional<Reason> reasonInName(std::string_view written)
{
    constexpr std::array generated{".ds_store",   "thumbs.db",     "__pycache__",
                                   ".cache",      ".pytest_cache", ".mypy_cache",
                                   ".ruff_cache", ".venv",         "node_modules"};
    const std::string name = asciiLower(written);
    if (name == ".git" || name == ".hg" || name == ".svn")
        return Reason::VersionControl;
    if (isCredentialsName(name))
        return Reason::Credentials;
    if (holds(generated, name) || name == stagedFileName || name.ends_with(".pyc") ||
        name.ends_with(".skill"))
        return Reason::Generated;
    return std::nullopt;
}

class ShippingWalk {
public:
    ShippingWalk(const FileTree& tree, const SkillLocation& skill, const ShippingOptions& options)
        : tree_(tree), skill_(skill), options_(options), ignore_(tree, GitIgnore::InDoubt::Ignored)
    {
        if (options.obeysOwnIgnoreFile)
            ignore_.assumeRepositoryAt(skill.realPlace());
        ignore_.admit(skill.realPlace());
    }

    ShippedFiles run()
    {
        walk({}, skill_.realPlace(), std::nullopt);
        std::ranges::sort(result_.files);
        return std::move(result_);
    }

private:
    /// `inherited` is why the folder itself would be left out, if it is entered only for an included file.
    void walk(const std::string& folder, const std::string& realFolder, std::optional<Reason> inherited)
    {
        const FolderListing listing = tree_.list(realFolder);
        if (!listing.error.isEmpty() || split(folder, '/').size() > limits::folderDepth)
            throw Failure(Tr::tr("%1 cannot be read to its end.").arg(toQString(skill_.pathOf(folder))));
        ignore_.noteListing(realFolder, listing);
        for (const FileEntry& entry : listing.entries) {
            const std::string name = joinPath(folder, entry.name);
            const std::string path = joinPath(realFolder, entry.name);
            const std::string real = entry.isLink ? tree_.realPath(path) : path;
            const bool isFolder = entry.kind == FileKind::Folder;
            std::optional<LeftOut> out;
            if (const auto reason =
                    name == nameOf(skill_.path) ? std::nullopt : reasonFor(name, path, real, entry);
                reason || inherited)
                out = {name, reason ? *reason : *inherited};
            if (out && out->canBeIncluded() && holds(options_.included, name)) {
                out.reset();
                ignore_.admit(real);
            }
            const auto liesInIt = [&](const std::string& included) { return isWithin(included, name); };
            if (out && out->canBeIncluded() && isFolder && std::ranges::any_of(options_.included, liesInIt))
                walk(name, real, out->reason);
            else if (out)
                result_.leftOut.push_back(*out);
            else if (isFolder)
                walk(name, real, std::nullopt);
            else
                result_.files.push_back(name);
            if (result_.files.size() > limits::filesPerSkill)
                throw Failure(
                    Tr::tr("The skill holds more than %1 files.").arg(grouped(limits::filesPerSkill)));
        }
    }

    std::optional<Reason> reasonFor(const std::string& name, const std::string& path, const std::string& real,
                                    const FileEntry& entry)
    {
        const bool isFolder = entry.kind == FileKind::Folder;
        const bool leaves = entry.isLink && (skill_.isOutside(real) || isWithin(parentOf(path), real));
        std::optional<Reason> reason = reasonInName(entry.name);
        if (!reason && ignore_.ignores(path, isFolder && !entry.isLink))
            reason = Reason::GitIgnored;
        if (leaves)
            return reason && !holds(options_.included, name) ? reason : Reason::LinkOutside;
        if (!reason && entry.isLink)
            reason = reasonBehindLink(real, isFolder);
        if (reason)
            return reason;
        if (holds(options_.destinations, real) || (isFolder && isInstalledCopy(real)))
            return Reason::InstalledCopy;
        if (name == "evals" && !options_.keepsTests)
            return Reason::Tests;
        const bool mayHoldKey = !isFolder && (suffixOf(real) == "pem" || suffixOf(real) == "key");
        if (mayHoldKey && contains(tree_.read(real).bytes, "PRIVATE KEY-----"))
            return Reason::Credentials;
        return std::nullopt;
    }

    /// A link ships only what could be shipped under its own name.
    std::optional<Reason> reasonBehindLink(const std::string& real, bool isFolder)
    {
        const std::string own = skill_.realPlace();
        for (const std::string_view name :
             split(pathBelow(real, isWithin(real, own) ? own : skill_.realRoot), '/')) {
            if (const auto reason = reasonInName(name))
                return reason;
        }
        if (!isWithin(real, own))
            ignore_.admit(skill_.realRoot);
        return ignore_.ignores(real, isFolder) ? std::optional(Reason::GitIgnored) : std::nullopt;
    }

    bool isInstalledCopy(const std::string& realFolder) const
    {
        return tree_.entry(joinPath(realFolder, skillFileName)).exists() &&
               Origin::at(realFolder).has_value();
    }

    const FileTree& tree_;
    const SkillLocation& skill_;
    const ShippingOptions& options_;
    GitIgnore ignore_;
    ShippedFiles result_;
};

} // namespace

QString LeftOut::describe() const
{
    const std::array reasons{Tr::tr("%1 (version control)"),
                             Tr::tr("%1 (an installed skill)"),
                             Tr::tr("%1 (a link out of the skill)"),
                             Tr::tr("%1 (may hold credentials)"),
                             Tr::tr("%1 (git ignores it)"),
                             Tr::tr("%1 (generated)"),
                             Tr::tr("%1 (tests)")};
    return reasons.at(static_cast<std::size_t>(reason)).arg(excerpt(name, 200));
}

QString describeLeftOut(const std::vector<LeftOut>& leftOut)
{
    QStringList names;
    for (const LeftOut& out : leftOut) {
        if (out.reason != Reason::VersionControl)
            names << out.describe();
    }
    return names.isEmpty() ? QString() : Tr::tr("Left out: %1.").arg(names.join(Tr::tr(", ")));
}

ShippedFiles listShippedFiles(const FileTree& tree, const SkillLocation& skill,
                              const ShippingOptions& options)
{
    if (!skill.ownsFolder)
        return {{std::string(nameOf(skill.path))}, {}};
    ShippingOptions tidied = options;
    for (std::string& path : tidied.included)
        path = normalPath(path);
    return ShippingWalk(tree, skill, tidied).run();
}

} // namespace skills
