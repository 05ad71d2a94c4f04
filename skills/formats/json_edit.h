#pragma once

#include "skills/base/text.h"

#include <QJsonValue>

#include <string>
#include <utility>
#include <vector>

namespace skills {

/// The text with each // and /* */ comment turned into spaces, so that all else keeps its place.
std::string withCommentsBlanked(std::string text);

/// The same for each comma before a closing bracket, in a text without comments.
std::string withTrailingCommasBlanked(std::string text);

/// The keys of a valid JSON object with the texts of their values, in the order written, which Qt forgets.
std::vector<std::pair<std::string, std::string_view>> membersOfJsonObject(std::string_view text);

/// Sets one member of a JSON object, adding the objects that lead to it, and changes no other byte.
/// An empty text counts as an empty object. Throws Failure if the text is not a JSON object.
std::string setJsonMember(std::string_view text, const std::vector<std::string>& path,
                          const QJsonValue& value);

/// Where the items of a valid JSON list lie.
std::vector<Span> itemsOfJsonList(std::string_view text);

// These two change no other byte either, and throw Failure if the text is not a JSON list.
/// An empty text counts as an empty list.
std::string appendJsonItem(std::string_view text, const QJsonValue& item);
std::string removeJsonItem(std::string_view text, std::size_t number);

} // namespace skills
