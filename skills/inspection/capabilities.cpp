#include "skills/inspection/capabilities.h"

#include "skills/agents/claude_code/claude_code_reader.h"
#include "skills/base/tr.h"
#include "skills/document/card_fields.h"
#include "skills/document/shell_lines.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "skills/inspection/needs.h"

#include <set>

namespace skills {

namespace {

struct KindWords {
    std::string_view id;
    const char* pattern;
};

constexpr std::array kindWords{
    KindWords{"tool", QT_TRANSLATE_NOOP("Tr", "Pre-approves %1")},
    KindWords{"hook", QT_TRANSLATE_NOOP("Tr", "Registers the hook %1")},
    KindWords{"load-command", QT_TRANSLATE_NOOP("Tr", "Runs on load: %1")},
    KindWords{"script", QT_TRANSLATE_NOOP("Tr", "Bundles the script %1")},
    KindWords{"mcp-server", QT_TRANSLATE_NOOP("Tr", "Needs the MCP server %1")},
    KindWords{"package", QT_TRANSLATE_NOOP("Tr", "Installs %1")},
    KindWords{"variable", QT_TRANSLATE_NOOP("Tr", "Reads the variable %1")},
    KindWords{"host", QT_TRANSLATE_NOOP("Tr", "Mentions %1")},
    KindWords{"outside-link", QT_TRANSLATE_NOOP("Tr", "Links out of the library, to %1")}};

bool isUnrestrictedShell(std::string_view tool)
{
    const std::size_t open = std::min(tool.find('('), tool.size());
    std::string command = asciiLower(tool.substr(open));
    std::erase_if(command, [](char c) { return contains("()*: ", c); });
    return tool == "*" ||
           (holds(std::array{"bash", "powershell", "shell"}, asciiLower(tool.substr(0, open))) &&
            holds(std::array{"", "bash", "sh", "zsh", "bash-c", "sh-c", "sudo", "env", "eval", "xargs"},
                  command));
}

class CapabilityFinder {
public:
    using enum Capability::Kind;

    explicit CapabilityFinder(SkillFiles& files) : files_(files), skill_(files.location()) {}

    std::vector<Capability> run()
    {
        const SkillDocument& document = files_.document();
        begin(skill_.path, document.text());
        readFields(document);
        for (const Span command : findLoadCommands(text_, document.frame().bodyBegin))
            add(LoadCommand, replaced(trimmed(replaced(command.of(text_), "`", " ")).substr(1), "\n", " "),
                command.begin, true);
        readText();
        for (const std::string& file : skill_.files) {
            begin(skill_.pathOf(file), files_.anyText(file));
            if ((file.starts_with("scripts/") && !isMarkdownPath(file)) || isScriptName(file) ||
                text_.starts_with("#!"))
                add(Script, file, 0);
            if (files_.leadsOutOfLibrary(file))
                add(OutsideLink, files_.tree().entry(path_).linkTarget, 0, true);
            if (file == cardFileName)
                readCard();
            if (!asciiLower(nameOf(file)).starts_with("licen"))
                readText();
        }
        std::ranges::stable_sort(found_, {}, &Capability::kind);
        return std::move(found_);
    }

private:
    void begin(std::string path, std::string_view text)
    {
        path_ = std::move(path);
        text_ = text;
        positions_ = PositionFinder(text);
    }

    void add(Capability::Kind kind, std::string_view what, std::size_t offset, bool standsOut = false)
    {
        std::set<std::string>& seen = seen_[kind];
        if (seen.size() > limits::capabilitiesPerKind || !seen.emplace(what).second)
            return;
        // What goes unlisted might be anything, so the line that says so stands out.
        const bool isPastLimit = seen.size() > limits::capabilitiesPerKind;
        const QString shown =
            isPastLimit ? Tr::tr("… and more than the %1 listed").arg(grouped(limits::capabilitiesPerKind))
                        : excerpt(what, 200);
        found_.push_back(
            {kind, shown.toStdString(), path_, positions_.at(offset).line, standsOut || isPastLimit});
    }

    // Claude Code repairs some broken YAML and then obeys it, so the fields are taken as it reads them.
    void readFields(const SkillDocument& document)
    {
        const auto repaired =
            document.yaml().error ? parseAsClaudeCode(document, document.yamlText()) : nullptr;
        const YamlNode& fields = repaired ? repaired->root : document.fields();
        const auto placeOf = [&](std::string_view words, std::size_t from) {
            const std::size_t at = findText(text_.substr(0, document.frame().yaml.end), words, from);
            return at == std::string_view::npos ? from : at;
        };
        std::size_t toolPlace = placeOf("allowed-tools", document.frame().yaml.begin);
        for (const std::string& tool : listValue(fields, "allowed-tools")) {
            toolPlace = placeOf(tool, toolPlace);
            add(Tool, tool, toolPlace, isUnrestrictedShell(tool));
        }
        const std::size_t hooksPlace = placeOf("hooks", document.frame().yaml.begin);
        const std::function<void(const YamlNode&, const std::string&)> addHooks = [&](const YamlNode& node,
                                                                                      const std::string&
                                                                                          event) {
            for (const YamlNode& item : node.items)
                addHooks(item, event);
            for (const YamlEntry& entry : node.entries) {
                if (entry.value.isScalar() && holds(std::array{"command", "url", "prompt"}, entry.key.text))
                    add(Hook, event + ": " + entry.value.text,
                        repaired ? hooksPlace : document.inFile(entry.key.span).begin, true);
                addHooks(entry.value, event.empty() ? entry.key.text : event);
            }
        };
        if (const YamlNode* hooks = fields.value("hooks"))
            addHooks(*hooks, "");
    }

    void readCard()
    {
        const SkillDocument card(std::string(text_), SkillDocument::Layout::OnlyYaml);
        const YamlNode* tools = findYamlValue(card.fields(), cardPath("dependencies.tools"));
        for (const YamlNode& tool : tools != nullptr ? std::span(tools->items) : std::span<const YamlNode>())
            add(McpServer, tool.scalar("value").value_or("?"), card.inFile(tool.span).begin);
    }

    void readText()
    {
        for (const auto& [kind, find] : {std::pair(Host, &findHosts),
                                         {Package, &findPackages},
                                         {Variable, &findVariables},
                                         {McpServer, &findMcpServers}}) {
            for (const Span span : find(text_))
                add(kind, span.of(text_), span.begin);
        }
        if (!isMarkdownPath(path_) || (findText(text_, "](../") == std::string_view::npos &&
                                       findText(text_, "](~/") == std::string_view::npos))
            return;
        const std::string folder = files_.tree().realPath(std::string(parentOf(path_)));
        // A reference link stands where its definition does, and places are cheap only in ascending order.
        std::vector<MarkdownLink> links = readMarkdownStructure(text_).links;
        std::ranges::stable_sort(links, {}, [](const MarkdownLink& link) { return link.span.begin; });
        for (const MarkdownLink& link : links) {
            const std::string target = normalPath(joinPath(folder, link.target));
            if (link.target.starts_with("~/") || (link.target.starts_with("../") && skill_.isOutside(target)))
                add(OutsideLink, link.target, link.span.begin, true);
        }
    }

    SkillFiles& files_;
    const SkillLocation& skill_;
    std::string path_;
    std::string_view text_;
    PositionFinder positions_{""};
    std::map<Capability::Kind, std::set<std::string>> seen_;
    std::vector<Capability> found_;
};

} // namespace

std::string_view Capability::kindId() const
{
    return kindWords.at(static_cast<std::size_t>(kind)).id;
}

QString Capability::describe() const
{
    const QString phrase = Tr::tr(kindWords.at(static_cast<std::size_t>(kind)).pattern).arg(toQString(what));
    return kind == Kind::Tool && standsOut ? Tr::tr("%1: any shell command, without asking").arg(phrase)
                                           : phrase;
}

std::vector<Capability> findCapabilities(SkillFiles& files)
{
    return CapabilityFinder(files).run();
}

std::vector<Capability> gainedCapabilities(const std::vector<Capability>& before,
                                           const std::vector<Capability>& now)
{
    std::set<std::pair<Capability::Kind, std::string_view>> known;
    for (const Capability& had : before)
        known.emplace(had.kind, had.what);
    std::vector<Capability> gained;
    std::ranges::copy_if(now, std::back_inserter(gained), [&](const Capability& own) {
        return !known.contains({own.kind, own.what});
    });
    return gained;
}

} // namespace skills
