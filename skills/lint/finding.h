#pragma once

#include "skills/base/lines.h"
#include "skills/base/text_edit.h"
#include "skills/files/changes/change_set.h"
#include "skills/lint/rule.h"

namespace skills {

/// A remedy: edits within the finding's file, or one step on the disk.
struct Fix {
    QString title;
    TextEdits edits;
    bool isSafe = false; // it surely keeps what the author meant
    std::optional<Change> step;
};

struct Finding {
    const Rule* rule = nullptr;
    Severity severity = Severity::Error;
    std::string path;
    Span span;
    Position position;
    QString message;
    std::vector<std::string_view> agents; // the ids of those that it harms
    std::string field;                    // the frontmatter key that it is about, if any
    std::optional<Fix> fix;
    std::string subject;        // tells it from others of its rule in its file, wherever its line moves
    std::int64_t amount = 0;    // of a problem that can grow, such as tokens over a budget or uses of a link
    bool hasOtherCause = false; // it would be reported even if it harmed none of `agents`
    bool isAdvisory = false;    // it harms only advisory agents, so it stays a note under any policy
};

/// By file, place and rule.
void sortFindings(std::vector<Finding>& findings);

struct FindingCounts {
    int errors = 0;
    int warnings = 0;
    int notes = 0;

    void add(const Finding& finding);
    /// "2 errors, 1 warning and 3 notes", or "No problems".
    QString describe() const;
};

} // namespace skills
