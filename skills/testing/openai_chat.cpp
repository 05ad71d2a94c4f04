#include "skills/testing/chat.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace skills {
namespace {

/// Chat Completions, which llama.cpp and Ollama speak too.
class OpenAiChat : public Chat {
public:
    explicit OpenAiChat(ChatOpening opening)
        : model_(std::move(opening.model)), messages_{
                                                QJsonObject{{"role", "system"}, {"content", opening.system}},
                                                QJsonObject{{"role", "user"}, {"content", opening.request}}}
    {
    }

    HttpHeaders headers(const QByteArray& key) const override
    {
        return key.isEmpty() ? HttpHeaders() : HttpHeaders{{"authorization", "Bearer " + key}};
    }

    QJsonObject request(const std::vector<Tool>& tools) const override
    {
        QJsonArray offered;
        for (const Tool& tool : tools) {
            const QJsonObject function{
                {"name", tool.name}, {"description", tool.description}, {"parameters", tool.schema()}};
            offered.append(QJsonObject{{"type", "function"}, {"function", function}});
        }
        return {{"model", model_},
                {"max_completion_tokens", mostOutputTokens},
                {"tools", offered},
                {"messages", messages_}};
    }

    std::optional<ModelTurn> take(const QJsonObject& answer) override
    {
        const QJsonValue choice = answer["choices"][0];
        const QJsonValue message = choice["message"];
        if (!message.isObject())
            return std::nullopt;
        messages_.append(message);
        ModelTurn turn{.text = message["content"].toString(message["refusal"].toString()),
                       .inputTokens = answer["usage"]["prompt_tokens"].toInteger(),
                       .outputTokens = answer["usage"]["completion_tokens"].toInteger(),
                       .isCutShort = choice["finish_reason"] == "length"};
        for (const QJsonValue call : message["tool_calls"].toArray())
            turn.calls.push_back(
                {call["id"].toString(), call["function"]["name"].toString(),
                 QJsonDocument::fromJson(call["function"]["arguments"].toString().toUtf8()).object()});
        return turn;
    }

    void addResults(const std::vector<ToolCall>& calls) override
    {
        for (const ToolCall& call : calls)
            messages_.append(
                QJsonObject{{"role", "tool"}, {"tool_call_id", call.id}, {"content", call.result}});
    }

private:
    QString model_;
    QJsonArray messages_;
};

} // namespace

const ModelApi& openAiApi()
{
    static const ModelApi api{"openai",
                              "OpenAI Chat Completions",
                              "chat/completions",
                              "https://api.openai.com",
                              "OPENAI_API_KEY",
                              [](ChatOpening opening) -> std::unique_ptr<Chat> {
                                  return std::make_unique<OpenAiChat>(std::move(opening));
                              }};
    return api;
}

} // namespace skills
