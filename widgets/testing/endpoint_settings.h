#pragma once

#include "skills/testing/model_endpoint.h"

#include <QObject>

namespace widgets {

/// The model that the user has chosen. Its key lies in the environment or the system's keychain, never in the
/// settings.
class EndpointSettings : public QObject {
    Q_OBJECT

public:
    /// Without its key. Nothing until the user has set one.
    std::optional<skills::ModelEndpoint> stored() const;
    void edit(QWidget* parent);
    /// Calls `use`, possibly asynchronously, with the endpoint and its key, if it has one.
    void addKey(skills::ModelEndpoint endpoint, const std::function<void(const skills::ModelEndpoint&)>& use);

private:
    void keepKey(QWidget* parent, const QString& server, const QString& key);

    QMap<QString, QByteArray> typedKeys_; // by server
};

} // namespace widgets
