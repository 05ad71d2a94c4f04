#include "skills/files/git/merge.h"

#include "skills/files/git/libgit2.h"

#include <QScopeGuard>

namespace skills {

std::optional<std::string> mergeTexts(std::string_view base, std::string_view mine, std::string_view theirs)
{
    startLibGit2();
    const auto inputOf = [](std::string_view text) {
        return git_merge_file_input{GIT_MERGE_FILE_INPUT_VERSION, text.data(), text.size()};
    };
    const git_merge_file_input ancestor = inputOf(base);
    const git_merge_file_input ours = inputOf(mine);
    const git_merge_file_input others = inputOf(theirs);
    git_merge_file_result result{};
    const auto release = qScopeGuard([&] { git_merge_file_result_free(&result); });
    if (git_merge_file(&result, &ancestor, &ours, &others, nullptr) != 0 || result.automergeable == 0)
        return std::nullopt;
    return std::string(std::string_view(result.ptr, result.len));
}

} // namespace skills
