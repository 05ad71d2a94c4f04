#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <concepts>

namespace skills {

/// The translation context for all messages outside a QObject. The context has the struct's name, since
/// lupdate falls back on that name when it cannot follow a `using`.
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

/// Joins sentences, with spaces between them if the language uses those. Empty ones are left out.
inline QString joinedSentences(QStringList sentences)
{
    sentences.removeAll({});
    return sentences.join(Tr::tr("%1 %2", "two sentences").arg(QString(), QString()));
}

/// The first few items, followed by an item that says how many more there are.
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
