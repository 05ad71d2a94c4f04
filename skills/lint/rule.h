#pragma once

#include <QString>

#include <string_view>

namespace skills {

/// An error breaks the specification or makes an agent lose or misread the skill. A warning is very likely
/// a mistake. A note is advice.
enum class Severity { Error, Warning, Note };

std::string_view severityId(Severity severity);

/// Something that breaks a rule, in a skill named "demo". A test checks all but those in words.
struct Example {
    enum Kind { Fields, Body, File, Words };

    Kind kind;
    const char* source;
};

struct Rule {
    std::string_view id;
    Severity severity; // at its worst
    const char* explanationSource;
    const char* remedySource;
    Example example;

    /// What happens, and to whom.
    QString explanation() const;
    QString remedy() const;
    QString exampleText() const;
    /// All three, as plain text.
    QString page() const;
};

} // namespace skills
