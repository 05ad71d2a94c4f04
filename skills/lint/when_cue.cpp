#include "skills/lint/when_cue.h"

#include "skills/base/unicode.h"

#include <QRegularExpression>

namespace skills {

std::optional<std::size_t> findWhenCue(std::string_view description)
{
    static const QRegularExpression cue(
        R"(\b(when(ever)?|if|before|after|during|trigger\w*|activat\w+|invoked?|proactively|(use[ds]?|useful|ideal|best|perfect|designed) (\w+ ){0,2}(for|to|on|in|whenever|with)|asks?|asked|mentions?|requests?)\b)"
        R"(|当.{1,60}时|[时前后][使调启]用|时[，,。]|适用|用于|适合|触发|如果|每当|场景|當.{1,60}時|[時後]使用|適用|用於|觸發)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = toQString(description);
    const qsizetype at = text.indexOf(cue);
    return at < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(text.left(at).toUcs4().size()));
}

bool isEnglishOrChinese(std::string_view description)
{
    for (const Utf8Character c : Utf8Characters(description)) {
        if (c.code >= 0x80 && QChar::script(c.code) != QChar::Script_Han && QChar::isLetter(c.code))
            return false;
    }
    return true;
}

} // namespace skills
