#include "core/verdict/compare.h"

#include "core/verdict/alignment.h"
#include "core/verdict/columns.h"
#include "core/verdict/hints.h"
#include "core/verdict/ties.h"

#include <QLocale>
#include <QSet>

#include <mutex>

namespace lineup {
namespace {

using State = RowPair::State;

Result<> checkOptions(const Table &table, const CompareOptions &options)
{
    for (const int column : options.orderBy + options.key) {
        if (column < 0 || column >= table.columnCount())
            return fail(tr("There is no column %1 to sort or pair rows by.").arg(column + 1),
                        tr("Give column numbers from 1 to %1.").arg(table.columnCount()));
    }
    return options.tolerance.check();
}

CertainRows certainRows(const Ties &ties, const CompareOptions &options, qint64 commonRows, bool truncated)
{
    CertainRows certain;
    const bool endIsCut = options.limited || truncated;
    if (ties.groups.empty() || commonRows == 0)
        return endIsCut || options.offset ? CertainRows{0, 0} : certain;
    if (options.offset)
        certain.begin = std::ranges::upper_bound(ties.groups, 0) - ties.groups.begin();
    if (endIsCut)
        certain.end = std::ranges::lower_bound(ties.groups, ties.groups[commonRows - 1]) - ties.groups.begin();
    return certain;
}

bool isInPlace(const RowIndexes &partners)
{
    return std::ranges::is_sorted(partners | std::views::filter([](qint32 row) { return row != RowPair::none; }));
}

void tally(Comparison &comparison, bool strict)
{
    for (RowPair &row : comparison.rows) {
        row.different = row.state > (strict ? State::Identical : State::Equivalent);
        comparison.changed += row.state == State::Changed;
        comparison.onlyLeft += row.state == State::OnlyLeft;
        comparison.onlyRight += row.state == State::OnlyRight;
        if (row.different && comparison.firstDifferences.size() < Comparison::firstDifferencesKept)
            comparison.firstDifferences.push_back(row);
    }
}

QString describeCounts(const Comparison &comparison)
{
    QStringList parts;
    if (comparison.changed > 0)
        parts << tr("%1 changed").arg(countOfRows(comparison.changed));
    if (comparison.onlyLeft > 0)
        parts << tr("%1 only on the left").arg(countOfRows(comparison.onlyLeft));
    if (comparison.onlyRight > 0)
        parts << tr("%1 only on the right").arg(countOfRows(comparison.onlyRight));
    return parts.join(u", ");
}

QString describe(const Comparison &comparison, qint64 rowCount, bool truncated)
{
    const QString counts = describeCounts(comparison);
    switch (comparison.verdict) {
    case Verdict::Identical:
        return rowCount == 0 ? tr("Both results are empty.") : tr("The same values, in %1.").arg(countOfRows(rowCount));
    case Verdict::Equivalent:
        return tr("They agree in %1, but not exactly.").arg(countOfRows(rowCount));
    case Verdict::Inconclusive:
        return truncated ? tr("A fetch was truncated, so not all rows were compared.")
                         : tr("They differ only where a cut leaves the choice of rows open: %1.").arg(counts);
    case Verdict::Different:
        break;
    }
    return counts.isEmpty() ? tr("They agree only under rules, and a strict comparison allows none.") : counts + u'.';
}

// The sort values differ in some row. Order is then set aside, to tell other rows from the same rows in another order.
void explainBrokenOrder(Comparison &comparison, Matching &matching, const CompareOptions &options, qint32 firstBreak)
{
    matching.matchAll();
    const bool sameRows = matching.freeRows(Left).empty() && matching.freeRows(Right).empty();
    comparison.verdict = Verdict::Different;
    comparison.rows = sameRows ? alignInPlace(matching) : align(matching, options, {});
    comparison.hints = orderHints(matching.tables, options, firstBreak);
    if (sameRows)
        comparison.summary = tr("The same rows in another order, from row %1.").arg(firstBreak + 1);
    else
        comparison.notes << tr("The sort columns first differ in row %1.").arg(firstBreak + 1);
}

void judgeRows(Comparison &comparison, Matching &matching, const CompareOptions &options, const Ties &ties)
{
    const auto [left, right] = matching.tables;
    const bool truncated = left->truncated() || right->truncated();
    matching.matchAll(ties.groups);
    const Both<RowIndexes> free{matching.freeRows(Left), matching.freeRows(Right)};
    const bool allPaired = free[Left].empty() && free[Right].empty();
    if (!options.orderBy.isEmpty() && !isInPlace(matching.partner[Left]) && !(allPaired && matching.matchInPlace()))
        comparison.rules |= Rule::TieOrder;

    const bool otherCount = left->rowCount() != right->rowCount() && !truncated;
    const CertainRows certain =
        otherCount ? CertainRows()
                   : certainRows(ties, options, std::min(left->rowCount(), right->rowCount()), truncated);
    const auto isCertain = [&](qint32 row) { return certain.contains(row); };
    if (otherCount || std::ranges::any_of(free[Left], isCertain))
        comparison.verdict = Verdict::Different;
    else if (truncated || !allPaired)
        comparison.verdict = Verdict::Inconclusive;
    comparison.rows = align(matching, options, certain);
}

// For each column, the rows in which it differs.
std::vector<qint64> countChanges(const Tables &tables, const std::vector<RowPair> &rows, const CompareOptions &options,
                                 const std::stop_token &stop)
{
    std::vector<qint64> totals(tables[Left]->columnCount());
    std::mutex mutex;
    inParallel(std::ssize(rows), 1 << 14, stop, [&](qint64 begin, qint64 end) {
        std::vector<qint64> counts(totals.size());
        for (const RowPair &pair : std::span(rows).subspan(begin, end - begin)) {
            if (!pair.different || pair.state > State::Changed)
                continue;
            const Table::Row left = tables[Left]->row(pair.left);
            const Table::Row right = tables[Right]->row(pair.right);
            for (int column = 0; column < std::ssize(counts); ++column) {
                const std::optional<Rules> rules = compareCells(left[column], right[column], options.tolerance);
                counts[column] += !rules || (options.strict && *rules);
            }
        }
        const std::scoped_lock lock(mutex);
        std::ranges::transform(totals, counts, totals.begin(), std::plus());
    });
    return totals;
}

// For tables whose columns pair by position. `comparison` has the rules that it took to get them so.
void compareInPlace(Comparison &comparison, const Tables &tables, const CompareOptions &options,
                    const std::stop_token &stop)
{
    const auto [left, right] = tables;
    Matching matching(tables, options.tolerance, stop);
    const Ties ties = options.orderBy.isEmpty() ? Ties() : findTies(*left, *right, options, stop);
    if (ties.firstBreak)
        explainBrokenOrder(comparison, matching, options, *ties.firstBreak);
    else
        judgeRows(comparison, matching, options, ties);
    if (stop.stop_requested())
        return;

    comparison.rules |= Rules::fromInt(std::ranges::fold_left(matching.rules, 0, std::bit_or()));
    if (comparison.verdict == Verdict::Identical && comparison.rules)
        comparison.verdict = options.strict ? Verdict::Different : Verdict::Equivalent;
    tally(comparison, options.strict);
    const bool truncated = left->truncated() || right->truncated();
    if (comparison.summary.isEmpty()) {
        comparison.summary = describe(comparison, left->rowCount(), truncated);
        comparison.hints += rowHints(tables, comparison.firstDifferences, options.tolerance);
    }
    if (truncated && comparison.verdict == Verdict::Different)
        comparison.notes << tr("A fetch was truncated, so not all rows were compared.");
}

QStringList notesOnIgnored(const ColumnPairing &pairing)
{
    QStringList names;
    for (const ColumnPair &pair : pairing.pairs) {
        if (pair.ignored)
            names << pair.name;
    }
    QStringList notes;
    if (!names.isEmpty()) {
        notes << (names.size() == 1 ? tr("The column %1 was ignored, as asked.")
                                    : tr("The columns %1 were ignored, as asked."))
                     .arg(names.join(u", "));
    }
    for (const QString &name : pairing.unknown)
        notes << tr("There is no column %1 to ignore.").arg(name);
    return notes;
}

// Names the columns that one side lacks, if the names show which they are.
QStringList notesOnExtra(const Tables &tables)
{
    const Side wider = tables[Left]->columnCount() > tables[Right]->columnCount() ? Left : Right;
    QSet<QString> shared;
    for (const Column &column : tables[wider == Left ? Right : Left]->columns())
        shared << column.name.toCaseFolded();
    QStringList extra;
    for (const Column &column : tables[wider]->columns()) {
        if (!shared.remove(column.name.toCaseFolded()))
            extra << column.name;
    }
    if (!shared.isEmpty() || extra.size() == tables[wider]->columnCount())
        return {};
    return {(wider == Left ? tr("Only the left has %1.") : tr("Only the right has %1.")).arg(extra.join(u", "))};
}

// The options for tables that have only these of the left's columns.
CompareOptions narrowed(CompareOptions options, const QList<int> &columns)
{
    for (QList<int> *chosen : {&options.orderBy, &options.key}) {
        for (int &column : *chosen)
            column = int(columns.indexOf(column));
    }
    options.orderBy = options.orderBy.mid(0, options.orderBy.indexOf(-1));
    options.key.removeAll(-1);
    options.ignoredColumns.clear();
    return options;
}

Result<> comparePaired(Comparison &comparison, Tables tables, const Both<QList<int>> &columns,
                       const CompareOptions &options, const std::stop_token &stop)
{
    Both<TablePtr> copies;
    for (const Side side : bothSides) {
        if (columns[side].size() == tables[side]->columnCount() && std::ranges::is_sorted(columns[side]))
            continue;
        const Result<TablePtr> copy = withColumns(*tables[side], columns[side], stop);
        LINEUP_TRY(copy);
        copies[side] = *copy;
        tables[side] = copy->get();
    }
    const CompareOptions inPlace = narrowed(options, columns[Left]);
    if (inPlace.orderBy.size() < options.orderBy.size())
        comparison.notes << tr("Order was checked only up to the first sort column that is ignored.");
    compareInPlace(comparison, tables, inPlace, stop);
    const std::vector<qint64> changes = countChanges(tables, comparison.rows, options, stop);
    if (stop.stop_requested())
        return cancelled();

    for (auto next = changes.begin(); ColumnPair & pair : comparison.columns)
        pair.changed = pair.ignored ? 0 : *next++;
    for (Hint &hint : comparison.hints) {
        const QString &name = tables[Left]->columns()[hint.column].name;
        hint.column = columns[Left][hint.column];
        hint.text = tr("In column %1 (%2), %3.").arg(QString::number(hint.column + 1), name, hint.text);
    }
    return {};
}

} // namespace

Result<> Tolerance::check() const
{
    if (relativeFor(false) >= 0 && relativeFor(false) < 1 && absolute >= 0 && std::isfinite(absolute))
        return {};
    return fail(tr("The tolerance is out of range."),
                tr("A relative tolerance is at least 0 and below 1, and an absolute one is at least 0."));
}

QString countOfRows(qint64 count)
{
    return count == 1 ? tr("1 row") : tr("%1 rows").arg(QLocale(QLocale::English).toString(count));
}

Result<Comparison> compare(const Table &left, const Table &right, const CompareOptions &options,
                           const std::stop_token &stop)
{
    const Tables tables{&left, &right};
    const ColumnPairing pairing = pairColumns(left.columns(), right.columns(), options.ignoredColumns);
    Comparison comparison{.notes = notesOnIgnored(pairing), .columns = pairing.pairs};
    Both<QList<int>> columns;
    for (const ColumnPair &pair : pairing.compared()) {
        for (const Side side : bothSides) {
            if (pair.on(side == Left) != ColumnPair::none)
                columns[side] << pair.on(side == Left);
        }
    }
    if (columns[Left].size() != columns[Right].size()) {
        comparison.verdict = Verdict::Different;
        comparison.summary = tr("The number of columns is %1 on the left and %2 on the right.")
                                 .arg(columns[Left].size())
                                 .arg(columns[Right].size());
        comparison.notes += notesOnExtra(tables);
        comparison.rows = alignUnlike(tables);
        tally(comparison, options.strict);
        return comparison;
    }
    LINEUP_TRY(checkOptions(left, options));

    comparison.rules.setFlag(Rule::ColumnOrder, pairing.reordered);
    LINEUP_TRY(comparePaired(comparison, tables, columns, options, stop));
    if (columns[Left].isEmpty() && !pairing.pairs.isEmpty() && left.rowCount() > 0 && agrees(comparison.verdict)) {
        comparison.verdict = Verdict::Inconclusive;
        comparison.summary = tr("Every column is ignored, so the rows were only counted.");
    }
    return comparison;
}

} // namespace lineup
