#pragma once

#include <QTemporaryDir>

#include <optional>
#include <string>

namespace skills {

/// A folder, an archive or a git repository as a folder of skills. What had to be unpacked or cloned goes
/// with it.
class InstallSource {
public:
    /// Only a git URL reaches the network. Throws Failure.
    explicit InstallSource(const std::string& source);

    const std::string& folder() const { return folder_; }
    bool isTemporary() const { return scratch_.has_value(); }

private:
    void makeScratch(std::string_view source);
    void unpack(const std::string& archive);
    void clone(const std::string& url);

    std::optional<QTemporaryDir> scratch_;
    std::string folder_;
};

} // namespace skills
