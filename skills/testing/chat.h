#pragma once

#include "skills/agents/generic/tools.h"
#include "skills/remote/http.h"

namespace skills {

struct ToolCall {
    QString id;
    QString tool;
    QJsonObject input;
    QString result;
    bool hasFailed = false;
};

struct ModelTurn {
    QString text;
    std::vector<ToolCall> calls;
    qint64 inputTokens = 0; // as the API reports them
    qint64 outputTokens = 0;
    bool isCutShort = false;
};

/// One conversation, in one API's terms.
class Chat {
public:
    static constexpr int mostOutputTokens = 2048;

    virtual ~Chat() = default;

    virtual HttpHeaders headers(const QByteArray& key) const = 0;
    /// The conversation so far.
    virtual QJsonObject request(const std::vector<Tool>& tools) const = 0;
    /// Adds the model's turn to the conversation. Returns nothing if `answer` is not in this API's format.
    virtual std::optional<ModelTurn> take(const QJsonObject& answer) = 0;
    virtual void addResults(const std::vector<ToolCall>& calls) = 0;
};

struct ChatOpening {
    QString model;
    QString system;
    QString request;
};

struct ModelApi {
    const char* id;
    const char* title;
    const char* path; // below /v1
    const char* vendorAddress;
    const char* vendorKeyVariable;
    std::unique_ptr<Chat> (*start)(ChatOpening opening);
};

const ModelApi& anthropicApi();
const ModelApi& openAiApi();

inline std::array<const ModelApi*, 2> allModelApis()
{
    return {&openAiApi(), &anthropicApi()};
}

/// Returns the first API if the id is unknown.
inline const ModelApi& modelApi(std::string_view id)
{
    return id == anthropicApi().id ? anthropicApi() : openAiApi();
}

} // namespace skills
