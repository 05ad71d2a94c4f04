// Replays what the real agents sent, as scripts/conformance recorded it. Needs no agent and no network.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

using namespace tests;

namespace {

/// A case's set-up on disk, with its variables set.
class RecordedMachine {
public:
    explicit RecordedMachine(const QJsonObject& recorded)
    {
        const QJsonObject setup = recorded["setup"].toObject();
        for (const QString& folder : {QString("home"), QString("etc"), setup["cwd"].toString("project")})
            QDir().mkpath(root_.filePath(folder));
        for (const char* key : {"repositories", "published"}) {
            for (const auto folder : setup[key].toArray())
                box_.git({"init", "--quiet", root_.filePath(folder.toString())});
        }
        lay(setup);
        lay(recorded["installed"].toObject());

        box_.setVariable("HOME", root_.filePath("home"));
        box_.setVariable("SKILL_STUDIO_ETC", root_.filePath("etc"));
        const QJsonObject variables = setup["env"].toObject();
        for (const QString& name : variables.keys())
            box_.setVariable(name, expand(variables[name]));
        workingFolder_ = root_.filePath(setup["cwd"].toString("project"));
        agent_ = recorded["agent"].toString();
    }

    const QString& workingFolder() const { return workingFolder_; }
    QString expand(const QJsonValue& text) const { return text.toString().replace("{ROOT}", root_.path()); }
    Outcome ask(const QStringList& arguments) const
    {
        return box_.skillctlJson(arguments + QStringList{"--agent", agent_});
    }

    /// The agents saw the machine's settings at /etc.
    QString asRecorded(const QJsonValue& text) const
    {
        return text.toString().replace(root_.filePath("etc"), "/etc");
    }

private:
    void lay(const QJsonObject& part) const
    {
        const QJsonObject texts = part["files"].toObject();
        for (const QString& path : texts.keys())
            box_.write(root_.filePath(path), expand(texts[path]).toUtf8());
        const QJsonObject bytes = part["base64"].toObject();
        for (const QString& path : bytes.keys())
            box_.write(root_.filePath(path), QByteArray::fromBase64(bytes[path].toString().toLatin1()));
        const QJsonObject links = part["links"].toObject();
        for (const QString& path : links.keys())
            box_.link(root_.filePath(path), expand(links[path]));
    }

    Sandbox box_;
    // As long as the recorded root, /conformance, because some budgets count the characters of paths.
    QTemporaryDir root_{"/tmp/cXXXXXX"};
    QString workingFolder_;
    QString agent_;
};

QString withSortedLines(const QString& text)
{
    QStringList lines = text.split('\n');
    lines.sort();
    return lines.join('\n');
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void sendsWhatTheAgentSent_data()
    {
        QTest::addColumn<QString>("path");
        const QDir cases(SOURCE_PATH "/tests/conformance/cases");
        for (QDirIterator file(cases.path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            QTest::newRow(qPrintable(cases.relativeFilePath(path))) << path;
        }
    }

    void sendsWhatTheAgentSent()
    {
        QFETCH(const QString, path);
        // Qt drops a byte order mark at the start of a string, unless it is escaped.
        const QByteArray json = readFile(path).replace("\xef\xbb\xbf", "\\ufeff");
        const QJsonObject recorded = QJsonDocument::fromJson(json).object();
        const QJsonObject expected = recorded["expected"].toObject();
        const RecordedMachine machine(recorded);

        const Outcome index = machine.ask({"index", "--installed", machine.workingFolder(), "--built-ins"});
        QVERIFY2(index.json().contains("text"), index.err.constData());
        const QString entries = machine.asRecorded(index.json()["text"]);
        if (expected["ordered"].toBool())
            QCOMPARE(entries, machine.expand(expected["text"]));
        else
            QCOMPARE(withSortedLines(entries), withSortedLines(machine.expand(expected["text"])));

        // Within 2%, and a token for each letter of this root in each path that the index holds.
        const QJsonObject cost = machine.ask({"cost", "--installed", machine.workingFolder()}).json();
        const int sent = expected["sent"][cost["tokenizer"].toString()].toInt();
        const qsizetype paths = entries.contains(".md") ? expected["names"].toArray().size() +
                                                              expected["built_ins"].toArray().size()
                                                        : 0;
        QVERIFY2(std::abs(cost["sent"].toInt() - sent) <= sent / 50 + 12 * paths,
                 qPrintable(QString("%1, not %2").arg(cost["sent"].toInt()).arg(sent)));

        for (const auto load : expected["loads"].toArray()) {
            const QJsonObject call = load.toObject();
            if (call["text"].isNull())
                continue;
            const qsizetype row = index.column("skills", "name").indexOf(call["skill"].toString());
            QVERIFY2(row >= 0, qPrintable(call["skill"].toString()));
            QStringList show{"show", index.column("skills", "path").at(row)};
            if (const QString arguments = call["arguments"].toString(); !arguments.isEmpty())
                show << "--arguments=" + arguments;
            QCOMPARE(machine.asRecorded(machine.ask(show).json()["text"]), machine.expand(call["text"]));
        }
    }
};

SUITE(ConformanceTest)
#include "conformance_test.moc"
