#include "core/sql/keywords.h"

#include <QScopeGuard>

#include <pg_query.h>
#include <pg_query/pg_query.pb-c.h>

namespace lineup::sql {

bool needsQuotes(const QString &word)
{
    // Free in PostgreSQL, whose scanner knows the rest, but not in SQLite, DuckDB or MariaDB.
    static const QStringList reservedElsewhere =
        QStringLiteral(
            "add alter anti asof at by call change commit condition database delete describe drop escape explain "
            "force if ignore index insert key keys lambda lines load lock long match option over partition "
            "pivot qualify range read release rename repeat replace return rows schema semi set show signal "
            "sql transaction trigger update usage use write")
            .split(u' ');
    if (reservedElsewhere.contains(word, Qt::CaseInsensitive))
        return true;
    const PgQueryScanResult result = pg_query_scan(word.toUtf8().constData());
    const auto freeResult = qScopeGuard([&] { pg_query_free_scan_result(result); });
    if (result.error)
        return true;
    PgQuery__ScanResult *scanned =
        pg_query__scan_result__unpack(nullptr, result.pbuf.len, reinterpret_cast<const uint8_t *>(result.pbuf.data));
    const auto freeScanned = qScopeGuard([&] { pg_query__scan_result__free_unpacked(scanned, nullptr); });
    return scanned->n_tokens != 1 || scanned->tokens[0]->keyword_kind > PG_QUERY__KEYWORD_KIND__UNRESERVED_KEYWORD;
}

} // namespace lineup::sql
