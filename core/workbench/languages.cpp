#include "core/workbench/languages.h"

#include "core/catalog/dialect.h"
#include "core/sql/keywords.h"

#include <QRegularExpression>

namespace lineup {

QString sharingKey(const System &system)
{
    return system.portable ? system.language : system.recipeFolders.value(0);
}

QString spelledName(const System &system, const QString &name)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z_]\w*\z)"_s);
    if (system.language != u"sql" || (plain.match(name).hasMatch() && !sql::needsQuotes(name)))
        return name;
    const QChar quote = system.syntax == u"SQL (MySQL)" ? u'`' : u'"';
    QString inside = QString(name).replace(quote, QString(2, quote));
    if (quote == u'"' && Dialect::of(system).backslashEscapes)
        inside.replace(u'\\', u"\\\\"_s);
    return quote + inside + quote;
}

} // namespace lineup
