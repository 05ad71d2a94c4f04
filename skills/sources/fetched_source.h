#pragma once

#include "skills/base/interruption.h"
#include "skills/sources/server_contents.h"

#include <QTemporaryDir>

namespace skills {

/// A folder, an archive, a git repository or an MCP server, presented as a folder of skills. Fetched files
/// are kept in a temporary folder, which is removed with this object. The constructors throw Failure.
class FetchedSource {
public:
    struct Server {
        QString commandOrAddress;
    };

    /// Only a git URL reaches the network.
    FetchedSource(const std::string& source, const Timeout& timeout);
    FetchedSource(const Server& server, const Timeout& timeout);
    /// A folder of that name with these files.
    FetchedSource(std::string_view name, const std::vector<NewFile>& files);

    static bool isArchive(std::string_view path);

    /// An absolute path, or a URL without its login. Empty for a server, whose command may hold secrets.
    const std::string& origin() const { return origin_; }
    const std::string& folder() const { return folder_; }
    QString title() const;
    bool isTemporary() const { return scratch_.has_value(); }
    const std::optional<ServerFacts>& server() const { return server_; }
    QStringList serverRemarks() const { return server_ ? server_->remarks : QStringList(); }

private:
    void makeScratch(std::string_view name);
    void nameForTopSkill();
    void store(const std::vector<NewFile>& files) const;
    void clone(const std::string& url, const Timeout& timeout) const;

    std::optional<DeferredInterruption> untilRemoved_;
    std::optional<QTemporaryDir> scratch_;
    std::string origin_;
    std::string folder_;
    std::optional<ServerFacts> server_;
};

} // namespace skills
