#pragma once

#include "skills/review/earlier_library.h"

namespace skills {

struct FieldChange {
    QString key;
    QString before; // empty where the field is absent
    QString after;
};

/// What became of one skill.
struct SkillChange {
    enum class Status { Added, Removed, Changed, Renamed };

    Status status = Status::Changed;
    std::optional<std::size_t> skill; // in the present library
    std::string name;
    std::string path;
    std::string oldPath;
    CostShare delta;
    std::vector<FieldChange> fields;
    std::string bodyDiff;
    QStringList files; // bundled ones, each after +, - or ~
    std::vector<Capability> gained;

    std::string_view statusId() const;
    QString statusTitle() const;
};

/// A skill that had its whole entry in an agent's index, and no longer has.
struct Displacement {
    const Agent* agent;
    std::size_t skill;
    QString state;
};

struct Comparison {
    std::string base;
    std::vector<SkillChange> changes; // sorted by path
    CostShare delta;                  // of the library, its index as sent
    Tokens indexNeededDelta = 0;
    std::vector<Finding> newFindings;
    std::vector<Finding> mendedFindings;
    std::vector<Displacement> pushedOut;
    /// Both sides are judged by the earlier policy, so a change to it shows only here.
    std::vector<std::pair<std::string, std::string>> policyDiffs; // each after its file's path
};

/// `cost` is the present library's, and the report must hold profiles.
Comparison compare(const EarlierLibrary& earlier, const FileTree& tree, const LibraryReport& report,
                   const LibraryCost& cost);

} // namespace skills
