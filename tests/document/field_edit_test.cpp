// Seeded properties of editing one field.

#include "skills/base/failure.h"
#include "skills/document/field_edit.h"
#include "tests/support/other_parser.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace skills;

class FieldEditTest : public QObject {
    Q_OBJECT

    QRandomGenerator random_{7};

    std::string oneOf(std::initializer_list<const char*> choices)
    {
        return *(choices.begin() + random_.bounded(static_cast<int>(choices.size())));
    }

    std::string awkwardText()
    {
        std::string text;
        for (int count = 1 + random_.bounded(6); count > 0; --count) {
            text +=
                oneOf({"word",   "two words", " ",      "  ", "\n",   "\n\n", "\t",  ": ",    ":",
                       " #",     "#",         "'",      "\"", "\\",   "-",    "- ",  "---",   "...",
                       "yes",    "No",        "null",   "~",  "1.10", "0x1f", "1e3", "12:30", "2024-01-02",
                       "[",      "]",         "{",      "}",  ",",    "&a",   "*a",  "!t",    "|",
                       ">",      "%",         "@",      "`",  "?",    "<<",   "=",   "中文",  "😀",
                       "\u00a0", "\u0085",    "\u2028", "\r", "\x01"});
        }
        return text;
    }

    std::string oldValue()
    {
        return oneOf({" plain words", " plain\n  over lines", " 'single'", " \"double\"", " \"a\\nb\"  # why",
                      " >\n  folded\n  text", " >-\n    folded", " |\n  literal\n  text",
                      " |+ # kept\n  literal", "", "\n  on the next line", " [a, b]", "\n  - item"});
    }

private slots:
    void anyTextReadsBackAndNothingElseChanges()
    {
        for (int round = 0; round < 4000; ++round) {
            const std::string newline = oneOf({"\n", "\r\n"});
            const std::string head = replaced("---\n# a remark\nname:   'kept'\ndescription:", "\n", newline);
            const std::string tail = replaced("\nodd_key: [1,  2]\n---\n\nBody\u00a0text  \n", "\n", newline);
            const std::string before = head + replaced(oldValue(), "\n", newline) + tail;
            const std::string text = awkwardText();

            const std::string after = setField(SkillDocument(before), {"description"}, text);

            QVERIFY2(after.starts_with(head) && after.ends_with(tail), after.c_str());
            COMPARE_TEXT(
                tests::readFrontmatter(QByteArray::fromStdString(after))["description"].as<std::string>(),
                text);
            COMPARE_TEXT(setField(SkillDocument(after), {"description"}, text), after);
        }
    }

    void anyListReadsBack()
    {
        for (int round = 0; round < 1500; ++round) {
            const std::string before = "---\nname: a\n" +
                                       oneOf({"", "triggers: [x, 'y']\n", "triggers:\n- x\n",
                                              "triggers:\n    - x # why\n    - y\n", "triggers: x\n"}) +
                                       "last: 1\n---\n";
            TextList items(static_cast<std::size_t>(1 + random_.bounded(3)));
            std::ranges::generate(items, [&] { return awkwardText(); });

            const std::string after = setField(SkillDocument(before), {"triggers"}, items);

            const YAML::Node fields = tests::readFrontmatter(QByteArray::fromStdString(after));
            QVERIFY2(fields["last"].as<int>() == 1, after.c_str());
            QVERIFY2(fields["triggers"].IsSequence()
                         ? fields["triggers"].as<TextList>() == items
                         : listValue(SkillDocument(after).fields(), "triggers") == items,
                     after.c_str());
        }
    }

    void removingWhatWasAddedRestoresTheFile()
    {
        for (int round = 0; round < 500; ++round) {
            const std::string before = "---\nname: a\ndescription:" + oldValue() + "\n---\nBody\n";
            const YamlPath path =
                random_.bounded(2) == 0 ? YamlPath{"license"} : YamlPath{"metadata", "owner"};
            const std::string added = setField(SkillDocument(before), path, awkwardText());
            COMPARE_TEXT(removeField(SkillDocument(added), path), before);
        }
    }

    void anySequenceOfEditsReadsBackAndLeavesTheRestAlone()
    {
        const std::string head = "---\n# a remark\nname:   'kept'\n";
        const std::string middle = "\nodd_key: [1,  2] # stays\n";
        const std::string tail = "---\n\nBody\u00a0text  \n";
        for (int round = 0; round < 300; ++round) {
            std::string text = head + "description:" + oldValue() + middle + tail;
            std::map<YamlPath, std::optional<std::string>> expected;
            for (int step = 0; step < 12; ++step) {
                const YamlPath path = parseFieldPath(
                    oneOf({"description", "license", "when_to_use", "metadata.owner", "metadata.team"}));
                const auto& value = expected[path] =
                    random_.bounded(4) > 0 ? std::optional(awkwardText()) : std::nullopt;
                text = value ? setField(SkillDocument(text), path, *value)
                             : removeField(SkillDocument(text), path);

                QVERIFY2(text.starts_with(head) && contains(text, middle) && text.ends_with(tail),
                         text.c_str());
                const YAML::Node fields = tests::readFrontmatter(QByteArray::fromStdString(text));
                for (const auto& [key, wanted] : expected) {
                    const YAML::Node outer = fields[key[0]];
                    const YAML::Node found = key.size() > 1 && outer ? outer[key[1]] : outer;
                    QVERIFY2((found ? std::optional(found.as<std::string>()) : std::nullopt) == wanted,
                             text.c_str());
                }
            }
        }
    }

    void noisyFrontmatterIsEditedRightOrRefused()
    {
        int edited = 0;
        for (int round = 0; round < 4000; ++round) {
            const SkillDocument document("---\nname: " + awkwardText() + "\n" + oneOf({"", "k:", "k: "}) +
                                         awkwardText() + "\n---\nBody\n");
            try {
                const SkillDocument after(setField(document, {"description"}, "New: text"));
                QVERIFY2(after.fields().scalar("description") == "New: text", after.text().c_str());
                COMPARE_TEXT(after.body(), document.body());
                ++edited;
            } catch (const Failure& failure) {
                QVERIFY(!failure.message().isEmpty());
            }
        }
        QVERIFY(edited > 100);
    }
};

SUITE(FieldEditTest)
#include "field_edit_test.moc"
