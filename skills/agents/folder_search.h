#pragma once

#include "skills/document/kinds.h"
#include "skills/files/tree/file_tree.h"
#include "skills/files/tree/ignore_rules.h"

#include <map>

namespace skills {

/// How an agent searches a skills folder.
struct SearchRules {
    static constexpr std::size_t anyDepth = limits::folderDepth;

    std::size_t depth = 1;
    bool entersDotFolders = false;
    bool entersSkills = false;
    bool entersNodeModules = false;
    bool followsLinkedFile = true;
    bool readsOwnFile = false;    // a SKILL.md directly in the skills folder
    bool readsLooseFiles = false; // other Markdown files there
    std::vector<std::string_view> ignoreFiles;
};

/// Why an agent does not find a file.
enum class SearchFault {
    None,
    NotInstalled,
    Misnamed,
    Loose,
    LinkedFile,
    DotFolder,
    InsideSkill,
    TooDeep,
    Ignored,
    NotSearched,
    LeftOutOfPlugin
};

/// One skills folder as one agent searches it. Files are named relative to the folder.
class FolderSearch {
public:
    FolderSearch(const FileTree& tree, std::string folder, SearchRules rules)
        : tree_(tree), folder_(std::move(folder)), rules_(std::move(rules))
    {
    }

    SearchFault judge(std::string_view file, SkillKind kind, bool isLink);
    /// The files that it finds, depth first and by the bytes of their names. For `SkillKind::Command` that is
    /// every Markdown file. Linked folders are followed, but not round in a circle.
    std::vector<std::string> find(SkillKind kind = SkillKind::Skill);

private:
    SearchFault judgeFolder(std::string_view folder) const;
    const IgnoreRules& ignoreRulesIn(std::string_view folder);
    void walk(const std::string& folder, SkillKind kind, std::vector<std::string>& realAbove,
              std::vector<std::string>& found);

    const FileTree& tree_;
    std::string folder_;
    SearchRules rules_;
    std::map<std::string, IgnoreRules, std::less<>> ignoreRules_;
};

} // namespace skills
