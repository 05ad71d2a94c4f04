#pragma once

#include "skills/discovery/skill_location.h"
#include "skills/lint/finding.h"

#include "skills/document/skill_document.h"

namespace skills {

/// A fault in how a file is written that may make an agent lose or misread it. A defect does not say whom
/// it harms: the engine finds that out by letting each agent read the file with and without it.
struct Defect {
    enum class Standing {
        Tolerated,       // by the specification
        FailsValidators, // the reference validator refuses it, though no rule says so
        BreaksSpecification,
    };
    enum class Repair {
        Safe,    // surely what the author meant
        Likely,  // offered, but never applied unasked
        StandIn, // only lets the rest of the file be judged
    };

    const Rule* rule = nullptr;
    Span span;
    QString cause;  // a sentence
    QString remedy; // a sentence
    Standing standing = Standing::Tolerated;
    TextEdits edits; // none where nothing further can be judged
    Repair repair = Repair::StandIn;
    QString fixTitle;
    std::string field;
    bool isOwnLimit = false; // only we cannot read the file, so what agents make of it is unknown
};

/// Turns a defect whose spans count from the start of the YAML into one of the file.
inline std::optional<Defect> inFile(const SkillDocument& document, std::optional<Defect> defect)
{
    if (defect) {
        defect->span = document.inFile(defect->span);
        for (TextEdit& edit : defect->edits)
            edit.span = document.inFile(edit.span);
    }
    return defect;
}

/// Finds the first defect of one family. It may take those of earlier families to be repaired.
using DefectFinder = std::optional<Defect> (*)(const SkillDocument& document, const SkillLocation& location);

} // namespace skills
