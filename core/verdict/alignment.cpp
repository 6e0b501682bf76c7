#include "core/verdict/alignment.h"

#include "core/verdict/cells.h"

#include <QSet>

namespace lineup {
namespace {

using State = RowPair::State;
constexpr qint32 none = RowPair::none;

// Finds, for rows that have no partner, the row on the other side that they most likely became.
class Guesser
{
public:
    Guesser(const Matching &matching, const CompareOptions &options, CertainRows certain)
        : m_matching(matching), m_options(options), m_certain(certain),
          m_rows{matching.freeRows(Left), matching.freeRows(Right)}
    {
        for (const Side side : bothSides)
            m_guess[side].assign(matching.partner[side].size(), none);
    }

    Both<RowIndexes> guess() &&
    {
        if (!m_options.key.isEmpty()) {
            pairBy(m_options.key, true);
            return std::move(m_guess);
        }
        const QList<int> &columns = m_matching.plan.all;
        for (const int column : columns) {
            if (columns.size() > 1 && canAfford(1) && looksLikeKey(column))
                pairBy({column}, !m_options.orderBy.contains(column));
        }
        if (const QList<int> steady = steadyColumns(); !steady.isEmpty())
            pairBy(steady, withoutSortColumns(steady).size() > 1);
        for (qsizetype changed = columns.size() - 1; changed >= 0 && columns.size() > 1; --changed) {
            const QList<int> others = columns.first(changed) + columns.sliced(changed + 1);
            if (canAfford(columns.size()))
                pairBy(others, withoutSortColumns(others).size() > 1);
        }
        for (const qint32 row : m_rows[Left]) {
            if (m_certain.contains(row) && std::ranges::binary_search(m_rows[Right], row))
                m_guess[Left][row] = m_guess[Right][row] = row;
        }
        return std::move(m_guess);
    }

private:
    [[nodiscard]] bool canAfford(qint64 columns) const
    {
        return !m_rows[Left].empty() && !m_rows[Right].empty() && m_cellsLeft >= columns * std::ssize(m_rows[Left]);
    }

    [[nodiscard]] QList<int> withoutSortColumns(QList<int> columns) const
    {
        columns.removeIf([this](int column) { return m_options.orderBy.contains(column); });
        return columns;
    }

    // The columns that hold the same values in both sides' lone rows, as when an expression differs in every row.
    [[nodiscard]] QList<int> steadyColumns() const
    {
        QList<int> steady;
        if (m_rows[Left].size() != m_rows[Right].size() || m_rows[Left].size() < 3)
            return steady;
        for (const int column : m_matching.plan.all) {
            std::atomic<quint64> balance = 0;
            inParallel(std::ssize(m_rows[Left]), 1 << 14, m_matching.stop,
                       [&, one = QList{column}](qint64 begin, qint64 end) {
                           Fingerprinter fingerprinter(m_matching.plan);
                           quint64 sum = 0;
                           for (qint64 i = begin; i < end; ++i) {
                               sum += fingerprinter.ofColumns(*m_matching.tables[Left], m_rows[Left][i], one).low -
                                      fingerprinter.ofColumns(*m_matching.tables[Right], m_rows[Right][i], one).low;
                           }
                           balance += sum;
                       });
            if (balance == 0)
                steady << column;
        }
        // With fewer, they are more likely other rows.
        return 2 * steady.size() >= m_matching.plan.all.size() ? steady : QList<int>();
    }

    [[nodiscard]] bool looksLikeKey(int column) const
    {
        Fingerprinter fingerprinter(m_matching.plan);
        for (const Table *table : m_matching.tables) {
            QSet<quint64> seen;
            for (qint32 row = 0; row < std::min<qint64>(table->rowCount(), 1000); ++row) {
                seen.insert(fingerprinter.ofColumns(*table, row, {column}).low);
                if (seen.size() <= row)
                    return false;
            }
        }
        return true;
    }

    // Rows that a cut left open are other rows, unless they share more than their sort values.
    void pairBy(const QList<int> &columns, bool openRowsToo)
    {
        m_cellsLeft -= columns.size() * std::ssize(m_rows[Left]);
        const auto keyRows = [&](Side side, qint64 next, std::span<KeyedRow> keyedRows) {
            Fingerprinter fingerprinter(m_matching.plan);
            for (KeyedRow &keyed : keyedRows)
                keyed = fingerprinter.ofColumns(*m_matching.tables[side], m_rows[side][next++], columns);
        };
        const auto pairUp = [&](const Bucket &bucket) {
            for (const auto [left, right] : std::views::zip(bucket[Left], bucket[Right])) {
                if (openRowsToo || (m_certain.contains(left) && m_certain.contains(right))) {
                    m_guess[Left][left] = right;
                    m_guess[Right][right] = left;
                }
            }
        };
        forEachBucket({std::ssize(m_rows[Left]), std::ssize(m_rows[Right])}, keyRows, m_matching.stop, pairUp);
        for (const Side side : bothSides)
            std::erase_if(m_rows[side], [&](qint32 row) { return m_guess[side][row] != none; });
    }

    const Matching &m_matching;
    const CompareOptions &m_options;
    CertainRows m_certain;
    Both<RowIndexes> m_rows; // still alone
    Both<RowIndexes> m_guess;
    // Guessing may not cost much more than the verdict did.
    qint64 m_cellsLeft = 2 * std::ssize(m_rows[Left]) + 200'000;
};

State stateOf(std::optional<Rules> rules)
{
    return !rules ? State::Changed : !*rules ? State::Identical : State::Equivalent;
}

} // namespace

std::vector<RowPair> align(const Matching &matching, const CompareOptions &options, CertainRows certain)
{
    const Both<RowIndexes> guess = Guesser(matching, options, certain).guess();
    RowIndexes extra = matching.freeRows(Right);
    std::erase_if(extra, [&](qint32 row) { return guess[Right][row] != none; });

    std::vector<RowPair> rows;
    rows.reserve(guess[Left].size() + extra.size());
    auto nextExtra = extra.begin();
    const auto addExtraBefore = [&](qint64 end) {
        for (; nextExtra != extra.end() && *nextExtra < end; ++nextExtra)
            rows.push_back({none, *nextExtra, State::OnlyRight, !certain.contains(*nextExtra)});
    };
    qint64 rightRowsListed = 0; // an extra row goes where it would be if both sides were in the same order
    for (qint32 left = 0; left < std::ssize(guess[Left]); ++left) {
        const qint32 right = matching.isFree(Left, left) ? guess[Left][left] : matching.partner[Left][left];
        if (right == none) {
            rows.push_back({left, none, State::OnlyLeft, !certain.contains(left)});
            continue;
        }
        while (nextExtra != extra.end() && *nextExtra <= rightRowsListed)
            addExtraBefore(++rightRowsListed);
        ++rightRowsListed;
        if (matching.isFree(Left, left))
            rows.push_back({left, right, State::Changed, !certain.contains(left) && !certain.contains(right)});
        else
            rows.push_back({left, right, stateOf(Rules::fromInt(matching.rules[left]))});
    }
    addExtraBefore(maxResultRows);
    return rows;
}

std::vector<RowPair> alignInPlace(const Matching &matching)
{
    const auto [left, right] = matching.tables;
    std::vector<RowPair> rows(left->rowCount());
    inParallel(std::ssize(rows), 1 << 14, matching.stop, [&](qint64 begin, qint64 end) {
        for (auto row = qint32(begin); row < end; ++row)
            rows[row] = {row, row,
                         stateOf(compareRows(left->row(row), right->row(row), matching.plan.all, matching.tolerance))};
    });
    return rows;
}

std::vector<RowPair> alignUnlike(const Tables &tables)
{
    std::vector<RowPair> rows;
    for (qint32 row = 0; row < std::max(tables[Left]->rowCount(), tables[Right]->rowCount()); ++row) {
        if (row >= tables[Right]->rowCount())
            rows.push_back({row, none, State::OnlyLeft});
        else if (row >= tables[Left]->rowCount())
            rows.push_back({none, row, State::OnlyRight});
        else
            rows.push_back({row, row, State::Changed});
    }
    return rows;
}

} // namespace lineup
