#pragma once

#include "core/verdict/compare.h"

// Which column of one result stands against which of the other.
namespace lineup {

struct ColumnPairing {
    // In the left's order. Ignored columns that only one side has come last, so only the last pairs can lack a side.
    QList<ColumnPair> pairs;
    bool reordered = false; // by name, and not as they stand
    QStringList unknown;    // of those to be ignored, the ones that name no column

    [[nodiscard]] QList<ColumnPair> compared() const;
    // The right column that the left one is compared with, or ColumnPair::none.
    [[nodiscard]] int partnerOf(int leftColumn) const;
};

// By name if both sides have the same distinct names in any letter case, and otherwise by position.
ColumnPairing pairColumns(const QList<Column> &left, const QList<Column> &right, const QStringList &ignored = {});

// A copy that has these columns, in this order.
Result<TablePtr> withColumns(const Table &table, const QList<int> &columns, const std::stop_token &stop);

} // namespace lineup
