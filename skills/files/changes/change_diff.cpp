#include "skills/files/changes/change_diff.h"

#include "skills/base/credentials.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/files/git/libgit2.h"

#include <span>

namespace skills {
namespace {

std::string hunksBetween(const std::string& before, const std::string& after, std::uint32_t context = 3)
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
    options.context_lines = context;
    if (git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options,
                         nullptr, nullptr, addHunk, addLine, &text) != 0)
        throw Failure(Tr::tr("Cannot compare the two texts."));
    return text;
}

} // namespace

std::string hunksOf(const Change& change)
{
    startLibGit2();
    if (contains(change.before.value_or(""), '\0') || contains(change.after.value_or(""), '\0'))
        return "Binary files differ\n";
    return hunksBetween(masked(change.before.value_or("")), masked(change.after.value_or("")));
}

std::vector<LinePair> alignLines(const std::string& before, const std::string& after)
{
    startLibGit2();
    // Prepends a line that differs, so that the diff is always one hunk with every line, even for equal
    // texts.
    const auto tidy = [](const char* first, const std::string& text) {
        return first + replaced(text, "\r\n", "\n") + (text.ends_with('\n') ? "" : "\n");
    };
    const std::string hunk = hunksBetween(tidy("\1\n\2\n", before), tidy("\3\n\2\n", after), 10'000'000);
    std::vector<LinePair> pairs;
    std::size_t unmatched = 0; // the first pair that has no line of `after` yet
    const std::vector<std::string_view> lines = split(hunk, '\n');
    for (const std::string_view line : std::span(lines).subspan(4)) {
        const std::string text(line.substr(line.empty() ? 0 : 1));
        if (line.starts_with('-')) {
            pairs.push_back({text, {}, true});
        } else if (line.starts_with('+')) {
            if (unmatched == pairs.size())
                pairs.push_back({.differs = true});
            pairs[unmatched++].after = text;
        } else if (!line.empty()) {
            pairs.push_back({text, text});
            unmatched = pairs.size();
        }
    }
    return pairs;
}

std::string unifiedDiff(const ChangeSet& changes)
{
    std::string diff;
    for (const Change& change : changes.changes()) {
        if (change.isBookkeeping())
            continue;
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
