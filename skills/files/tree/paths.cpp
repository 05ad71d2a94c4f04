#include "skills/files/tree/paths.h"

#include <array>
#include <filesystem>

namespace skills {

std::string joinPath(std::string_view folder, std::string_view name)
{
    if (folder.empty() || folder == ".")
        return std::string(name);
    std::string path(folder);
    return name.empty() ? path : path.append(folder.ends_with('/') ? "" : "/").append(name);
}

std::string_view nameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string_view parentOf(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    return slash == std::string_view::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string suffixOf(std::string_view path)
{
    const std::string_view name = nameOf(path);
    return contains(name, '.') ? asciiLower(name.substr(name.rfind('.') + 1)) : "";
}

bool isMarkdownPath(std::string_view path)
{
    const std::string suffix = suffixOf(path);
    return suffix == "md" || suffix == "markdown";
}

bool isScriptName(std::string_view name)
{
    return holds(std::array{"sh", "bash", "py", "js", "mjs", "ts", "rb", "pl", "ps1"}, suffixOf(name));
}

std::string normalPath(std::string_view path)
{
    const bool isAbsolute = path.starts_with('/');
    std::vector<std::string_view> parts;
    for (const std::string_view part : split(path, '/')) {
        if (part == ".." && !parts.empty() && parts.back() != "..")
            parts.pop_back();
        else if (!part.empty() && part != "." && !(part == ".." && isAbsolute))
            parts.push_back(part);
    }
    const std::string normal = (isAbsolute ? "/" : "") + joined(parts, "/");
    return normal.empty() ? "." : normal;
}

std::string absolutePath(std::string_view path)
{
    std::error_code error;
    return normalPath(path.starts_with('/') ? std::string(path)
                                            : std::filesystem::absolute(path, error).generic_string());
}

std::string relativePath(std::string_view path, std::string_view folder)
{
    return std::filesystem::path(path).lexically_relative(folder).generic_string();
}

bool staysInFolder(std::string_view path)
{
    return !path.empty() && !path.starts_with('/') && !path.substr(1).starts_with(':') &&
           !contains(path, '\\') && !contains(path, '\0') && !holds(split(path, '/'), "..");
}

bool isWithin(std::string_view path, std::string_view folder)
{
    return path.starts_with(folder) &&
           (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string_view pathBelow(std::string_view path, std::string_view folder)
{
    path.remove_prefix(folder.size());
    return path.substr(path.starts_with('/') ? 1 : 0);
}

} // namespace skills
