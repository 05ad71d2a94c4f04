#pragma once

// Paths are bytes with forward slashes, so that a name which is not UTF-8 still works.

#include "skills/base/text.h"

namespace skills {

std::string joinPath(std::string_view folder, std::string_view name);
std::string_view nameOf(std::string_view path);
/// "." for a bare name; the root is its own parent.
std::string_view parentOf(std::string_view path);
/// The last suffix in lower case, without its dot.
std::string suffixOf(std::string_view path);
bool isMarkdownPath(std::string_view path);
bool isScriptName(std::string_view name);

/// Resolves `.` and `..` without looking at the disk, and drops a trailing slash.
std::string normalPath(std::string_view path);
std::string absolutePath(std::string_view path);
/// How to reach `path` from `folder`; both are absolute, or both relative to one place.
std::string relativePath(std::string_view path, std::string_view folder);
/// Whether an untrusted relative path, joined to a folder, stays inside that folder on every system.
bool staysInFolder(std::string_view path);
/// Whether `path` is `folder` or is under it. Links are not resolved.
bool isWithin(std::string_view path, std::string_view folder);
/// The part of `path` below `folder`, which holds it.
std::string_view pathBelow(std::string_view path, std::string_view folder);

} // namespace skills
