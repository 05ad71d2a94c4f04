#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <concepts>

namespace skills {

/// The translation context of all that is said outside a QObject. It bears the struct's own name, which is
/// what lupdate falls back on wherever it cannot follow a `using`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// A figure with thousands separators, the same in every locale so that output can be compared.
template <std::integral Number>
QString grouped(Number number)
{
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(number));
}

/// "+142", "-7" or "0".
template <std::integral Number>
QString signedFigure(Number delta)
{
    return (delta > 0 ? "+" : "") + grouped(delta);
}

/// `one` for exactly one, and otherwise `many` with the figure put in.
template <std::integral Number>
QString counted(Number number, const QString& one, const QString& many)
{
    return number == 1 ? one : many.arg(grouped(number));
}

/// One after another, with a space between where the language has one. Empty ones are left out.
inline QString joinedSentences(QStringList sentences)
{
    sentences.removeAll({});
    return sentences.join(Tr::tr("%1 %2", "two sentences").arg(QString(), QString()));
}

/// The first of many items, and then one that counts the rest.
inline QStringList shortList(const QStringList& items, qsizetype most)
{
    if (items.size() <= most)
        return items;
    return items.first(most) << Tr::tr("… and %1 more").arg(grouped(items.size() - most));
}

/// "A", "A and B", "A, B and C".
inline QString joinedWithAnd(QStringList parts)
{
    if (parts.size() < 2)
        return parts.value(0);
    const QString last = parts.takeLast();
    return Tr::tr("%1 and %2").arg(parts.join(Tr::tr(", ")), last);
}

} // namespace skills
