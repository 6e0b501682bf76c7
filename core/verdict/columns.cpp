#include "core/verdict/columns.h"

#include "core/verdict/buckets.h"

namespace lineup {
namespace {

constexpr int none = ColumnPair::none;

using Names = Both<QStringList>; // in one letter case
using Columns = Both<QList<int>>;

// Puts the right's columns in the order of the left's names, if the two have the same distinct names.
bool orderByName(const Names &names, Columns &columns)
{
    QHash<QString, int> unused;
    for (const int column : std::as_const(columns[Right]))
        unused[names[Right][column]] = column;
    if (unused.size() != columns[Right].size() || unused.size() != columns[Left].size())
        return false;
    QList<int> ordered;
    for (const int column : std::as_const(columns[Left])) {
        ordered << unused.value(names[Left][column], none);
        if (!unused.remove(names[Left][column]))
            return false;
    }
    return std::exchange(columns[Right], ordered) != ordered;
}

// A name marks the columns that have it. A number marks the left's column and the one that would be its partner.
bool mark(const QString &wanted, const Names &names, const Columns &all, Both<QList<bool>> &ignored)
{
    bool found = false;
    const QString name = wanted.toCaseFolded();
    for (const Side side : bothSides) {
        for (qsizetype column = 0; column < names[side].size(); ++column) {
            if (names[side][column] == name)
                found = ignored[side][column] = true;
        }
    }
    const int column = wanted.toInt() - 1;
    if (found || column < 0 || column >= names[Left].size())
        return found;
    ignored[Left][column] = true;
    const bool sameCount = all[Left].size() == all[Right].size();
    if (const qsizetype partner = sameCount ? all[Right][column] : names[Right].indexOf(names[Left][column]);
        partner >= 0)
        ignored[Right][partner] = true;
    return true;
}

Columns where(const Both<QList<bool>> &ignored, bool wanted)
{
    Columns columns;
    for (const Side side : bothSides) {
        for (int column = 0; column < ignored[side].size(); ++column) {
            if (ignored[side][column] == wanted)
                columns[side] << column;
        }
    }
    return columns;
}

} // namespace

QList<ColumnPair> ColumnPairing::compared() const
{
    QList<ColumnPair> kept = pairs;
    kept.removeIf([](const ColumnPair &pair) { return pair.ignored; });
    return kept;
}

int ColumnPairing::partnerOf(int leftColumn) const
{
    const auto found = std::ranges::find(pairs, leftColumn, &ColumnPair::left);
    return found == pairs.end() || found->ignored ? none : found->right;
}

ColumnPairing pairColumns(const QList<Column> &left, const QList<Column> &right, const QStringList &ignored)
{
    Names names;
    Both<QList<bool>> marks;
    for (const Side side : bothSides) {
        for (const Column &column : side == Left ? left : right)
            names[side] << column.name.toCaseFolded();
        marks[side].fill(false, names[side].size());
    }
    Columns all = where(marks, false);
    orderByName(names, all);

    ColumnPairing pairing;
    for (const QString &wanted : ignored) {
        if (!mark(wanted, names, all, marks))
            pairing.unknown << wanted;
    }
    // Engines name an expression each in its own way, so one side's name stands for the pair.
    if (left.size() == right.size() && marks[Left].count(true) != marks[Right].count(true)) {
        for (const auto [one, other] : std::views::zip(std::as_const(all[Left]), std::as_const(all[Right])))
            marks[Left][one] = marks[Right][other] = marks[Left][one] || marks[Right][other];
    }

    if (marks[Left].count(false) != marks[Right].count(false)) // They differ anyway, and are shown whole.
        marks = {QList<bool>(left.size()), QList<bool>(right.size())};

    Columns kept = where(marks, false);
    const Columns dropped = where(marks, true);
    pairing.reordered = orderByName(names, kept);
    const auto pairOf = [&](const Columns &columns, qsizetype index, bool isIgnored) {
        const int one = columns[Left].value(index, none);
        const int other = columns[Right].value(index, none);
        return ColumnPair{one, other, one == none ? right[other].name : left[one].name, isIgnored};
    };
    for (qsizetype i = 0; i < std::max(kept[Left].size(), kept[Right].size()); ++i)
        pairing.pairs << pairOf(kept, i, false);
    for (qsizetype i = 0; i < std::max(dropped[Left].size(), dropped[Right].size()); ++i)
        pairing.pairs << pairOf(dropped, i, true);
    std::ranges::stable_sort(pairing.pairs, {}, [](const ColumnPair &pair) {
        return pair.left == none || pair.right == none ? maxResultColumns : pair.left;
    });
    return pairing;
}

Result<TablePtr> withColumns(const Table &table, const QList<int> &columns, const std::stop_token &stop)
{
    QList<Column> headings;
    for (const int column : columns)
        headings << table.columns()[column];
    TableBuilder builder(headings);
    for (qint64 index = 0; index < table.rowCount(); ++index) {
        if (stop.stop_requested())
            return cancelled();
        const Table::Row row = table.row(index);
        for (const int column : columns)
            builder.add(row[column]);
        LINEUP_TRY(builder.endRow());
    }
    return builder.finish(table.truncated());
}

} // namespace lineup
