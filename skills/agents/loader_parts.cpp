#include "skills/agents/loader_parts.h"

#include "skills/base/tr.h"
#include "skills/formats/json_edit.h"

#include <QCollator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace skills {
namespace {

// Characters that libyaml would trip on are moved to the last private plane while it parses.
constexpr char32_t hidingPlane = 0x100000;

void restoreHidden(YamlNode& node)
{
    std::string text;
    for (const Utf8Character c : Utf8Characters(node.text))
        appendUtf8(text, c.code >= hidingPlane && needsYamlEscape(c.code - hidingPlane) ? c.code - hidingPlane
                                                                                        : c.code);
    node.text = std::move(text);
    for (YamlNode& item : node.items)
        restoreHidden(item);
    for (YamlEntry& entry : node.entries)
        restoreHidden(entry.value);
}

} // namespace

std::shared_ptr<const YamlDocument> parseAsYaml12(const SkillDocument& document, std::string_view yaml,
                                                  bool takesControls)
{
    if (std::ranges::all_of(yaml, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; }))
        return document.parse(yaml);
    std::string hidden;
    for (const Utf8Character c : Utf8Characters(yaml)) {
        const bool isBreak = c.code == 0x85 || c.code == 0x2028 || c.code == 0x2029;
        const bool hides = isBreak || (takesControls && c.code != '\r' && needsYamlEscape(c.code));
        appendUtf8(hidden, hides ? c.code + hidingPlane : c.code);
    }
    if (hidden == yaml)
        return document.parse(yaml);
    YamlDocument parsed = parseYaml(hidden);
    restoreHidden(parsed.root);
    return std::make_shared<const YamlDocument>(std::move(parsed));
}

std::optional<std::string_view> stringValue(const YamlNode& fields, std::string_view key)
{
    const YamlNode* node = fields.value(key);
    if (node == nullptr || node->type() != YamlNode::Type::String)
        return std::nullopt;
    return node->text;
}

std::optional<std::string_view> jsYamlString(const YamlNode& fields, std::string_view key)
{
    const auto text = stringValue(fields, key);
    if (!text || text->empty() || !isAsciiDigit(text->front()))
        return text;
    static const QRegularExpression dateOrNumber(QRegularExpression::anchoredPattern(
        R"(\d{4}-\d\d-\d\d([Tt ]\d\d?:\d\d:\d\d[-+:.\dZ ]*)?|\d[\d_]*\d|0b[01]+)"));
    const YamlNode& node = *fields.value(key);
    const bool isTyped = node.style == YamlNode::Style::Plain && node.tag.empty() &&
                         dateOrNumber.match(toQString(*text)).hasMatch();
    return isTyped ? std::nullopt : text;
}

bool collatesBefore(std::string_view a, std::string_view b)
{
    thread_local const QCollator collator(QLocale(QLocale::English, QLocale::UnitedStates));
    return collator.compare(toQString(a), toQString(b)) < 0;
}

ScannedFields scanFieldLines(std::string_view yaml)
{
    ScannedFields fields;
    bool inDescription = false;
    for (const std::string_view line : split(yaml, '\n')) {
        const std::string_view text = trimmed(line);
        if (inDescription && !text.empty() && contains(" \t", line.front())) {
            fields.description->append(fields.description->empty() ? "" : " ").append(text);
            continue;
        }
        inDescription = text.starts_with("description:");
        if (inDescription || text.starts_with("name:"))
            (inDescription ? fields.description : fields.name) = trimmed(text.substr(text.find(':') + 1));
    }
    return fields;
}

std::string skillElement(std::string_view name, std::string_view description, std::string_view location)
{
    return joined(std::initializer_list<std::string_view>{"  <skill>\n    <name>", name,
                                                          "</name>\n    <description>", description,
                                                          "</description>\n    <location>", location,
                                                          "</location>\n  </skill>"},
                  "");
}

std::string pathFromSetting(std::string_view path, std::string_view base, std::string_view home)
{
    if (path == "~" || path.starts_with("~/"))
        return normalPath(std::string(home).append(path.substr(1)));
    return normalPath(path.starts_with('/') ? std::string(path) : joinPath(base, path));
}

void addBundledSkill(Index& index, const BundledSkill& skill, std::span<const IndexItem> items,
                     const BudgetSettings& budget)
{
    const bool isDisplaced = holds(budget.hiddenNames, skill.name) ||
                             std::ranges::find(items, skill.name, &IndexItem::name) != items.end();
    if (!budget.countsBuiltIns || isDisplaced)
        return;
    index.builtIns.push_back(skill.name);
    index.builtInTokens += skill.tokens.at(static_cast<std::size_t>(budget.tokenizer));
}

std::string readSettingsText(const FileTree& tree, const std::string& path,
                             std::vector<FileProblem>& problems)
{
    FileContents contents = tree.read(path);
    if (!contents.ok() && !contents.isMissing)
        problems.push_back({path, 1, Tr::tr("The file cannot be read: %1.").arg(contents.error)});
    return std::move(contents.bytes);
}

QJsonObject parseJsonObject(const std::string& text, const std::string& path,
                            std::vector<FileProblem>& problems)
{
    if (trimmed(text).empty())
        return {};
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(text), &error);
    if (!json.isObject()) {
        const int line = PositionFinder(text).at(static_cast<std::size_t>(error.offset)).line;
        problems.push_back({path, line,
                            json.isArray()
                                ? Tr::tr("The file holds a list, not an object.")
                                : Tr::tr("The file is not valid JSON: %1.").arg(error.errorString())});
    }
    return json.object();
}

QJsonObject readJsonObject(const FileTree& tree, const std::string& path, std::vector<FileProblem>& problems,
                           bool takesComments)
{
    const std::string text = readSettingsText(tree, path, problems);
    return parseJsonObject(takesComments ? withCommentsBlanked(text) : text, path, problems);
}

} // namespace skills
