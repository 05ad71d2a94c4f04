#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace skills {

/// Why the specification refuses the name's spelling, as a sentence; empty if it does not.
QString whyNameIsInvalid(std::string_view name);

/// Throws Failure unless a skill may have this name.
void requireValidName(std::string_view name);

/// Any words as a valid name: "Release Notes" as "release-notes". Empty if they hold no letter or digit.
std::string nameFrom(std::string_view words);
/// The reverse: "release-notes" as "Release notes".
std::string titleFrom(std::string_view name);

} // namespace skills
