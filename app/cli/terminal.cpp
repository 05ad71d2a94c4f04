#include "app/cli/terminal.h"

#include "skills/base/credentials.h"
#include "skills/base/failure.h"

#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cli {
namespace {

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

bool steersTerminal(char32_t c)
{
    return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x202a && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

std::string withControlsSpelt(std::string_view text, std::string_view kept, const char* pattern)
{
    std::string safe;
    safe.reserve(text.size());
    while (!text.empty()) {
        const auto plain = static_cast<std::size_t>(
            std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; }) - text.begin());
        const skills::Utf8Character c = *skills::Utf8Characters(text.substr(plain));
        safe += text.substr(0, plain);
        text.remove_prefix(plain + c.bytes.size());
        if (steersTerminal(c.code) && !skills::contains(kept, c.bytes))
            safe += QString::asprintf(pattern, static_cast<unsigned>(c.code)).toStdString();
        else
            safe += c.code == 0xfffd ? "\ufffd" : c.bytes;
    }
    return safe;
}

// Masks credentials in escaped text, where the letter of an escape such as \n would otherwise hide the start
// of one.
std::string maskedAcrossEscapes(std::string_view escaped)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> escapes{
        {{"\\\\", "\1"}, {"\\n", "\n"}, {"\\t", "\t"}, {"\\\"", "\""}}};
    std::string text(escaped);
    for (const auto& [spelt, meant] : escapes)
        text = skills::replaced(text, spelt, meant);
    text = skills::masked(text);
    for (const auto& [spelt, meant] : escapes)
        text = skills::replaced(text, meant, spelt);
    return text;
}

// Masks each JSON string separately, so that masking never removes a quote.
std::string withStringsMasked(std::string_view json)
{
    std::string safe;
    safe.reserve(json.size());
    for (std::size_t open = json.find('"'); open != std::string_view::npos; open = json.find('"')) {
        std::size_t close = open + 1;
        while (json[close] != '"')
            close += json[close] == '\\' ? 2 : 1;
        const std::string_view text = skills::Span{open + 1, close}.of(json);
        safe += json.substr(0, open + 1);
        safe += skills::contains(text, '\\') ? maskedAcrossEscapes(text) : skills::masked(text);
        safe += '"';
        json.remove_prefix(close + 1);
    }
    return safe.append(json);
}

void writeOut(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stdout);
}

} // namespace

std::string printable(std::string_view text)
{
    return withControlsSpelt(skills::masked(text), "", "<U+%04X>");
}

std::string coloured(const std::string& text, Colour colour)
{
    static const bool hasColour = isTerminal(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR");
    constexpr std::array codes{"0", "1", "2", "31", "33", "34", "32"};
    if (!hasColour || colour == Colour::None)
        return text;
    return std::string("\x1b[") + codes.at(static_cast<std::size_t>(colour)) + 'm' + text + "\x1b[0m";
}

void printLine(std::string_view line)
{
    writeOut(line);
    writeOut("\n");
}

void printLine(const QString& line, Colour colour)
{
    printLine(coloured(printable(line.toStdString()), colour));
}

void printLines(const QString& text, const QString& prefix)
{
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        printLine(prefix + line);
}

void printErrors(const QString& text)
{
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        printError(line.toStdString());
}

void printDocument(std::string_view text)
{
    if (isTerminal(stdout))
        writeOut(withControlsSpelt(skills::replaced(skills::masked(text), "\r\n", "\n"), "\n\t", "<U+%04X>"));
    else
        writeOut(skills::masked(text));
    if (!text.empty() && !text.ends_with('\n'))
        writeOut("\n");
}

void printJson(const QJsonObject& object)
{
    // In slices of whole lines, so that a large report is not copied twice over.
    constexpr std::size_t sliceBytes = 1 << 16;
    const QByteArray json = QJsonDocument(object).toJson();
    for (std::string_view rest(json.constData(), static_cast<std::size_t>(json.size())); !rest.empty();) {
        const std::size_t size = std::min(rest.find('\n', sliceBytes), rest.size());
        // Qt escapes only the control characters that JSON forbids, but a terminal acts on others too.
        writeOut(withControlsSpelt(withStringsMasked(rest.substr(0, size)), "\n", "\\u%04x"));
        rest.remove_prefix(size);
    }
}

void printError(std::string_view message)
{
    std::fprintf(stderr, "skillctl: %s\n", printable(message).c_str());
}

void finishOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw skills::Failure(Tr::tr("Cannot write the output: %1.").arg(qt_error_string(errno)));
}

void Table::addRow(const QStringList& cells)
{
    auto& row = rows_.emplace_back();
    for (const QString& cell : cells)
        row.push_back(printable(cell.toStdString()));
}

void Table::print() const
{
    constexpr std::size_t widestColumn = 64;
    std::vector<std::size_t> widths(columns_.size());
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], std::min(skills::displayWidth(row[i]), widestColumn));
    }
    for (const auto& row : rows_) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - std::min(widths[i], skills::displayWidth(row[i])), ' ');
            line += (i > 0 ? "  " : "") + (columns_[i] == Align::Left ? row[i] + padding : padding + row[i]);
        }
        printLine(coloured(std::string(skills::trimmedEnd(line)),
                           &row == &rows_.front() ? Colour::Dim : Colour::None));
    }
}

Progress::~Progress()
{
    if (isShown_)
        std::fputs("\r\x1b[K", stderr);
}

void Progress::step()
{
    ++done_;
    if (!clock_.hasExpired(isShown_ ? 100 : 500))
        return;
    clock_.restart();
    isShown_ = isTerminal(stderr);
    if (isShown_)
        std::fprintf(stderr, "\r%s", qUtf8Printable(Tr::tr("%1 skills read…").arg(skills::grouped(done_))));
}

} // namespace cli
