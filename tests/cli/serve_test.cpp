// skillctl serve, spoken to as an MCP client would.

#include "tests/support/mcp_client.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace tests;

class ServeTest : public QObject {
    Q_OBJECT

private slots:
    void listsLoadsAndFollowsAnEdit()
    {
        const Sandbox box;
        box.addSkill("digest", "Sums up.");
        box.write("deploy/SKILL.md", skillText("deploy", "Ships.", "disable-model-invocation: true\n"));
        McpClient client(box.path());
        QVERIFY(client.call("tools/list")["result"]["tools"][0]["description"].toString().endsWith(
            ":\n- **digest**: Sums up."));
        QCOMPARE(client.tool("load_skill", "digest")["content"][0]["text"].toString(),
                 box.read("digest/SKILL.md"));
        QCOMPARE(client.tool("load_skill", "deploy")["content"][0]["text"],
                 "There is no skill “deploy”. There are: digest.");
        QCOMPARE(client.call("prompts/get", {{"name", "deploy"}})["result"]["messages"][0]["content"]["text"]
                     .toString(),
                 box.read("deploy/SKILL.md"));

        box.addSkill("digest", "Edited.");
        QCOMPARE(client.next()["method"], "notifications/tools/list_changed");
        QVERIFY(
            client
                .call("resources/read", {{"uri", "skill://digest/SKILL.md"}})["result"]["contents"][0]["text"]
                .toString()
                .contains("Edited."));
    }

    void readsNothingOutsideTheSkill()
    {
        const Sandbox box;
        box.addSkill("a");
        box.addSkill("b");
        box.write("a/references/x.md", "Inside");
        box.write("a/.env", "Secret");
        box.link("a/env.txt", ".env");
        box.link("a/other.md", "../b/SKILL.md");
        McpClient client(box.path());
        QCOMPARE(client.tool("read_skill_file", "a", "./references/x.md")["content"][0]["text"], "Inside");
        for (const QString& path :
             QStringList{"../b/SKILL.md", box.path("b/SKILL.md"), "other.md", ".env", "env.txt"})
            QVERIFY2(client.tool("read_skill_file", "a", path)["isError"].toBool(), qPrintable(path));
    }

    void pagesNegotiatesAndAnswersErrors()
    {
        const Sandbox box;
        for (int i = 0; i < 130; ++i)
            box.addSkill(QString("s%1").arg(i));
        McpClient client(box.path());
        const QJsonValue first = client.call("prompts/list")["result"];
        const QJsonValue second = client.call("prompts/list", {{"cursor", first["nextCursor"]}})["result"];
        QCOMPARE(first["prompts"].toArray().size() + second["prompts"].toArray().size(), 130);
        QVERIFY(second["nextCursor"].isUndefined());
        QCOMPARE(client.call("prompts/list", {{"cursor", "x"}})["error"]["code"], -32602);
        QCOMPARE(client.send("{oops")["error"]["code"], -32700);
        QCOMPARE(client.send("[]")["error"]["code"], -32600);
        QCOMPARE(client.call("nothing")["error"]["code"], -32601);
        QCOMPARE(client.call("resources/read", {{"uri", "skill://absent"}})["error"]["code"], -32002);
        QCOMPARE(client.call("initialize", {{"protocolVersion", "1999-01-01"}})["result"]["protocolVersion"],
                 "2025-11-25");
        const auto under = [](const char* version) {
            return QJsonObject{{"_meta", QJsonObject{{"io.modelcontextprotocol/protocolVersion", version}}}};
        };
        QCOMPARE(client.call("server/discover", under("2026-07-28"))["result"]["resultType"], "complete");
        QCOMPARE(client.call("tools/list", under("2099-01-01"))["error"]["code"], -32022);
    }
};

SUITE(ServeTest)
#include "serve_test.moc"
