#include "skills/analysis/terms.h"

#include "skills/base/unicode.h"

#include <QSet>

#include <libstemmer.h>
#include <memory>

namespace skills {

namespace {

QString stemOf(const QString& word)
{
    thread_local const std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer(
        sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete);
    const QByteArray bytes = word.toUtf8();
    const sb_symbol* stem = sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(bytes.data()),
                                            static_cast<int>(bytes.size()));
    return QString::fromUtf8(reinterpret_cast<const char*>(stem), sb_stemmer_length(stemmer.get()));
}

template <class Visit>
void forEachTerm(const QString& text, Visit visit)
{
    static const QStringList listed =
        QString(
            "about all also am been but hello here hey hi just not one so some thanks there was were will "
            "a an and any are as ask asked asks at be by can could do for from has have how i if in "
            "including into is it its like me my need needs of on or our please should skill such that "
            "the their them then these this to use used user users uses using via want wants we what "
            "when whenever which with would you your 用户 使用 时使 当用 用于 技能 需要")
            .split(' ');
    static const QSet<QString> common(listed.begin(), listed.end());
    const auto isUnspaced = [&](qsizetype at) {
        return at < text.size() && text[at].unicode() >= 0x3040 && text[at].unicode() < 0xa000;
    };
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = at;
        while (end < text.size() && !isUnspaced(end) &&
               (text[end].isLetterOrNumber() || text[end].isMark() ||
                (end > at && (text[end] == '+' || text[end] == '#'))))
            ++end;
        const qsizetype length = isUnspaced(at) && isUnspaced(at + 1) ? 2 : end - at;
        if (const QString word = text.sliced(at, length).toLower(); length > 0 && !common.contains(word))
            visit(stemOf(word), at, length);
        at = std::max(end, at + 1);
    }
}

} // namespace

QStringList termsOf(std::string_view text)
{
    QStringList terms;
    forEachTerm(toQString(text),
                [&](const QString& term, qsizetype /*at*/, qsizetype /*length*/) { terms << term; });
    return terms;
}

QList<std::pair<QString, QString>> termsWithWords(const QString& text)
{
    QList<std::pair<QString, QString>> found;
    QSet<QString> seen;
    forEachTerm(text, [&](const QString& term, qsizetype at, qsizetype length) {
        if (!seen.contains(term))
            found.append({*seen.insert(term), text.sliced(at, length)});
    });
    return found;
}

QList<std::pair<qsizetype, qsizetype>> placesOfTerms(const QString& text, const QStringList& terms)
{
    QList<std::pair<qsizetype, qsizetype>> places;
    forEachTerm(text, [&](const QString& term, qsizetype at, qsizetype length) {
        if (!terms.contains(term))
            return;
        if (!places.isEmpty() && places.back().first + places.back().second >= at)
            places.back().second = at + length - places.back().first;
        else
            places.append({at, length});
    });
    return places;
}

} // namespace skills
