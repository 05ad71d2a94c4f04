#pragma once

#include "skills/base/text_edit.h"

namespace skills {

/// Follows a text through several repairs, and can tell each of them in terms of the original.
class EditTrail {
public:
    explicit EditTrail(std::string_view original) : original_(original) {}

    /// Adds one repair, whose spans refer to the text with all earlier repairs. Returns its number.
    std::size_t add(const TextEdits& edits);

    const TextEdits& repair(std::size_t number) const { return repairs_[number]; }
    std::string text(std::optional<std::size_t> without = std::nullopt) const;

    Span toOriginal(Span span) const;
    TextEdits toOriginal(const TextEdits& edits) const;

private:
    /// An edit in force, and where its text lies after all repairs.
    struct Applied {
        TextEdit edit;
        Span now;
    };

    TextEdit toOriginal(const TextEdit& edit) const;
    TextEdits allEdits(std::optional<std::size_t> without) const;

    std::string_view original_;
    std::vector<TextEdits> repairs_;
    std::vector<Applied> applied_;
};

} // namespace skills
