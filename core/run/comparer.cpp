#include "core/run/comparer.h"

#include "core/run/witness.h"
#include "core/verdict/columns.h"

#include <xxhash.h>

namespace lineup {
namespace {

// All but the tables' rows that a comparison depends on.
QString termsOf(const CompareOptions &options, const ColumnPairing &columns)
{
    QString terms;
    QTextStream out(&terms);
    out.setRealNumberPrecision(17);
    out << options.limited << options.offset << options.strict << ' ' << options.tolerance.relative.value_or(-1) << ' '
        << options.tolerance.absolute;
    for (const int column : options.orderBy + QList<int>{-1} + options.key)
        out << ' ' << column;
    for (const ColumnPair &pair : columns.pairs)
        out << ' ' << pair.left << (pair.ignored ? 'x' : '=') << pair.right;
    out << ' ' << columns.unknown.join(u',');
    return terms;
}

} // namespace

QString digestOf(const Table &table, bool ordered)
{
    QString types;
    for (const Column &column : table.columns())
        types += typeName(column.type) + u',';
    const QByteArray heading = types.toLatin1() + (table.truncated() ? "+" : "");
    XXH128_hash_t sum = XXH3_128bits(heading.data(), heading.size());
    std::string bytes;
    for (qint64 index = 0; index < table.rowCount(); ++index) {
        bytes.clear();
        const Table::Row row = table.row(index);
        for (int column = 0; column < table.columnCount(); ++column) {
            const Cell cell = row[column];
            const auto head = qToLittleEndian(quint64(cell.text.size()) << 1 | quint64(cell.null));
            bytes.append(reinterpret_cast<const char *>(&head), sizeof head).append(cell.text);
            if (!cell.null && table.columns()[column].type == Type::Mixed)
                bytes.append(typeName(cell.type).data(), typeName(cell.type).size());
        }
        const XXH128_hash_t hash = XXH3_128bits_withSeed(bytes.data(), bytes.size(), ordered ? index + 1 : 0);
        sum = {sum.low64 + hash.low64, sum.high64 + hash.high64};
    }
    return u"%1%2"_s.arg(quint64(sum.high64), 16, 16, QChar(u'0')).arg(quint64(sum.low64), 16, 16, QChar(u'0'));
}

QString Comparer::identityOf(const TablePtr &table)
{
    m_held.insert(table.get(), table);
    return u'@' + QString::number(quintptr(table.get()), 16);
}

QString Comparer::contentOf(const TablePtr &table, bool ordered)
{
    const QString identity = identityOf(table);
    if (!m_shares)
        return identity;
    QString &digest = m_digests[{table.get(), ordered}];
    if (digest.isEmpty())
        digest = digestOf(*table, ordered) + u'/';
    return digest;
}

Result<> Comparer::compare(Pairing &pairing, const std::stop_token &stop)
{
    const std::scoped_lock lock(m_mutex);
    const CompareOptions &options = pairing.options;
    const ColumnPairing columns =
        pairColumns(pairing.leftTable->columns(), pairing.rightTable->columns(), options.ignoredColumns);
    const QString terms = termsOf(options, columns);
    const bool ordered = !options.orderBy.isEmpty();
    const QString exactly = identityOf(pairing.leftTable) + identityOf(pairing.rightTable) + u' ' + terms;
    const QString alike = contentOf(pairing.leftTable, ordered) + contentOf(pairing.rightTable, ordered) + u' ' + terms;
    for (const QString &key : {alike, exactly}) {
        if (const auto found = m_compared.constFind(key); found != m_compared.cend()) {
            pairing.comparison = *found;
            if (agrees(found->verdict))
                pairing.comparison.columns = columns.pairs;
            return {};
        }
    }
    ++m_comparisons;
    Result<Comparison> comparison = lineup::compare(*pairing.leftTable, *pairing.rightTable, options, stop);
    LINEUP_TRY(comparison);
    pairing.comparison = *std::move(comparison);
    pairing.comparison.rows = std::vector<RowPair>();
    // A difference names rows by their numbers, which are those of these two tables alone.
    m_compared.insert(agrees(pairing.comparison.verdict) ? alike : exactly, pairing.comparison);
    return {};
}

Result<std::optional<Rules>> Comparer::admits(const Witness &witness, const TablePtr &answer,
                                              const CompareOptions &options, const std::stop_token &stop)
{
    if (answer->rowCount() != std::ssize(witness.places))
        return std::nullopt;
    const std::scoped_lock lock(m_mutex);
    const CompareOptions loose{.tolerance = options.tolerance, .ignoredColumns = options.ignoredColumns};
    const size_t places = qHashRange(witness.places.begin(), witness.places.end());
    const QString key = contentOf(witness.numbered, false) + contentOf(answer, true) + QString::number(places) + u' ' +
                        termsOf(loose, pairColumns(answer->columns(), witness.ties->columns(), loose.ignoredColumns));
    if (const auto found = m_admitted.constFind(key); found != m_admitted.cend())
        return *found;
    const Result<TablePtr> placed = numbered(*answer, witness.places);
    LINEUP_TRY(placed);
    ++m_comparisons;
    const Result<Comparison> comparison = lineup::compare(**placed, *witness.numbered, loose, stop);
    LINEUP_TRY(comparison);
    const bool admitted = comparison->changed + comparison->onlyLeft == 0;
    return m_admitted[key] = admitted ? std::optional(comparison->rules) : std::nullopt;
}

Result<Comparison> compareInFull(const Pairing &pairing, const std::stop_token &stop)
{
    return compare(*pairing.leftTable, *pairing.rightTable, pairing.options, stop);
}

} // namespace lineup
