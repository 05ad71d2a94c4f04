#include "skills/document/skill_name.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/document/fields.h"

namespace skills {

namespace {

bool isNameLetter(char32_t code)
{
    return QChar::isLetterOrNumber(code) || QChar::isMark(code);
}

} // namespace

QString whyNameIsInvalid(std::string_view name)
{
    for (const Utf8Character c : Utf8Characters(name)) {
        if (QChar::toLower(c.code) != c.code)
            return Tr::tr("The name “%1” holds capital letters.").arg(excerpt(name, 80));
        if (c.code != '-' && !isNameLetter(c.code))
            return Tr::tr("The name “%1” holds “%2”.").arg(excerpt(name, 80), toQString(c.bytes));
    }
    if (name.starts_with('-') || name.ends_with('-') || contains(name, "--"))
        return Tr::tr("The name “%1” has a hyphen at an end, or two in a row.").arg(excerpt(name, 80));
    return {};
}

void requireValidName(std::string_view name)
{
    const std::size_t limit = findField("name")->limit;
    if (name.empty())
        throw Failure(Tr::tr("Give a name, such as release-notes."));
    if (const QString fault = whyNameIsInvalid(name); !fault.isEmpty())
        throw Failure(fault + ' ' + Tr::tr("Use lower-case letters, digits and single hyphens."));
    if (characterCount(name) > limit)
        throw Failure(
            Tr::tr("The name has %1 characters; the limit is %2.").arg(characterCount(name)).arg(limit));
}

std::string nameFrom(std::string_view words)
{
    std::string name;
    for (const Utf8Character c : Utf8Characters(words)) {
        if (isNameLetter(c.code))
            appendUtf8(name, QChar::toLower(c.code));
        else if (!name.empty() && !name.ends_with('-'))
            name += '-';
    }
    const std::string_view kept = firstCharacters(name, findField("name")->limit);
    return std::string(kept.substr(0, kept.find_last_not_of('-') + 1));
}

std::string titleFrom(std::string_view name)
{
    const QString words = toQString(name).replace('-', ' ');
    return (words.left(1).toUpper() + words.mid(1)).toStdString();
}

} // namespace skills
