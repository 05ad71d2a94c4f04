#include "skills/base/failure.h"
#include "skills/base/text.h"
#include "skills/formats/json_edit.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace skills;

class JsonEditTest : public QObject {
    Q_OBJECT

    static std::string compact(const std::string& text)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text))
            .toJson(QJsonDocument::Compact)
            .toStdString();
    }

private slots:
    void blanksCommentsOutsideStrings()
    {
        COMPARE_TEXT(withCommentsBlanked("1 // x\n2"), "1     \n2");
        COMPARE_TEXT(withCommentsBlanked("1/*a\nb*/2"), "1   \n   2");
        COMPARE_TEXT(withCommentsBlanked("\"a\\\"//b\""), "\"a\\\"//b\"");
    }

    void replacesOnlyTheValue()
    {
        COMPARE_TEXT(setJsonMember("{ \"z\" : 1.50,\"a\":2 }", {"a"}, true), "{ \"z\" : 1.50,\"a\":true }");
        COMPARE_TEXT(setJsonMember("{\"b\": \"}\", \"a\": {\"b\": [1]}}", {"a", "b"}, "x"),
                     "{\"b\": \"}\", \"a\": {\"b\": \"x\"}}");
    }

    void newMemberCopiesTheLayout()
    {
        COMPARE_TEXT(setJsonMember("{\n\t\"a\": 1\n}\n", {"b"}, 2), "{\n\t\"a\": 1,\n\t\"b\": 2\n}\n");
        COMPARE_TEXT(setJsonMember("{\r\n  \"a\": 1\r\n}", {"b"}, 2), "{\r\n  \"a\": 1,\r\n  \"b\": 2\r\n}");
    }

    void emptyTextIsAnEmptyCollection()
    {
        COMPARE_TEXT(compact(setJsonMember("", {"a", "b"}, 1)), "{\"a\":{\"b\":1}}");
        COMPARE_TEXT(compact(appendJsonItem("", "x")), "[\"x\"]");
    }

    void findsTheItemsOfAList()
    {
        QCOMPARE(itemsOfJsonList("[1, \"a,]\", [2, 3]]"), (std::vector<Span>{{1, 2}, {4, 9}, {11, 17}}));
        QVERIFY(itemsOfJsonList("[ ]").empty());
    }

    void addsAndRemovesItems()
    {
        COMPARE_TEXT(appendJsonItem("[\n  1\n]\n", 2), "[\n  1,\n  2\n]\n");
        COMPARE_TEXT(removeJsonItem("[1, 2, 3]", 0), "[2, 3]");
        COMPARE_TEXT(removeJsonItem("[1, 2, 3]", 1), "[1, 3]");
        COMPARE_TEXT(removeJsonItem("[1, 2, 3]", 2), "[1, 2]");
        COMPARE_TEXT(removeJsonItem("[1]", 0), "[]");
    }

    void refusesAnotherKindOfText()
    {
        QVERIFY_THROWS_EXCEPTION(Failure, setJsonMember("[]", {"a"}, 1));
        QVERIFY_THROWS_EXCEPTION(Failure, setJsonMember("{\"a\":", {"a"}, 1));
        QVERIFY_THROWS_EXCEPTION(Failure, appendJsonItem("{}", 1));
        QVERIFY_THROWS_EXCEPTION(Failure, removeJsonItem("{}", 0));
    }
};

SUITE(JsonEditTest)
#include "json_edit_test.moc"
