#pragma once

#include <QJsonObject>
#include <QMap>
#include <QTemporaryDir>

namespace tests {

struct Outcome {
    int exitCode = -1;
    QByteArray out;
    QByteArray err;

    QJsonObject json() const;
    /// The objects of the array under `key`.
    QList<QJsonObject> rows(const char* key) const;
    /// One text from each of those objects.
    QStringList column(const char* key, const char* member) const;
};

/// A temporary project folder with a home folder of its own beside it.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name = {}) const;
    QString home(const QString& name = {}) const;

    /// `name` is relative to the project, or absolute.
    void write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
    void link(const QString& name, const QString& target) const;
    /// Writes a clean skill named for its folder.
    void addSkill(const QString& folder,
                  const QByteArray& description = "Sums up logs. Use when asked what changed.") const;

    bool has(const QString& name) const;

    /// For the programs that it runs from now on.
    void setVariable(const QString& name, const QString& value) { variables_[name] = value; }

    /// Runs the real skillctl in the project, with nothing in its environment but the home folder and the
    /// path.
    Outcome skillctl(const QStringList& arguments, const QByteArray& input = {}) const;
    Outcome skillctlJson(const QStringList& arguments) const;
    /// Runs a shell script in the project, with skillctl on its path.
    Outcome shell(const QString& script) const;

    /// Runs git in the project, with skillctl on its path.
    Outcome git(const QStringList& arguments) const;
    /// Makes the project a repository if it is none, and commits all that it holds.
    void commitAll() const;
    /// All that differs from the last commit, as git tells it.
    QByteArray gitStatus() const { return git({"status", "--porcelain", "--untracked-files=all"}).out; }

    /// Runs skillctl, and sends it a signal as it enters a system call for the `when`th time.
    Outcome skillctlUntil(const QString& signal, const QString& call, int when,
                          const QString& arguments) const;

private:
    Outcome run(const QString& program, const QStringList& arguments, const QByteArray& input) const;

    QTemporaryDir folder_;
    QMap<QString, QString> variables_;
};

QByteArray skillText(const QByteArray& name, const QByteArray& description, const QByteArray& moreFields = {},
                     const QByteArray& body = "# Steps\n\nRead the log.\n");
QByteArray readFile(const QString& path);
/// All that lies under a folder, by relative path: permissions, and contents or a link's target.
QMap<QString, QByteArray> snapshotOf(const QString& folder);

} // namespace tests

#define SKIP_WITHOUT_STRACE()                                                                                \
    if (tests::Sandbox().shell("strace -o /dev/null true").exitCode != 0)                                    \
    QSKIP("strace is needed to send a signal at a chosen step.")
