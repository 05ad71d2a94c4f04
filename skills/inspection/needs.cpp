#include "skills/inspection/needs.h"

#include "skills/base/unicode.h"

#include <array>

namespace skills {

namespace {

template <class Visit>
void forEachOf(std::string_view text, std::string_view mark, Visit visit)
{
    for (std::size_t at = findText(text, mark); at != std::string_view::npos;
         at = findText(text, mark, at + mark.size()))
        visit(text.substr(0, at), text.substr(at + mark.size(), 300));
}

bool isVariableName(std::string_view name)
{
    return name.size() > 2 && std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; }) &&
           !isAsciiDigit(name[0]) && !holds(std::array{"HOME", "PATH", "PWD", "USER", "NODE_ENV"}, name);
}

/// Adds a command's arguments, except options.
void addArguments(std::vector<Span>& found, std::string_view text, std::string_view rest, bool onlyFirst)
{
    bool isOptionValue = false;
    for (std::string_view word : split(rest.substr(0, rest.find_first_of("\r\n`#&;|)\\")), ' ')) {
        word.remove_prefix(word.starts_with('"') || word.starts_with('\'') ? 1 : 0);
        const std::string_view name = word.substr(0, leadingName(word, "@/._-").size());
        if (std::exchange(isOptionValue,
                          holds(std::array{"-r", "-e", "-c", "-i", "-f", "--index-url", "--prefix"}, word)) ||
            std::ranges::all_of(name, isAsciiDigit) || contains("-./", name[0]))
            continue;
        // A command that is not marked as code may run on into prose, so stop at a common word or a full
        // stop.
        if (holds(std::array{"to", "and", "or", "in", "for", "if", "the", "with", "then", "is", "first",
                             "fails", "git", "https"},
                  name) ||
            name.ends_with('.'))
            return;
        found.push_back(spanWithin(text, name.substr(0, name.find('@', 1))));
        if (onlyFirst)
            return;
    }
}

} // namespace

std::vector<Span> findHosts(std::string_view text)
{
    std::vector<Span> found;
    forEachOf(text, "://", [&](std::string_view /*before*/, std::string_view after) {
        if (const std::size_t mark = after.find_first_of("@/ \r\n)\"'");
            mark != std::string_view::npos && after[mark] == '@')
            after.remove_prefix(mark + 1);
        std::string_view host = leadingName(after, ".-");
        host = host.substr(0, host.find_last_not_of('.') + 1);
        const bool isExample =
            std::ranges::any_of(std::array{".example.com", ".example.org", ".example.net"},
                                [&](const char* end) { return ('.' + std::string(host)).ends_with(end); });
        if (contains(host, '.') && !isExample && !host.starts_with("127.") && host != "0.0.0.0")
            found.push_back(spanWithin(text, host));
    });
    return found;
}

std::vector<Span> findPackages(std::string_view text)
{
    std::vector<Span> found;
    const auto follow = [&](std::string_view verb, std::initializer_list<std::string_view> tools) {
        forEachOf(text, verb, [&](std::string_view before, std::string_view after) {
            const auto isTool = [&](std::string_view tool) {
                return before.ends_with(tool) &&
                       (before.size() == tool.size() ||
                        !isAsciiAlphanumeric(before[before.size() - tool.size() - 1]));
            };
            if (std::ranges::any_of(tools, isTool))
                addArguments(found, text, after, verb == "x ");
        });
    };
    follow(" install ", {"pip", "pip3", "pipx", "npm", "pnpm", "brew", "apt", "apt-get", "cargo", "gem", "go",
                         "conda", "uv tool", "winget"});
    follow(" add ", {"uv", "yarn", "pnpm", "bun", "poetry", "cargo"});
    follow("m i ", {"np", "pnp"});
    follow("x ", {"np", "uv", "bun"});
    std::ranges::sort(found, {}, &Span::begin);
    return found;
}

std::vector<Span> findVariables(std::string_view text)
{
    std::vector<Span> found;
    for (const std::string_view reader : {".env.", "environ[", "environ.get(", "getenv(", "$env:"}) {
        forEachOf(text, reader, [&](std::string_view /*before*/, std::string_view after) {
            if (const std::string_view name =
                    leadingName(after.substr(after.starts_with('"') || after.starts_with('\'') ? 1 : 0), "_");
                isVariableName(name))
                found.push_back(spanWithin(text, name));
        });
    }
    const auto addIfSecret = [&](std::string_view /*before*/, std::string_view after) {
        const std::string_view name = leadingName(after.substr(after.starts_with('{') ? 1 : 0), "_");
        if (isVariableName(name) &&
            std::ranges::any_of(std::array{"_KEY", "_TOKEN", "_SECRET", "_PASSWORD", "_URL"},
                                [&](const char* end) { return name.ends_with(end); }))
            found.push_back(spanWithin(text, name));
    };
    forEachOf(text, "$", addIfSecret);
    forEachOf(text, "export ", addIfSecret);
    std::ranges::sort(found, {}, &Span::begin);
    return found;
}

std::vector<Span> findMcpServers(std::string_view text)
{
    std::vector<Span> found;
    forEachOf(text, "mcp__", [&](std::string_view /*before*/, std::string_view after) {
        if (const std::string_view name = leadingName(after, "_-"); !name.empty())
            found.push_back(spanWithin(text, name.substr(0, name.find("__"))));
    });
    return found;
}

} // namespace skills
