#pragma once

#include "skills/base/failure.h"
#include "skills/files/git/libgit2.h"

#include <memory>
#include <string>

namespace skills {

/// Owns a libgit2 object. Pass `out()` to the call that creates it.
template <class Object, void (*release)(Object*)>
class GitObject {
public:
    GitObject() = default;
    ~GitObject() { release(object_); }
    Q_DISABLE_COPY_MOVE(GitObject)

    Object** out() { return &object_; }
    Object* get() const { return object_; }

private:
    Object* object_ = nullptr;
};

class GitRepository {
public:
    /// Opens the repository that holds `path`, if there is one.
    explicit GitRepository(const std::string& path);

    bool isOpen() const { return !folder_.empty(); }
    git_repository* get() const { return repository_.get(); }
    /// The working tree, with links resolved.
    const std::string& folder() const { return folder_; }

private:
    GitObject<git_repository, git_repository_free> repository_;
    std::string folder_;
};

} // namespace skills
