#include "core/run/names.h"

#include "core/sql/keywords.h"

#include <QRegularExpression>

namespace lineup {

QString spelledName(const System &system, const QString &name)
{
    if (system.language != u"sql")
        return name;
    const Dialect &dialect = system.dialect;
    static const QRegularExpression plain(uR"(\A[A-Za-z]\w*\z)"_s); // the standard lets none start with _
    if (plain.match(name).hasMatch() && !dialect.reservedWords.contains(name.toLower()) && !sql::needsQuotes(name))
        return name;
    return quotedName(system, name);
}

QString quotedName(const System &system, const QString &name)
{
    const Dialect &dialect = system.dialect;
    const QChar quote = dialect.backtickNames ? u'`' : u'"';
    QString inside = QString(name).replace(quote, QString(2, quote));
    if (quote == u'"' && dialect.backslashEscapes)
        inside.replace(u'\\', u"\\\\"_s);
    return quote + inside + quote;
}

bool namesAlike(const QString &one, const QString &other)
{
    const auto loose = [](QString name) {
        return name.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toCaseFolded();
    };
    return loose(one) == loose(other);
}

} // namespace lineup
