// skillctl against what the real agents were recorded doing.

#include "tests/support/reference_data.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace tests;

class RecordedAgentsTest : public QObject {
    Q_OBJECT

    static inline const QStringList agents{"claude-code", "codex", "gemini", "pi"};

    /// Less those whose pinned version has been seen to differ from the record, which is of an older one.
    static QStringList agentsOf(const QJsonObject& record)
    {
        static const QMap<QString, QStringList> outdated{
            {"gemini",
             {"bom", "utf16", "space-after-opener", "four-dash-closer", "capital-keys", "inner-quotes",
              "bad-escape", "block-not-indented", "wrapped-not-indented", "folded-then-broken"}},
            {"pi", {"bom", "number-name", "lower-case-file"}}};
        QStringList current = agents;
        current.removeIf(
            [&](const QString& agent) { return outdated[agent].contains(record["id"].toString()); });
        return current;
    }

    static void layOut(const Sandbox& box, const QJsonObject& record, const QString& folder)
    {
        for (const auto& [kind, entries] : {std::pair("files", record["files"].toObject()),
                                            std::pair("base64", record["base64"].toObject())}) {
            for (auto it = entries.begin(); it != entries.end(); ++it) {
                const QByteArray text = it->toString().toUtf8();
                box.write(folder + '/' + it.key(),
                          QByteArray(kind) == "files" ? text : QByteArray::fromBase64(text));
            }
        }
        const QJsonObject links = record["links"].toObject();
        for (auto it = links.begin(); it != links.end(); ++it)
            box.link(folder + '/' + it.key(), it->toString());
    }

    static void install(const Sandbox& box, const QJsonObject& record)
    {
        layOut(box, record, ".claude/skills");
        layOut(box, record, ".agents/skills");
    }

    static void addCases()
    {
        QTest::addColumn<QJsonObject>("record");
        for (const QJsonObject& record : readJsonLines("agents/cases.jsonl"))
            QTest::newRow(qPrintable(record["id"].toString())) << record;
    }

    /// Whether the record shows the agent without the words that the author meant.
    static bool isHarmed(const QJsonObject& record, const QString& agent)
    {
        const QString meant = record["meant"].toString().simplified();
        const QJsonArray loaded = record["loads"][agent].toArray();
        return std::none_of(loaded.begin(), loaded.end(), [&](const QJsonValue& skill) {
            QString read = skill["description"].toString(meant).simplified();
            return read.replace("&lt;", "<").replace("&gt;", ">").startsWith(meant);
        });
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_REFERENCE_DATA(); }

    void loadsWhatEachAgentLoads_data() { addCases(); }
    void loadsWhatEachAgentLoads()
    {
        QFETCH(QJsonObject, record);
        for (const QString& agent : agentsOf(record)) {
            const Sandbox box;
            // Pi was recorded in its own folder, the only one in which it reads loose files.
            layOut(box, record,
                   agent == "claude-code" ? ".claude/skills"
                   : agent == "pi"        ? ".pi/skills"
                                          : ".agents/skills");
            QStringList expected;
            QStringList found;
            bool recordsDescriptions = true;
            const auto describe = [&](const QJsonObject& skill) {
                return agent + '|' + skill["name"].toString() +
                       (skill["in_index"].toBool() ? "|listed|" : "|hidden|") +
                       (recordsDescriptions ? skill["description"].toString().trimmed() : QString());
            };
            for (const auto& skill : record["loads"].toObject().value(agent).toArray()) {
                recordsDescriptions = skill.toObject().contains("description");
                expected << describe(skill.toObject());
            }
            for (const QJsonObject& skill :
                 box.skillctlJson({"index", "--installed", "--agent", agent}).rows("skills"))
                found << describe(skill);
            expected.sort();
            found.sort();
            QCOMPARE(found.join('\n'), expected.join('\n'));
        }
    }

    void namesTheAgentsThatAreHarmed_data() { addCases(); }
    void namesTheAgentsThatAreHarmed()
    {
        QFETCH(QJsonObject, record);
        const Sandbox box;
        install(box, record);
        const Outcome outcome = box.skillctlJson({"check", "--installed"});
        QStringList named;
        for (const QJsonObject& finding : outcome.rows("findings")) {
            if (finding["severity"] != "note")
                named += finding["agents"].toVariant().toStringList();
        }
        bool isAnyHarmed = false;
        for (const QString& agent : agentsOf(record)) {
            isAnyHarmed = isAnyHarmed || isHarmed(record, agent);
            QVERIFY2(!isHarmed(record, agent) || named.contains(agent),
                     qPrintable(agent + ": " + outcome.out));
        }
        if (!isAnyHarmed && agentsOf(record) == agents && record["reference_validator_passes"].toBool())
            QVERIFY2(outcome.exitCode == 0, outcome.out);
    }

    void safeFixesSettleAndHarmNobody_data() { addCases(); }
    void safeFixesSettleAndHarmNobody()
    {
        QFETCH(QJsonObject, record);
        const Sandbox box;
        layOut(box, record, "skills");
        const auto errorsOf = [](const Outcome& outcome) {
            return outcome.json()["summary"].toObject()["errors"].toInt(-1);
        };
        const int before = errorsOf(box.skillctlJson({"check"}));
        const int after = errorsOf(box.skillctlJson({"check", "--fix"}));
        QVERIFY(after >= 0 && after <= before);
        QCOMPARE(box.skillctlJson({"check", "--diff"}).json()["diff"].toString("absent"), QString());
    }

    void fixedCaseIsReadAsMeantByAll()
    {
        int mended = 0;
        for (const QJsonObject& record : readJsonLines("agents/cases.jsonl")) {
            const Sandbox box;
            layOut(box, record, "skills");
            const bool isFixed = !box.skillctlJson({"check", "--fix"}).json()["changed"].toArray().isEmpty();
            if (!isFixed || box.skillctl({"check"}).exitCode != 0)
                continue;
            ++mended;
            for (const QString& agent : agents) {
                QString read = box.skillctlJson({"index", "--agent", agent})
                                   .column("skills", "description")
                                   .value(0)
                                   .simplified();
                const QString label = record["id"].toString() + '|' + agent + '|';
                QCOMPARE(label + read.replace("&lt;", "<").replace("&gt;", ">"),
                         label + record["meant"].toString().simplified());
            }
        }
        // Most cases have no safe fix, so only the count shows that fixing has stopped.
        QVERIFY2(mended >= 34, qPrintable(QString("Only %1 cases are mended.").arg(mended)));
    }

    void sendsTheRecordedIndex_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(referencePath("agents/indexes")).entryList({"*.txt"}))
            QTest::newRow(qPrintable(file)) << file;
    }
    void sendsTheRecordedIndex()
    {
        QFETCH(QString, file);
        const QStringList parts = file.split('.');
        const QString& agent = parts[1];
        const Sandbox box;
        for (const QString& skill : skillFilesUnder(referencePath("libraries/" + parts[0]))) {
            box.write((agent == "claude-code" ? ".claude/skills/" : ".agents/skills/") +
                          QFileInfo(skill).dir().dirName() + "/SKILL.md",
                      readFile(skill));
        }
        QStringList arguments{"index", "--installed", "--agent", agent};
        if (parts.contains("200k"))
            arguments << "--tokenizer"
                      << "claude-3"
                      << "--window"
                      << "200000";
        const QString sent = box.skillctlJson(arguments).json()["text"].toString();
        const QString recorded = QString::fromUtf8(readFile(referencePath("agents/indexes/" + file)))
                                     .replace("{PROJECT}", box.path());

        const bool isXml = recorded.contains("<available_skills>");
        const qsizetype begin =
            isXml
                ? recorded.indexOf("  <skill>")
                : recorded.indexOf("\n- ", recorded.indexOf(agent == "claude-code" ? ":" : "### Available")) +
                      1;
        const qsizetype end = isXml ? recorded.lastIndexOf("</available_skills>")
                                    : recorded.lastIndexOf("</skills_instructions>");
        const auto entriesOf = [&](const QString& text) {
            QStringList entries = (text.trimmed() + "\n  ").split(isXml ? "</skill>\n  " : "\n");
            if (agent == "gemini") // It promises no order.
                entries.sort();
            return entries;
        };
        QCOMPARE(entriesOf(sent), entriesOf(recorded.mid(begin, end < 0 ? -1 : end - begin)));
    }
};

SUITE(RecordedAgentsTest)
#include "recorded_agents_test.moc"
