#include "skills/sources/server_contents.h"

#include "skills/base/tr.h"
#include "skills/document/field_edit.h"
#include "skills/document/kinds.h"
#include "skills/document/mentions.h"
#include "skills/document/skill_name.h"
#include "skills/remote/mcp_protocol.h"
#include "skills/sources/mcp_client.h"

#include <deque>
#include <set>

namespace skills {
namespace {

class ServerReader {
public:
    ServerReader(const QString& server, const Timeout& timeout) : client_(server, timeout) {}

    ServerContents read()
    {
        const QJsonObject& offers = client_.capabilities();
        const auto listIfOffered = [&](const QString& kind) {
            return offers.contains(kind) ? client_.list(kind) : QJsonArray();
        };
        contents_.facts.name = excerpt(client_.serverName().toStdString());
        contents_.facts.tools = listIfOffered("tools");
        noteAddresses(listIfOffered("resources"));
        if (offers["extensions"].toObject().contains("io.modelcontextprotocol/skills"))
            noteAddresses(client_.list("skills"));
        for (const QString& uri : listed_) {
            if (uri.endsWith('/' + toQString(skillFileName)))
                readSkill(uri.chopped(skillFileName.size()));
        }
        for (const auto& prompt : listIfOffered("prompts"))
            readPrompt(prompt.toObject());
        if (hasUnlistedFiles_)
            contents_.facts.remarks << Tr::tr(
                "The server does not list all its files, so those that no Markdown mentions are missing.");
        contents_.facts.remarks += client_.remarks();
        return std::move(contents_);
    }

private:
    void noteAddresses(const QJsonArray& items)
    {
        for (const auto& item : items) {
            listed_.insert(item.toObject().value("uri").toString());
            noteAddresses(item.toObject().value("resources").toArray());
            noteAddresses(item.toObject().value("_meta")[bundledKey].toArray());
        }
    }

    /// Reads a skill's listed files, and those that its Markdown mentions, since a server need not list them
    /// all.
    void readSkill(const QString& base)
    {
        const std::string path = normalPath(decoded(base.section("://", 1)));
        if (!staysInFolder(path))
            return leaveOut(base, Tr::tr("Its path would leave its folder."));

        std::deque<std::pair<QString, bool>> waiting; // each with whether it is listed
        for (auto uri = listed_.lower_bound(base); uri != listed_.end() && uri->startsWith(base); ++uri)
            waiting.emplace_back(*uri, true);
        for (; !waiting.empty(); waiting.pop_front()) {
            const auto [uri, isListed] = waiting.front();
            const std::string file = normalPath(decoded(uri.sliced(base.size())));
            const std::string name = joinPath("skills", joinPath(path, file));
            if (!staysInFolder(file) || !names_.insert(name).second)
                continue;
            const std::optional<std::string> bytes = readResource(uri, isListed);
            if (!bytes)
                continue;
            add({name, *bytes, bytes->starts_with("#!")});
            if (file == skillFileName)
                mainTexts_[std::string(nameOf(path))] = *bytes;
            hasUnlistedFiles_ = hasUnlistedFiles_ || !isListed;
            for (const std::string& mentioned : mentionedIn(file, *bytes))
                waiting.emplace_back(base + QUrl::toPercentEncoding(toQString(mentioned), "/"), false);
        }
    }

    static std::string decoded(const QString& part)
    {
        return QByteArray::fromPercentEncoding(part.toUtf8()).toStdString();
    }

    static std::set<std::string> mentionedIn(const std::string& file, const std::string& text)
    {
        std::set<std::string> paths;
        if (!isMarkdownPath(file) || encodingOf(text) != SkillDocument::Encoding::Utf8)
            return paths;
        for (const PathMention& mention : findPathMentions(text, true)) {
            if (mention.kind != PathMention::Kind::Abroad && !suffixOf(mention.path).empty())
                paths.insert({normalPath(mention.path), normalPath(joinPath(parentOf(file), mention.path))});
        }
        return paths;
    }

    std::optional<std::string> readResource(const QString& uri, bool isListed)
    {
        try {
            const QJsonValue content = client_.call("resources/read", {{"uri", uri}}).value("contents")[0];
            if (content["text"].isString())
                return content["text"].toString().toStdString();
            if (content["blob"].isString())
                return QByteArray::fromBase64(content["blob"].toString().toLatin1()).toStdString();
        } catch (const RpcError& refusal) {
            if (isListed)
                leaveOut(uri, refusal.message());
        }
        return std::nullopt;
    }

    void readPrompt(const QJsonObject& prompt)
    {
        const QString title = prompt["name"].toString();
        const auto namesake = mainTexts_.find(title.toStdString());
        const std::string name =
            nameFrom(title.toStdString() + (namesake != mainTexts_.end() ? " prompt" : ""));
        const std::string file = joinPath("prompts", joinPath(name, skillFileName));
        if (name.empty() || !names_.insert(file).second)
            return leaveOut(title, Tr::tr("It gives no name of its own to a skill."));
        QJsonObject arguments;
        for (const auto& argument : prompt["arguments"].toArray()) {
            if (const QJsonObject own = argument.toObject(); own["required"].toBool())
                arguments[own["name"].toString()] = '{' + own["name"].toString() + '}';
        }
        try {
            QStringList texts;
            const QJsonObject filled =
                client_.call("prompts/get", {{"name", title}, {"arguments", arguments}});
            for (const QJsonValue message : filled["messages"].toArray())
                texts << message["content"]["text"].toString(
                    message["content"]["resource"]["text"].toString());
            // Skips a prompt that only repeats a skill of the same name, as many servers offer both.
            if (namesake != mainTexts_.end() &&
                contains(namesake->second, trimmed(texts.join("\n\n").toStdString())))
                return;
            const SkillDocument bare("---\nname: " + name + "\n---\n\n" + texts.join("\n\n").toStdString() +
                                     '\n');
            add({file,
                 setField(bare, {"description"}, collapsed(prompt["description"].toString().toStdString()))});
        } catch (const RpcError& refusal) {
            leaveOut(title, refusal.message());
        }
    }

    void add(NewFile file)
    {
        if ((total_ += file.bytes.size()) > limits::archiveBytes ||
            contents_.files.size() >= limits::filesPerSkill)
            throw Failure(Tr::tr("The server offers more than %1 MiB or %2 files.")
                              .arg(limits::archiveBytes >> 20)
                              .arg(grouped(limits::filesPerSkill)));
        contents_.files.push_back(std::move(file));
    }

    void leaveOut(const QString& what, const QString& why)
    {
        contents_.facts.remarks << Tr::tr("%1 is left out. %2").arg(excerpt(what.toStdString(), 100), why);
    }

    McpClient client_;
    ServerContents contents_;
    std::set<QString> listed_;
    std::set<std::string> names_;                  // of the files that have been asked for
    std::map<std::string, std::string> mainTexts_; // by the skill's name
    bool hasUnlistedFiles_ = false;
    std::size_t total_ = 0;
};

} // namespace

ServerContents readServer(const QString& server, const Timeout& timeout)
{
    return ServerReader(server, timeout).read();
}

} // namespace skills
