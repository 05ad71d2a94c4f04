#pragma once

#include "skills/policy/policy.h"

namespace skills {

/// Finds the policy that holds for a path, reading each file once.
class PolicyFinder {
public:
    /// Policy files are ignored for paths in the `untrusted` folders, which are absolute.
    explicit PolicyFinder(const FileTree& tree, std::vector<std::string> untrusted = {})
        : tree_(tree), untrusted_(std::move(untrusted))
    {
    }

    /// `path` is an absolute file or folder. The result is never null.
    std::shared_ptr<const Policy> policyFor(const std::string& path);
    const std::vector<std::shared_ptr<const Policy>>& found() const { return found_; }

private:
    std::shared_ptr<const Policy> policyThatBinds(const std::string& file);

    const FileTree& tree_;
    std::vector<std::string> untrusted_;
    std::map<std::string, std::shared_ptr<const Policy>> byFolder_;
    std::vector<std::shared_ptr<const Policy>> found_;
};

} // namespace skills
