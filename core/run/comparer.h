#pragma once

#include "core/run/judgement.h"

#include <mutex>

namespace lineup {

// Of a table's types and rows. Names do not count, and order only if that is asked. Records store it.
QString digestOf(const Table &table, bool ordered = false);

// Compares tables, and remembers what it found. Tables that are spelled alike stand for each other where they agree
// with a third, so N systems that agree take about N comparisons and not N². Any thread may use it; its calls block.
class Comparer
{
public:
    // Digests cost a pass over each table, which pays only among more than two systems.
    void shareAmongAlike() { m_shares = true; }

    // Sets the pairing's comparison from its tables and its options.
    Result<> compare(Pairing &pairing, const std::stop_token &stop);
    // The rules under which each row of the answer is among those that tie in its place. Empty if one is not.
    Result<std::optional<Rules>> admits(const Witness &witness, const TablePtr &answer, const CompareOptions &options,
                                        const std::stop_token &stop);

    [[nodiscard]] qint64 comparisons() const { return m_comparisons; }

private:
    QString identityOf(const TablePtr &table);
    QString contentOf(const TablePtr &table, bool ordered);

    std::mutex m_mutex;
    std::atomic<bool> m_shares = false;
    std::atomic<qint64> m_comparisons = 0;
    QHash<const Table *, TablePtr> m_held; // so that no address is used twice
    QHash<std::pair<const Table *, bool>, QString> m_digests;
    QHash<QString, Comparison> m_compared;
    QHash<QString, std::optional<Rules>> m_admitted;
};

} // namespace lineup
