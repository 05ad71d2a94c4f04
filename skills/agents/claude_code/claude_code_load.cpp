#include "skills/agents/claude_code/claude_code_load.h"

#include "skills/agents/claude_code/claude_code_reader.h"
#include "skills/document/fields.h"
#include "skills/document/shell_lines.h"

#include <QRegularExpression>

namespace skills {
namespace {

QRegularExpression placePattern(std::span<const std::string> names)
{
    QString named = "(*FAIL)";
    for (const std::string& name : names)
        named += '|' + QRegularExpression::escape(QString::fromLatin1(name.data(), std::ssize(name)));
    return QRegularExpression(
        // What only looks like an argument: awk's fields, and amounts such as $1.50, $1,000, $2M and US$2.
        QString(R"re(\b[gmn]?awk(?: +-F *(?:'[^'$\n]*'|"[^"$\n]*"|[^\s'"$]+))? +'\{ *print[ ,$\d]*\}')re"
                R"re(|\b[A-Z]{1,2}\$\d)re"
                R"re(|(?<!\\)(?<slashes>\\*)\$(?:ARGUMENTS\[(?<index>\d+)\]|(?<all>ARGUMENTS))re"
                R"re(|(?<digit>\d)(?!\w|\.\d|,\d{3}(?!\d))|(?<name>%1)(?![\[\w])|\d))re")
            .arg(named));
}

/// Splits as a shell does, or at blanks where a quote is left open.
std::vector<std::string> argumentWords(std::string_view text)
{
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool wasInWord = std::exchange(inWord, quote != 0 || !contains(" \t\r\n", c));
        if (!inWord)
            continue;
        if (!wasInWord)
            words.emplace_back();
        if (c == '\\' && quote != '\'' && i + 1 < text.size() &&
            (quote == 0 || contains("\"\\$", text[i + 1])))
            words.back() += text[++i];
        else if (c == quote)
            quote = 0;
        else if (quote == 0 && contains("\"'", c))
            quote = c;
        else
            words.back() += c;
    }
    if (quote == 0)
        return words;
    const std::string plain = collapsed(text);
    const std::vector<std::string_view> parts = split(plain, ' ');
    return {parts.begin(), parts.end()};
}

/// Builds the text, and notes what it fills in.
class LoadWriter {
public:
    explicit LoadWriter(const SkillSource& source)
    {
        // A plugin's command is a single file, even where it has a folder.
        if (!source.folder.empty() && (source.kind != SkillKind::Command || source.pluginFolder.empty())) {
            load_.text = "Base directory for this skill: " + std::string(source.folder) + "\n\n";
            variables_.emplace_back("${CLAUDE_SKILL_DIR}", source.folder);
        }
        if (!source.pluginFolder.empty())
            variables_.emplace_back("${CLAUDE_PLUGIN_ROOT}", source.pluginFolder);
    }

    void add(std::string_view text)
    {
        for (std::size_t at = findText(text, "${"); at != std::string_view::npos; at = findText(text, "${")) {
            load_.text += text.substr(0, at);
            text.remove_prefix(at);
            const auto known = std::ranges::find_if(
                variables_, [&](const auto& variable) { return text.starts_with(variable.first); });
            if (known != variables_.end())
                fillIn(known->second);
            else
                load_.text += "${";
            text.remove_prefix(known != variables_.end() ? known->first.size() : 2);
        }
        load_.text += text;
    }

    /// An argument cannot bring a command to run with it.
    void addArgument(std::string_view argument) { fillIn(replaced(argument, "!`", "\\! `")); }

    FullLoad finish()
    {
        load_.commands = findLoadCommands(load_.text, 0);
        return std::move(load_);
    }

private:
    void fillIn(std::string_view value)
    {
        load_.replaced.push_back({load_.text.size(), load_.text.size() + value.size()});
        load_.text += value;
    }

    FullLoad load_;
    std::vector<std::pair<std::string_view, std::string_view>> variables_;
};

TextList argumentNames(const SkillDocument& document)
{
    if (!document.yaml().error)
        return listValue(document.fields(), "arguments");
    return listValue(parseAsClaudeCode(document, document.yamlText())->root, "arguments");
}

} // namespace

std::vector<ArgumentPlace> findArgumentPlaces(std::string_view text, std::span<const std::string> names)
{
    using enum ArgumentPlace::Kind;
    std::vector<ArgumentPlace> places;
    if (!contains(text, '$'))
        return places;
    static const QRegularExpression withoutNames = placePattern({});
    // As Latin-1, each byte is one character, so offsets carry over.
    const QString bytes = QString::fromLatin1(text.data(), std::ssize(text));
    const QRegularExpression pattern = names.empty() ? withoutNames : placePattern(names);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(bytes)) {
        const auto slashes = static_cast<std::size_t>(match.capturedLength(u"slashes"));
        const auto begin = static_cast<std::size_t>(match.capturedStart());
        const Span span{begin + slashes, static_cast<std::size_t>(match.capturedEnd())};
        if (slashes == 1)
            places.push_back({Escape, {begin, begin + 1}});
        if (slashes % 2 == 1)
            continue;
        if (const QString number = match.captured(u"index") + match.captured(u"digit"); !number.isEmpty()) {
            places.push_back({Numbered, span, number.toULongLong()});
        } else if (match.capturedLength(u"all") > 0) {
            places.push_back({All, span});
        } else if (match.capturedLength(u"name") > 0) {
            const auto name = std::ranges::find(names, span.of(text).substr(1));
            places.push_back({Named, span, static_cast<std::size_t>(name - names.begin())});
        }
    }
    return places;
}

FullLoad loadAsClaudeCode(const SkillSource& source, const Reading& reading, std::string_view arguments)
{
    using enum ArgumentPlace::Kind;
    std::string_view body = std::string_view(source.document.text()).substr(reading.bodyBegin);
    if (reading.bodyBegin > byteOrderMark.size())
        body = trimmedStart(body);
    const std::vector<std::string> words = argumentWords(arguments);

    LoadWriter writer(source);
    std::size_t done = 0;
    bool tookArguments = false;
    for (const ArgumentPlace& place : findArgumentPlaces(body, argumentNames(source.document))) {
        const bool isGiven = place.number < words.size();
        if (place.kind == Numbered && !isGiven)
            continue;
        writer.add(Span{done, place.span.begin}.of(body));
        done = place.span.end;
        if (place.kind == Escape)
            continue;
        tookArguments = true;
        if (place.kind == All)
            writer.addArgument(arguments);
        else
            writer.addArgument(isGiven ? std::string_view(words[place.number]) : std::string_view());
    }
    writer.add(body.substr(done));
    if (!tookArguments && !arguments.empty()) {
        writer.add("\n\nARGUMENTS: ");
        writer.addArgument(arguments);
    }
    return writer.finish();
}

} // namespace skills
