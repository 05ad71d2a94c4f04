#include "tests/support/sandbox.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <filesystem>

namespace tests {

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(out).object();
}

QList<QJsonObject> Outcome::rows(const char* key) const
{
    QList<QJsonObject> objects;
    for (const auto& row : json().value(key).toArray())
        objects << row.toObject();
    return objects;
}

QStringList Outcome::column(const char* key, const char* member) const
{
    QStringList texts;
    for (const QJsonObject& row : rows(key))
        texts << row[member].toString();
    return texts;
}

Sandbox::Sandbox()
{
    QDir(folder_.path()).mkdir("project");
    QDir(folder_.path()).mkdir("home");
}

QString Sandbox::path(const QString& name) const
{
    return QDir(QDir(folder_.filePath("project")).canonicalPath()).filePath(name);
}

QString Sandbox::home(const QString& name) const
{
    return QDir(QDir(folder_.filePath("home")).canonicalPath()).filePath(name);
}

void Sandbox::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
}

QByteArray Sandbox::read(const QString& name) const
{
    return readFile(path(name));
}

void Sandbox::link(const QString& name, const QString& target) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    std::filesystem::create_symlink(target.toStdString(), path(name).toStdString());
}

void Sandbox::addSkill(const QString& folder, const QByteArray& description) const
{
    write(folder + "/SKILL.md", skillText(QFileInfo(folder).fileName().toUtf8(), description));
}

Outcome Sandbox::skillctl(const QStringList& arguments, const QByteArray& input) const
{
    return run(SKILLCTL_PATH, arguments, input);
}

Outcome Sandbox::shell(const QString& script) const
{
    return run("sh", {"-c", script}, {});
}

Outcome Sandbox::git(const QStringList& arguments) const
{
    return run("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com"} + arguments,
               {});
}

void Sandbox::commitAll() const
{
    for (const QStringList& step : {QStringList{"init"}, {"add", "--all"}, {"commit", "--message", "Step"}}) {
        if (const Outcome outcome = git(step); outcome.exitCode != 0)
            qFatal("git failed: %s", outcome.err.constData());
    }
}

Outcome Sandbox::skillctlUntil(const QString& signal, const QString& call, int when,
                               const QString& arguments) const
{
    return shell(QString("strace -o /dev/null -e inject=%1:signal=%2:when=%3 skillctl %4")
                     .arg(call, signal, QString::number(when), arguments));
}

bool Sandbox::has(const QString& name) const
{
    return QFileInfo::exists(path(name));
}

Outcome Sandbox::run(const QString& program, const QStringList& arguments, const QByteArray& input) const
{
    QProcessEnvironment environment;
    environment.insert("HOME", home());
    environment.insert("PATH", QFileInfo(SKILLCTL_PATH).path() + ':' + qEnvironmentVariable("PATH"));
    for (const auto& [name, value] : variables_.asKeyValueRange())
        environment.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Outcome Sandbox::skillctlJson(const QStringList& arguments) const
{
    return skillctl(arguments + QStringList{"--format", "json"});
}

QByteArray skillText(const QByteArray& name, const QByteArray& description, const QByteArray& moreFields,
                     const QByteArray& body)
{
    return "---\nname: " + name + "\ndescription: " + description + '\n' + moreFields + "---\n\n" + body;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QMap<QString, QByteArray> snapshotOf(const QString& folder)
{
    namespace fs = std::filesystem;
    QMap<QString, QByteArray> snapshot;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.toStdString())) {
        const QString path = QString::fromStdString(entry.path().string());
        snapshot[path.mid(folder.size())] =
            QByteArray::number(static_cast<int>(entry.symlink_status().permissions()), 8) + ' ' +
            (entry.is_symlink() ? QByteArray::fromStdString(fs::read_symlink(entry).string())
                                : readFile(path));
    }
    return snapshot;
}

} // namespace tests
