#include "widgets/testing/endpoint_settings.h"

#include "widgets/controls/form_dialog.h"
#include "widgets/controls/prompts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>

#include <qt6keychain/keychain.h>

namespace widgets {
namespace {

using namespace skills;

constexpr const char* keychainService = "skill-studio";
constexpr const char* serversWithKeys = "model/inKeychain";

/// Keys are stored per server, so that one is never sent to another server.
QString serverOf(const ModelEndpoint& endpoint)
{
    return endpoint.url().toString(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace

std::optional<ModelEndpoint> EndpointSettings::stored() const
{
    const QSettings settings;
    const ModelEndpoint endpoint{&modelApi(settings.value("model/api").toString().toStdString()),
                                 settings.value("model/address").toString(),
                                 settings.value("model/name").toString()};
    return endpoint.address.isEmpty() || endpoint.model.isEmpty() ? std::nullopt : std::optional(endpoint);
}

void EndpointSettings::edit(QWidget* parent)
{
    ModelEndpoint endpoint = stored().value_or(ModelEndpoint());
    FormDialog dialog(parent, tr("The model to ask"), tr("Keep"));
    QComboBox* api = dialog.addChoice("api", tr("API"));
    for (const ModelApi* known : allModelApis())
        api->addItem(known->title);
    api->setCurrentText(endpoint.api->title);
    QLineEdit* address = dialog.addLine("address", tr("Address"), endpoint.address);
    const QLineEdit* model = dialog.addLine("model", tr("Model"), endpoint.model);
    QLineEdit* key = dialog.addLine("key", tr("Key"), {});
    key->setEchoMode(QLineEdit::Password);
    key->setPlaceholderText(tr("Goes to the system's keychain. A local server needs none"));

    const auto read = [&] {
        endpoint = {allModelApis().at(static_cast<std::size_t>(api->currentIndex())),
                    address->text().trimmed(), model->text().trimmed()};
        address->setPlaceholderText(
            tr("%1, or a local one such as %2").arg(endpoint.api->vendorAddress, "http://localhost:8080"));
        dialog.showRemark(
            tr("A key is also taken from %1 or, for %2 alone, from %3. Nothing is sent until you press "
               "“Ask the model”.")
                .arg(ownKeyVariable, QUrl(endpoint.api->vendorAddress).host(),
                     endpoint.api->vendorKeyVariable));
    };
    connect(&dialog, &FormDialog::inputChanged, &dialog, read);
    read();
    QString server;
    do {
        if (dialog.exec() != QDialog::Accepted)
            return;
    } while (!endpoint.address.isEmpty() && !attempt(parent, [&] { server = serverOf(endpoint); }));

    QSettings settings;
    settings.setValue("model/api", endpoint.api->id);
    settings.setValue("model/address", endpoint.address);
    settings.setValue("model/name", endpoint.model);
    if (!server.isEmpty() && !key->text().trimmed().isEmpty())
        keepKey(parent, server, key->text().trimmed());
}

void EndpointSettings::keepKey(QWidget* parent, const QString& server, const QString& key)
{
    typedKeys_[server] = key.toUtf8();
    auto* job = new QKeychain::WritePasswordJob(keychainService, this);
    job->setKey(server);
    job->setTextData(key);
    connect(job, &QKeychain::Job::finished, parent, [parent, server](const QKeychain::Job* done) {
        if (done->error() != QKeychain::NoError)
            return tell(parent, tr("The keychain did not take the key, so it lasts only until you quit."),
                        tr("Start a keychain, or put the key in %1.").arg(ownKeyVariable));
        QSettings settings;
        QStringList servers = settings.value(serversWithKeys).toStringList() << server;
        servers.removeDuplicates();
        settings.setValue(serversWithKeys, servers);
    });
    job->start();
}

void EndpointSettings::addKey(ModelEndpoint endpoint, const std::function<void(const ModelEndpoint&)>& use)
{
    const QString server = serverOf(endpoint);
    endpoint.key = typedKeys_.value(server, endpoint.keyFromEnvironment());
    // Opening the keychain may prompt for a password, so do it only if a key was stored there for this
    // server.
    if (typedKeys_.contains(server) || !QSettings().value(serversWithKeys).toStringList().contains(server))
        return use(endpoint);
    auto* job = new QKeychain::ReadPasswordJob(keychainService, this);
    job->setKey(server);
    connect(job, &QKeychain::Job::finished, this, [job, endpoint, use]() mutable {
        if (job->error() == QKeychain::NoError)
            endpoint.key = job->textData().toUtf8();
        use(endpoint);
    });
    job->start();
}

} // namespace widgets
