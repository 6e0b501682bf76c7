#include "core/verdict/matching.h"

#include "core/verdict/cells.h"

#include <cmath>

namespace lineup {
namespace {

constexpr qint64 pieceRows = 1 << 14;

using CoarsePrints = Both<std::vector<quint64>>;

void matchByCoarsePrint(Matching &matching, const Both<RowIndexes> &rows, const CoarsePrints &prints)
{
    const auto keyRows = [&](Side side, qint64 next, std::span<KeyedRow> keyedRows) {
        for (KeyedRow &keyed : keyedRows) {
            const qint32 row = rows[side][next++];
            keyed = {prints[side][row], quint32(prints[side][row] >> 32), row};
        }
    };
    forEachBucket({std::ssize(rows[Left]), std::ssize(rows[Right])}, keyRows, matching.stop,
                  [&](const Bucket &bucket) { matchBucket(matching, bucket); });
}

// The rows of every bucket that has a pair, and a free row on each side. A few other buckets come with them.
Both<RowIndexes> rowsWorthRepairing(const Matching &matching, const CoarsePrints &prints, size_t freeCount)
{
    constexpr quint8 paired = 1 << 2;
    std::vector<quint8> seen(std::bit_ceil(std::min(prints[Left].size(), 1024 * freeCount))); // few stay in the cache
    const size_t mask = seen.size() - 1;
    for (const Side side : bothSides) {
        for (qint32 row = 0; row < std::ssize(prints[side]); ++row) {
            if (matching.isFree(side, row))
                seen[prints[side][row] & mask] |= 1 << side;
            else if (side == Left)
                seen[prints[side][row] & mask] |= paired;
        }
    }
    Both<RowIndexes> rows;
    for (const Side side : bothSides) {
        for (qint32 row = 0; row < std::ssize(prints[side]); ++row) {
            if (seen[prints[side][row] & mask] == (paired | 1 << Left | 1 << Right))
                rows[side].push_back(row);
        }
    }
    return rows;
}

// Splits a bucket wherever a tolerant column has a gap that no tolerance bridges. Most pieces end up as single pairs.
class Splitter
{
public:
    explicit Splitter(Matching &matching) : m_matching(matching) {}

    void split(std::span<Interval> rows, qsizetype dimension)
    {
        if (!hasFreeRowOnEachSide(rows) || m_matching.stop.stop_requested())
            return;
        const QList<int> &columns = m_matching.plan.tolerant;
        if (rows.size() == 2) {
            const qint32 left = rows[rows[0].side == Left ? 0 : 1].row;
            const qint32 right = rows[rows[0].side == Left ? 1 : 0].row;
            if (const std::optional<Rules> rules = m_matching.agreement(left, right))
                m_matching.pair(left, right, *rules);
            return;
        }
        if (dimension == columns.size()) {
            if (columns.size() > 1)
                measure(rows, *std::ranges::max_element(columns, {}, [&](int c) { return spread(rows, c); }));
            matchCluster(m_matching, rows);
            return;
        }
        measure(rows, columns[dimension]);
        std::ranges::sort(rows, {}, &Interval::low);
        for (size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
            for (double high = rows[begin].high; end < rows.size() && rows[end].low <= high; ++end)
                high = std::max(high, rows[end].high);
            split(rows.subspan(begin, end - begin), dimension + 1);
        }
    }

private:
    [[nodiscard]] bool hasFreeRowOnEachSide(std::span<const Interval> rows) const
    {
        Both<bool> found{};
        return std::ranges::any_of(rows, [&](const Interval &row) {
            found[row.side] |= m_matching.isFree(row.side, row.row);
            return found[Left] && found[Right];
        });
    }

    // If the numbers in two cells agree one by one, so do the means of their lower and upper bounds.
    void measureNested(Interval &row, int column) const
    {
        long double low = 0;
        long double high = 0;
        qint64 count = 0;
        const Value cell = Value::of(m_matching.tables[row.side]->cell(row.row, column));
        forEachNumber(cell, m_matching.plan.entries[column], [&](const Value &number) {
            if (const double middle = number.approximate(); std::isfinite(middle)) {
                const long double distance = reach(number, middle, m_matching.tolerance) + 1e-13L * std::abs(middle);
                low += middle - distance;
                high += middle + distance;
                ++count;
            }
        });
        row.low = double(low / std::max<qint64>(count, 1));
        row.high = double(high / std::max<qint64>(count, 1));
    }

    void measure(std::span<Interval> rows, int column) const
    {
        if (m_matching.plan.entries[column].hasJson()) {
            for (Interval &row : rows)
                measureNested(row, column);
            return;
        }
        Both<bool> allWhole{true, true};
        for (Interval &row : rows) {
            const Value value = underlyingValue(Value::of(m_matching.tables[row.side]->cell(row.row, column)),
                                                m_matching.plan.entries[column]);
            const double middle = value.approximate();
            allWhole[row.side] &= isWhole(value);
            row.low = std::isfinite(middle) ? middle : 0;
            row.high = std::isfinite(middle) ? reach(value, middle, m_matching.tolerance) : 0;
        }
        for (Interval &row : rows) {
            const double distance = allWhole[Left] || allWhole[Right] ? 0 : row.high;
            row.high = row.low + distance;
            row.low -= distance;
        }
    }

    // How many intervals would fit side by side: the more, the fewer candidates each row has.
    [[nodiscard]] double spread(std::span<Interval> rows, int column) const
    {
        measure(rows, column);
        double widths = 0;
        for (const Interval &row : rows)
            widths += row.high - row.low;
        const double extent =
            std::ranges::max(rows, {}, &Interval::high).high - std::ranges::min(rows, {}, &Interval::low).low;
        return widths > 0 ? extent / widths : 0;
    }

    Matching &m_matching;
};

} // namespace

Matching::Matching(const Tables &tables, const Tolerance &tolerance, std::stop_token stop)
    : tables(tables), plan(tables), tolerance(tolerance), stop(std::move(stop)), rules(tables[Left]->rowCount())
{
    for (const Side side : bothSides)
        partner[side].assign(tables[side]->rowCount(), RowPair::none);
}

void Matching::matchAll(std::span<const qint32> groups)
{
    Both<qint64> counts{};
    CoarsePrints coarse;
    for (const Side side : bothSides) {
        counts[side] = tables[side]->rowCount();
        coarse[side].resize(plan.ruled.isEmpty() ? 0 : counts[side]);
    }
    const auto keyRows = [&](Side side, qint64 row, std::span<KeyedRow> keyedRows) {
        Fingerprinter fingerprinter(plan);
        for (KeyedRow &keyed : keyedRows) {
            const auto prints = fingerprinter.of(*tables[side], qint32(row), groups.empty() ? 0 : groups[row]);
            keyed = prints.exact;
            if (!plan.ruled.isEmpty())
                coarse[side][row] = prints.coarse;
            ++row;
        }
    };
    forEachBucket(counts, keyRows, stop, [this](const Bucket &bucket) {
        for (const auto [left, right] : std::views::zip(bucket[Left], bucket[Right])) {
            partner[Left][left] = right;
            partner[Right][right] = left;
        }
    });
    if (plan.ruled.isEmpty())
        return;

    const Both<RowIndexes> rows{freeRows(Left), freeRows(Right)};
    if (rows[Left].empty() || rows[Right].empty())
        return;
    const bool anyIdentical = std::ssize(rows[Left]) < counts[Left];
    matchByCoarsePrint(*this, rows, coarse);
    // Agreement is not transitive, so a pair of identical rows may have to part for two others to find partners.
    if (anyIdentical && std::ranges::contains(partner[Left], RowPair::none) &&
        std::ranges::contains(partner[Right], RowPair::none))
        matchByCoarsePrint(*this, rowsWorthRepairing(*this, coarse, rows[Left].size()), coarse);
}

bool Matching::matchInPlace()
{
    std::vector<quint16> needed(rules.size());
    std::atomic<bool> allAgree = partner[Left].size() == partner[Right].size();
    inParallel(std::ssize(needed), pieceRows, stop, [&](qint64 begin, qint64 end) {
        for (qint64 row = begin; row < end && allAgree.load(std::memory_order_relaxed); ++row) {
            if (const auto found = compareRows(tables[Left]->row(row), tables[Right]->row(row), plan.all, tolerance))
                needed[row] = quint16(found->toInt());
            else
                allAgree = false;
        }
    });
    for (qint32 row = 0; allAgree && row < std::ssize(needed); ++row)
        pair(row, row, Rules::fromInt(needed[row]));
    return allAgree;
}

RowIndexes Matching::freeRows(Side side) const
{
    RowIndexes rows;
    for (qint32 row = 0; row < std::ssize(partner[side]); ++row) {
        if (isFree(side, row))
            rows.push_back(row);
    }
    return rows;
}

std::optional<Rules> Matching::agreement(qint32 left, qint32 right) const
{
    return compareRows(tables[Left]->row(left), tables[Right]->row(right), plan.ruled, tolerance);
}

void Matching::pair(qint32 left, qint32 right, Rules needed)
{
    partner[Left][left] = right;
    partner[Right][right] = left;
    rules[left] = quint16(needed.toInt());
}

void matchBucket(Matching &matching, const Bucket &bucket)
{
    thread_local std::vector<Interval> reused; // most buckets are one pair, too small to be worth an allocation
    std::vector<Interval> large;
    std::vector<Interval> &rows = bucket[Left].size() + bucket[Right].size() < 1024 ? reused : large;
    rows.clear();
    for (const Side side : bothSides) {
        for (const qint32 row : bucket[side])
            rows.push_back({.row = row, .side = side});
    }
    Splitter(matching).split(rows, 0);
}

} // namespace lineup
