#include "skills/document/shell_lines.h"

#include "skills/base/lines.h"
#include "skills/base/unicode.h"

#include <QRegularExpression>

namespace skills {

std::vector<Span> findLoadCommands(std::string_view text, std::size_t begin)
{
    constexpr std::size_t reach = 2000;
    std::vector<Span> commands;
    std::size_t scanned = 0;
    bool isInsideCode = false;
    for (std::size_t at = text.find('!', begin); at != std::string_view::npos; at = text.find('!', at + 1)) {
        const std::string_view before = text.substr(0, at);
        if (before.ends_with("```")) {
            commands.push_back({at - 3, std::min(text.find("```", at), text.size())});
            at = commands.back().end;
        } else if (text.substr(at + 1).starts_with('`') && (at == 0 || contains(" \t\r\n", before.back()))) {
            for (; scanned < at; ++scanned)
                isInsideCode = text[scanned] != '\n' && isInsideCode != (text[scanned] == '`');
            const std::size_t length = text.substr(at + 2, reach).find_first_of("`\n");
            if (length > 0 && length != std::string_view::npos && text[at + 2 + length] == '`' &&
                !isInsideCode)
                commands.push_back({at, at + length + 3});
        }
    }
    return commands;
}

std::vector<Span> findPipedDownloads(std::string_view text)
{
    static const QRegularExpression piped(
        R"(^\S+\s(?:[^\n`|;]|\\\n)*\|\s*((sudo|env|-\S+|\w+=\S*)\s+)*((\S*/)?(ba|z|da)?sh|iex|Invoke-Expression|(python3?|node|perl|ruby)(?=\s*($|[`\n]|-\s)))\b)");
    static const QRegularExpression substituted(R"(\b((ba|z)?sh|source|eval)\s+(-c\s+)?["']?[<$]\($)");
    constexpr std::size_t reach = 400;
    std::vector<Span> found;
    for (const std::string_view tool : {"curl ", "wget ", "irm ", "iwr "}) {
        for (std::size_t at = findText(text, tool); at != std::string_view::npos;
             at = findText(text, tool, at + 1)) {
            const std::string_view before = Span{at - std::min<std::size_t>(at, 16), at}.of(text);
            const std::string_view command = firstCharacters(text.substr(at), reach);
            if (!before.empty() && isAsciiAlphanumeric(before.back()))
                continue;
            if (before.ends_with('(') && toQString(before).contains(substituted))
                found.push_back({at, at + std::min(command.find_first_of(")\n"), command.size())});
            else if (const QString match =
                         contains(command, '|') ? piped.match(toQString(command)).captured() : QString();
                     !match.isEmpty())
                found.push_back({at, at + static_cast<std::size_t>(match.toUtf8().size())});
        }
    }
    return found;
}

} // namespace skills
