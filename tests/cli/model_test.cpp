// skillctl try with a model's endpoint.

#include "tests/support/sandbox.h"
#include "tests/support/scripted_server.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace tests;

class ModelTest : public QObject {
    Q_OBJECT

    static Outcome ask(const Sandbox& box, const ScriptedServer& server, const QStringList& more = {})
    {
        box.addSkill("notes", "Drafts release notes.");
        return box.skillctlJson(QStringList{"try", "--request", "write up 2.1", "--endpoint",
                                            server.address(), "--model", "small"} +
                                more);
    }

    static QJsonValue lastMessageOf(const ScriptedServer::Request& request)
    {
        return request.json["messages"].toArray().last();
    }

private slots:
    void loadsReadsAndOnlyRecordsCommands()
    {
        Sandbox box;
        box.setVariable("OPENAI_API_KEY", "for-the-vendor-alone");
        box.write("notes/references/tone.md", "Be brief.");
        box.write("notes/.env", "MODE=private");
        box.write("other.md", "Outside.");
        const ScriptedServer server(
            {openAiCall("load_skill", R"({"skill_name": "note"})"),
             openAiCall("load_skill", R"({"skill_name": "notes"})"),
             openAiCall("read_skill_file", R"({"skill_name": "notes", "path": "references/tone.md"})"),
             openAiCall("read_skill_file", R"({"skill_name": "notes", "path": "../other.md"})"),
             openAiCall("read_skill_file", R"({"skill_name": "notes", "path": ".env"})"),
             openAiCall("run_shell", R"({"command": "touch ran"})"), openAiWords("Done.")});
        const Outcome outcome = ask(box, server);
        QCOMPARE(outcome.column("matches", "by"), QStringList{"model"});
        QCOMPARE(outcome.column("steps", "kind").join(' '),
                 "index request refusal load text read refusal refusal command answer");
        QCOMPARE(outcome.json()["usage"],
                 QJsonValue(QJsonObject{{"input", 800}, {"output", 45}, {"turns", 7}}));
        QVERIFY(!QFileInfo::exists(box.path("ran")));

        const auto sent = server.requests();
        QVERIFY(sent[0].head.startsWith("post /v1/chat/completions ") && !sent[0].head.contains("vendor"));
        QVERIFY(sent[0].json["messages"][0]["content"].toString().endsWith("- notes: Drafts release notes."));
        QCOMPARE(sent[0].json["tools"].toArray().size(), 1);
        QCOMPARE(sent[2].json["tools"].toArray().size(), 3);
        QCOMPARE(lastMessageOf(sent[3]),
                 QJsonValue(QJsonObject{
                     {"role", "tool"}, {"tool_call_id", "call-read_skill_file"}, {"content", "Be brief."}}));
    }

    void speaksAnthropicMessages()
    {
        Sandbox box;
        box.setVariable("SKILL_STUDIO_API_KEY", "own-key");
        const ScriptedServer server(
            {{R"({"content": [{"type": "tool_use", "id": "t1", "name": "load_skill", "input": {"skill_name": "notes"}}],
                  "usage": {"input_tokens": 10, "cache_read_input_tokens": 30, "output_tokens": 5}})"},
             {R"({"content": [{"type": "text", "text": "Half"}], "stop_reason": "max_tokens"})"}});
        const Outcome outcome = ask(box, server, {"--api", "anthropic"});
        QCOMPARE(outcome.column("matches", "name"), QStringList{"notes"});
        QCOMPARE(outcome.json().value("usage")["input"], 40);
        QVERIFY(outcome.out.contains("cut off"));

        const ScriptedServer::Request second = server.requests().last();
        QVERIFY(second.head.startsWith("post /v1/messages ") && second.head.contains("x-api-key: own-key") &&
                second.head.contains("anthropic-version: "));
        QCOMPARE(second.json["messages"][1]["content"][0]["id"], "t1");
        QCOMPARE(lastMessageOf(second)["content"][0]["tool_use_id"], "t1");
        QVERIFY(lastMessageOf(second)["content"][0]["content"].toString().contains("Read the log."));
    }

    void triesAgainOnlyWhereThatCanHelp_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("headers");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("requests");
        QTest::addColumn<QByteArray>("words");
        const auto add = [](const char* name, int status, const char* headers, const char* body, int requests,
                            const char* words) {
            QTest::newRow(name) << status << QByteArray(headers) << QByteArray(body) << requests
                                << QByteArray(words);
        };
        add("overloaded", 529, "Retry-After: 0.01\r\n", R"({"error": {"message": "Overloaded"}})", 3,
            "Overloaded");
        add("long wait", 429, "Retry-After: 3600\r\n", "", 1, "Try again in 3600 s");
        add("no quota", 429, "", R"({"error": {"code": "insufficient_quota", "message": "Pay up"}})", 1,
            "Pay up");
        add("bad key", 401, "", R"({"error": {"message": "own-key is wrong"}})", 1, "*** is wrong");
        add("redirect", 307, "Location: /elsewhere\r\n", "", 1, "status 307");
        add("a web page", 200, "", "<html>", 1, "not an answer");
    }

    void triesAgainOnlyWhereThatCanHelp()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, headers);
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, words);
        Sandbox box;
        box.setVariable("SKILL_STUDIO_API_KEY", "own-key");
        const ScriptedServer server(QList<ScriptedServer::Answer>(4, {body, status, headers}));
        const Outcome outcome = ask(box, server);
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains(words), outcome.err);
        QTEST(static_cast<int>(server.requests().size()), "requests");
    }

    void keepsWhatCameBeforeATimeOut()
    {
        const Sandbox box;
        const ScriptedServer server({{"", 500}, openAiCall("load_skill", R"({"skill_name": "notes"})")});
        const Outcome outcome = ask(box, server, {"--timeout", "2"});
        QCOMPARE(outcome.column("matches", "name"), QStringList{"notes"});
        QVERIFY2(outcome.out.contains("no answer came within 2 s"), outcome.out);
    }
};

SUITE(ModelTest)
#include "model_test.moc"
