#include "skills/agents/gemini/gemini.h"

#include "skills/agents/loader_parts.h"
#include "skills/formats/json_edit.h"

#include <QJsonArray>

#include <QJsonDocument>
#include <deque>

namespace skills {
namespace {

/// The tree of a skill's folder that a full load carries: breadth first up to a limit, files before folders.
class FolderPicture {
public:
    explicit FolderPicture(const SkillSource& source)
    {
        root_.files.emplace_back("SKILL.md");
        for (const std::string& file : source.fileNames) {
            Folder* folder = &root_;
            const auto names = split(file, '/');
            for (std::size_t i = 0; i + 1 < names.size(); ++i) {
                if (folder->folders.empty() || folder->folders.back().name != names[i])
                    folder->folders.push_back({names[i]});
                folder = &folder->folders.back();
            }
            folder->files.push_back(names.back());
        }
        cutToLimit();
        text_ = std::string(source.folder) + '/';
        draw(root_, "");
    }

    const std::string& text() const { return text_; }

private:
    static constexpr std::size_t mostEntries = 200;

    struct Folder {
        std::string_view name;
        std::vector<std::string_view> files;
        std::vector<Folder> folders;
    };

    void cutToLimit()
    {
        std::size_t room = mostEntries;
        for (std::deque<Folder*> queue{&root_}; !queue.empty(); queue.pop_front()) {
            Folder& folder = *queue.front();
            std::ranges::sort(folder.files);
            folder.files.resize(std::min(folder.files.size(), room));
            folder.folders.resize(std::min(folder.folders.size(), room - folder.files.size()));
            room -= folder.files.size() + folder.folders.size();
            for (Folder& child : folder.folders)
                queue.push_back(&child);
        }
    }

    void draw(const Folder& folder, const std::string& indent)
    {
        std::size_t left = folder.files.size() + folder.folders.size();
        const auto addLine = [&](std::string_view name) {
            text_.append("\n" + indent).append(--left == 0 ? "└───" : "├───").append(name);
        };
        for (const std::string_view file : folder.files)
            addLine(file);
        for (const Folder& child : folder.folders) {
            addLine(std::string(child.name) + '/');
            draw(child, indent + (left == 0 ? "    " : "│   "));
        }
    }

    Folder root_;
    std::string text_;
};

class Gemini : public Agent {
public:
    Gemini()
        : Agent({
              .id = "gemini",
              .title = "Gemini CLI",
              .version = "0.61.0",
              .tokenizer = Tokenizer::O200k,
              .tokenizerIsStandIn = true,
              .window = 1'048'576,
              .wrapperTokens = {71, 50, 47},
              .folders = {{".agents/skills", Scope::Project},
                          {".gemini/skills", Scope::Project},
                          {".agents/skills", Scope::Personal},
                          {".gemini/skills", Scope::Personal}},
              .fields = {"name", "description"},
          })
    {
    }

    Reading read(const SkillSource& source) const override
    {
        const std::string_view text = source.document.text();
        if (!text.starts_with("---\n") && !text.starts_with("---\r\n"))
            return {};
        const std::size_t begin = text.find('\n') + 1;
        const std::size_t closer = text.find("\n---", begin);
        if (closer == std::string_view::npos)
            return {};
        const ScannedFields fields = readFields(source.document, Span{begin, closer + 1}.of(text));
        if (!fields.name || !fields.description)
            return {};

        Reading reading{.loaded = true,
                        .name = *fields.name,
                        .declaredName = *fields.name,
                        .description = *fields.description};
        std::ranges::replace_if(
            reading.name, [](char c) { return contains(":\\/<>*?\"|", c); }, '-');
        const std::string_view rest = text.substr(closer + 4);
        const bool hasBody = rest.starts_with('\n') || rest.starts_with("\r\n");
        reading.bodyLost = !hasBody && !trimmed(rest).empty();
        reading.bodyBegin = hasBody ? closer + 4 : text.size();
        return reading;
    }

    std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                     std::string_view /*arguments*/) const override
    {
        const std::string_view body =
            trimmed(std::string_view(source.document.text()).substr(reading.bodyBegin));
        return FullLoad{"<activated_skill name=\"" + reading.name + "\">\n  <instructions>\n    " +
                        std::string(body) + "\n  </instructions>\n\n  <available_resources>\n    " +
                        FolderPicture(source).text() + "\n  </available_resources>\n</activated_skill>"};
    }

    std::string entry(const IndexItem& item) const override
    {
        return skillElement(item.name, item.reading->description, item.placement->path());
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        AgentSettings settings;
        for (const std::string& folder : {installation.home, installation.project}) {
            const QJsonObject json =
                readJsonObject(tree, joinPath(folder, ".gemini/settings.json"), settings.problems, true);
            for (const auto& name : json["skills"]["disabled"].toArray())
                settings.byName[name.toString().toStdString()] = AgentSettings::Switch::Off;
        }
        return settings;
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return joinPath(installation.project, ".gemini/settings.json");
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& /*tree*/) const override
    {
        QStringList names = QJsonDocument::fromJson(
                                QByteArray::fromStdString(withCommentsBlanked(text)))["skills"]["disabled"]
                                .toVariant()
                                .toStringList();
        for (const SwitchWish& wish : wishes) {
            names.removeAll(toQString(wish.name));
            if (wish.setting == AgentSettings::Switch::Off)
                names << toQString(wish.name);
        }
        return setJsonMember(text, {"skills", "disabled"}, QJsonArray::fromStringList(names));
    }

private:
    static ScannedFields readFields(const SkillDocument& document, std::string_view frontmatter)
    {
        const auto yaml = parseAsYaml12(document, frontmatter, false);
        const auto name = stringValue(yaml->root, "name");
        const auto description = stringValue(yaml->root, "description");
        if (!name || !description || yaml->duplicate || yaml->hasCustomTag)
            return scanFieldLines(frontmatter);
        return {std::string(*name), std::string(*description)};
    }
};

} // namespace

const Agent& geminiAgent()
{
    static const Gemini agent;
    return agent;
}

} // namespace skills
