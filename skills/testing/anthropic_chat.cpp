#include "skills/testing/chat.h"

#include <QJsonArray>

namespace skills {
namespace {

class AnthropicChat : public Chat {
public:
    explicit AnthropicChat(ChatOpening opening) : opening_(std::move(opening))
    {
        say("user", opening_.request);
    }

    HttpHeaders headers(const QByteArray& key) const override
    {
        HttpHeaders headers{{"anthropic-version", "2023-06-01"}};
        if (!key.isEmpty())
            headers["x-api-key"] = key;
        return headers;
    }

    QJsonObject request(const std::vector<Tool>& tools) const override
    {
        QJsonArray offered;
        for (const Tool& tool : tools)
            offered.append(QJsonObject{
                {"name", tool.name}, {"description", tool.description}, {"input_schema", tool.schema()}});
        return {{"model", opening_.model},
                {"max_tokens", mostOutputTokens},
                {"system", opening_.system},
                {"tools", offered},
                {"messages", messages_}};
    }

    std::optional<ModelTurn> take(const QJsonObject& answer) override
    {
        if (!answer["content"].isArray())
            return std::nullopt;
        say("assistant", answer["content"]);
        ModelTurn turn{.outputTokens = answer["usage"]["output_tokens"].toInteger(),
                       .isCutShort = answer["stop_reason"] == "max_tokens"};
        // Cached input is counted apart from the rest.
        for (const char* part : {"input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"})
            turn.inputTokens += answer["usage"][part].toInteger();
        for (const QJsonValue block : answer["content"].toArray()) {
            if (block["type"] == "text")
                turn.text += block["text"].toString();
            if (block["type"] == "tool_use")
                turn.calls.push_back(
                    {block["id"].toString(), block["name"].toString(), block["input"].toObject()});
        }
        return turn;
    }

    void addResults(const std::vector<ToolCall>& calls) override
    {
        QJsonArray results;
        for (const ToolCall& call : calls)
            results.append(QJsonObject{{"type", "tool_result"},
                                       {"tool_use_id", call.id},
                                       {"content", call.result},
                                       {"is_error", call.hasFailed}});
        say("user", results);
    }

private:
    void say(const char* role, const QJsonValue& content)
    {
        messages_.append(QJsonObject{{"role", role}, {"content", content}});
    }

    ChatOpening opening_;
    QJsonArray messages_;
};

} // namespace

const ModelApi& anthropicApi()
{
    static const ModelApi api{"anthropic",
                              "Anthropic Messages",
                              "messages",
                              "https://api.anthropic.com",
                              "ANTHROPIC_API_KEY",
                              [](ChatOpening opening) -> std::unique_ptr<Chat> {
                                  return std::make_unique<AnthropicChat>(std::move(opening));
                              }};
    return api;
}

} // namespace skills
