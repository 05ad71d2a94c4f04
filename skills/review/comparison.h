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

/// A skill whose entry in an agent's index was complete before the change, and is now cut or dropped.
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
    /// Both sides are checked with the earlier policy, so a change to the policy shows only here.
    std::vector<std::pair<std::string, std::string>> policyDiffs; // file path and diff
};

/// `cost` is the present library's, and the report must hold profiles.
Comparison compare(const EarlierLibrary& earlier, const FileTree& tree, const LibraryReport& report,
                   const LibraryCost& cost);

} // namespace skills
