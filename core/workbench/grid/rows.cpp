#include "core/workbench/grid/rows.h"

#include <QStringMatcher>

#include <charconv>
#include <cmath>

namespace lineup {
namespace {

struct SortKey {
    enum class Kind { Number, Text, Null };

    long double number = 0; // exact for 64-bit integers
    std::string_view text;
    Kind kind = Kind::Text;
    quint32 row = 0;
};

SortKey keyOf(const Cell &cell, quint32 row)
{
    SortKey key{.text = cell.text, .kind = cell.null ? SortKey::Kind::Null : SortKey::Kind::Text, .row = row};
    if (!cell.null && (isNumeric(cell.type) || cell.type == Type::Untyped)) {
        const auto [end, error] = std::from_chars(cell.text.begin(), cell.text.end(), key.number);
        if (error == std::errc() && end == cell.text.end() && !std::isnan(key.number))
            key.kind = SortKey::Kind::Number;
    }
    return key;
}

bool before(const SortKey &left, const SortKey &right)
{
    if (left.kind != right.kind)
        return left.kind < right.kind;
    if (left.kind != SortKey::Kind::Number)
        return left.text < right.text;
    if (left.number != right.number)
        return left.number < right.number;
    // They differ only past a long double's digits.
    return left.number < 0 ? right.text < left.text : left.text < right.text;
}

bool holds(const Table &table, qint64 row, const QStringMatcher &matcher)
{
    return std::ranges::any_of(std::views::iota(0, table.columnCount()),
                               [&](int column) { return matcher.indexIn(table.cell(row, column).toString()) >= 0; });
}

} // namespace

std::vector<quint32> arrangeRows(const Table &table, const RowArrangement &arrangement)
{
    const QStringMatcher matcher(arrangement.filter, Qt::CaseInsensitive);
    std::vector<quint32> rows;
    for (quint32 row = 0; row < table.rowCount(); ++row) {
        if (arrangement.filter.isEmpty() || holds(table, row, matcher))
            rows.push_back(row);
    }
    if (arrangement.sortColumn < 0)
        return rows;

    std::vector<SortKey> keys;
    keys.reserve(rows.size());
    for (const quint32 row : rows)
        keys.push_back(keyOf(table.cell(row, arrangement.sortColumn), row));
    const auto nulls =
        std::ranges::stable_partition(keys, [](const SortKey &key) { return key.kind != SortKey::Kind::Null; });
    std::stable_sort(keys.begin(), nulls.begin(), [&](const SortKey &left, const SortKey &right) {
        return arrangement.descending ? before(right, left) : before(left, right);
    });
    std::ranges::transform(keys, rows.begin(), &SortKey::row);
    return rows;
}

} // namespace lineup
