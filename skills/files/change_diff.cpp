#include "skills/files/change_diff.h"

#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/files/libgit2.h"

namespace skills {
namespace {

std::string hunksBetween(const std::string& before, const std::string& after)
{
    std::string text;
    const auto addHunk = [](const git_diff_delta*, const git_diff_hunk* hunk, void* out) {
        static_cast<std::string*>(out)->append(hunk->header, hunk->header_len);
        return 0;
    };
    const auto addLine = [](const git_diff_delta*, const git_diff_hunk*, const git_diff_line* line,
                            void* out) {
        auto& diff = *static_cast<std::string*>(out);
        if (contains(" +-", line->origin))
            diff += line->origin;
        diff.append(line->content, line->content_len);
        return 0;
    };
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    if (git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options,
                         nullptr, nullptr, addHunk, addLine, &text) != 0)
        throw Failure(Tr::tr("Cannot compare the two texts."));
    return text;
}

} // namespace

std::string hunksOf(const Change& change)
{
    startLibGit2();
    return hunksBetween(change.before.value_or(""), change.after.value_or(""));
}

std::string unifiedDiff(const ChangeSet& changes)
{
    std::string diff;
    for (const Change& change : changes.changes()) {
        if (change.kind != Change::Kind::Write) {
            diff += "# " + replaced(change.title().toStdString(), "\n", " ") + '\n';
            continue;
        }
        const std::string path = change.path.substr(change.path.starts_with('/') ? 1 : 0);
        diff.append("diff --git a/").append(path).append(" b/").append(path).append("\n");
        if (!change.before || !change.after)
            diff.append(change.before ? "deleted" : "new")
                .append(change.isExecutable ? " file mode 100755\n" : " file mode 100644\n");
        diff += "--- " + (change.before ? "a/" + path : "/dev/null") + "\n+++ " +
                (change.after ? "b/" + path : "/dev/null") + '\n' + hunksOf(change);
    }
    return diff;
}

} // namespace skills
