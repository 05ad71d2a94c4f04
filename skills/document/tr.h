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

/// "A", "A and B", "A, B and C".
inline QString joinedWithAnd(QStringList parts)
{
    if (parts.size() < 2)
        return parts.value(0);
    const QString last = parts.takeLast();
    return Tr::tr("%1 and %2").arg(parts.join(Tr::tr(", ")), last);
}

} // namespace skills
