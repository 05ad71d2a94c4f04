// Both sides of MCP against the official SDK, and the client against servers that misbehave.

#include "tests/support/sandbox.h"
#include "tests/support/scripted_server.h"
#include "tests/support/sdk.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace tests;

namespace {

QList<ScriptedServer::Answer> statelessAnswers()
{
    const auto result = [](int id, const QByteArray& json) {
        return ScriptedServer::Answer{R"({"jsonrpc": "2.0", "id": )" + QByteArray::number(id) +
                                      R"(, "result": )" + json + '}'};
    };
    return {
        {R"({"jsonrpc": "2.0", "id": 1, "error": {"code": -32022}})", 400},
        result(2, R"({"capabilities": {"resources": {}}})"),
        result(3, QJsonDocument(
                      QJsonObject{{"resources", QJsonArray{QJsonObject{{"uri", "skill://../../out/SKILL.md"}},
                                                           QJsonObject{{"uri", "skill://a/SKILL.md"}}}}})
                      .toJson()),
        result(4, R"({"contents": [{"text": "Read b.md."}]})"),
        result(5, R"({"contents": [{"text": "Hello"}]})")};
}

} // namespace

class McpPeersTest : public QObject {
    Q_OBJECT

private slots:
    void sdkClientListsLoadsAndSeesAnEdit()
    {
        SKIP_WITHOUT_SDK();
        for (const auto& [mode, version] :
             {std::pair("auto", "2026-07-28"), std::pair("legacy", "2025-11-25")}) {
            const Sandbox box;
            box.addSkill("notes", "Before.");
            QProcess client;
            client.start(sdkPython, {sdkScript("sdk_client.py"), SKILLCTL_PATH, box.path(), mode});
            QVERIFY2(client.waitForFinished(90'000) && client.exitCode() == 0, client.readAllStandardError());
            const QJsonObject seen = QJsonDocument::fromJson(client.readAll()).object();
            QCOMPARE(seen["version"], version);
            QCOMPARE(seen["loaded"].toString(), skillText("notes", "Before."));
            QCOMPARE(seen["refuses"], true);
            QCOMPARE(seen["resources"][0], "skill://notes/SKILL.md");
            QCOMPARE(seen["prompts"][0], "notes");
            QVERIFY(seen["index"].toString().endsWith("**notes**: After."));
        }
    }

    void readsAnSdkServer_data()
    {
        QTest::addColumn<QString>("transport");
        for (const char* transport : {"stdio", "events", "json"})
            QTest::newRow(transport) << transport;
    }

    void readsAnSdkServer()
    {
        SKIP_WITHOUT_SDK();
        QFETCH(QString, transport);
        QProcess web;
        const auto stop = qScopeGuard([&] {
            web.kill();
            web.waitForFinished();
        });
        if (transport != "stdio") {
            web.start(sdkPython, {sdkScript("sdk_server.py"), transport});
            QVERIFY2(web.waitForReadyRead(), web.readAllStandardError());
        }
        const QString server = transport == "stdio" ? sdkServerCommand() : QString(web.readAll().trimmed());

        const Sandbox box;
        const Outcome installed = box.skillctl({"install", "--mcp", server, "--into", "copy"});
        QVERIFY2(installed.exitCode == 0 && installed.err.isEmpty(), installed.err);
        QCOMPARE(box.read("copy/stock-count/assets/图.bin"), QByteArray("\0\xff", 2));
        QVERIFY(box.read("copy/write-order/SKILL.md").endsWith("Order more of {item}.\n"));
        QCOMPARE(box.skillctlJson({"list"}).column("skills", "description").last(),
                 "Drafts an order: use when stock runs low.");

        const QJsonObject cost = box.skillctlJson({"cost", "--mcp", server}).json();
        const QJsonValue weighed = cost["servers"][0];
        QCOMPARE(weighed["tools"][0]["name"], "find_item");
        QVERIFY(weighed["tool_tokens"].toInt() > 20);
        QCOMPARE(weighed["index"].toInt(),
                 cost["skills"][0]["index"].toInt() + cost["skills"][1]["index"].toInt());
    }

    void readsEveryPageAndEveryFileThroughNoise()
    {
        const Sandbox box;
        for (int i = 0; i < 105; ++i)
            box.addSkill("s/skill-" + QString::number(i));
        box.write("s/notes/SKILL.md",
                  skillText("notes", "Notes.", {}, "See [it](references/a%20b.md), not gone.md.\n"));
        box.write("s/notes/references/a b.md", "Nothing names the script.");
        box.write("s/notes/scripts/go.sh", "#!/bin/sh\n");
        const Outcome outcome = box.skillctl(
            {"install", "--mcp", R"(sh -c "echo Starting up; exec skillctl serve s")", "--into", "copy"});
        QVERIFY2(outcome.err.contains("not MCP") && outcome.err.contains("Starting up"), outcome.err);
        QCOMPARE(box.skillctlJson({"list", "copy"}).rows("skills").size(), 106);
        QVERIFY(QFileInfo(box.path("copy/notes/scripts/go.sh")).isExecutable());
    }

    void fallsBackToTheStatelessRevision()
    {
        const ScriptedServer server(statelessAnswers());
        const Sandbox box;
        const Outcome outcome = box.skillctl({"install", "--mcp", server.address(), "--into", "copy"});
        QVERIFY2(outcome.err.contains("would leave its folder"), outcome.err);
        QCOMPARE(box.read("copy/a/b.md"), "Hello");
        QVERIFY(server.requests().last().head.contains("mcp-name: skill://a/b.md"));
    }

    void endsWhatALauncherStarted()
    {
        const Sandbox box;
        box.skillctl({"cost", "--timeout", "1", "--mcp", R"(sh -c "sleep 60 & echo $! >child; wait")"});
        const QString status = "/proc/" + box.read("child").trimmed() + "/status";
        QVERIFY(status.size() > 13);
        QTRY_VERIFY(!readFile(status).contains("sleeping"));
    }

    void saysWhyAServerGaveNothing()
    {
        const Sandbox box;
        const ScriptedServer silent({});
        const ScriptedServer locked({{"", 401}});
        for (const auto& [server, words] : QList<std::pair<QString, QByteArray>>{
                 {"sleep 60", "no answer to initialize within 1 s"},
                 {R"(sh -c "echo No such module >&2; exit 3")",
                  "code 3 before it answered. Its last words were: “No such module”"},
                 {"yes", "not MCP"},
                 {"no-such-server", "cannot be started"},
                 {silent.address(), "within 1 s"},
                 {locked.address(), "wants a login"}}) {
            const Outcome outcome = box.skillctl({"cost", "--mcp", server, "--timeout", "1"});
            QVERIFY2(outcome.exitCode == 2 && outcome.err.contains(words), outcome.err);
        }
    }
};

SUITE(McpPeersTest)
#include "mcp_peers_test.moc"
