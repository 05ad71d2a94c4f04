#pragma once

#include "skills/testing/chat.h"

namespace skills {

/// The environment variable whose key is used for any endpoint.
inline constexpr const char* ownKeyVariable = "SKILL_STUDIO_API_KEY";
/// The same timeout as the vendors' own clients.
inline constexpr int modelTimeoutSeconds = 600;

struct ModelEndpoint {
    const ModelApi* api = allModelApis().front();
    QString address; // with or without /v1
    QString model;
    QByteArray key;

    /// Throws Failure unless it is a web address without a password.
    QUrl url() const;
    /// A vendor's environment variable is used only for that vendor's host.
    QByteArray keyFromEnvironment() const;

    /// Sends the conversation and adds the answer to it. A busy or failing server is tried twice more.
    /// Throws Failure.
    ModelTurn continueChat(Chat& chat, const std::vector<Tool>& tools, const Timeout& timeout) const;
};

} // namespace skills
