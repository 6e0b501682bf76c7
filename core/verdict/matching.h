#pragma once

#include "core/verdict/compare.h"
#include "core/verdict/fingerprint.h"

namespace lineup {

// Rows of two results in pairs that agree. Threads may work on different rows at once.
struct Matching {
    Matching(const Tables &tables, const Tolerance &tolerance, std::stop_token stop);

    Tables tables;
    ColumnPlan plan;
    Tolerance tolerance;
    std::stop_token stop;
    Both<RowIndexes> partner;   // of each row, or RowPair::none
    std::vector<quint16> rules; // that each left row's pair needs

    // Pairs as many rows as can be, each within its group. Without groups, all are in one.
    void matchAll(std::span<const qint32> groups = {});
    // Pairs row i with row i, if they all agree so.
    bool matchInPlace();

    [[nodiscard]] bool isFree(Side side, qint32 row) const { return partner[side][row] == RowPair::none; }
    [[nodiscard]] RowIndexes freeRows(Side side) const;
    // For rows that have the same coarse print.
    [[nodiscard]] std::optional<Rules> agreement(qint32 left, qint32 right) const;
    void pair(qint32 left, qint32 right, Rules needed);
};

// Makes as many pairs as can be among rows with the same coarse print. It may undo pairs, so it needs both rows of
// each.
void matchBucket(Matching &matching, const Bucket &bucket);

// The numbers that may agree with a number.
struct Interval {
    double low = 0;
    double high = 0;
    qint32 row = 0;
    Side side = Left;
};

// The last step of matchBucket(), for rows whose intervals hang together.
void matchCluster(Matching &matching, std::span<const Interval> cluster);

} // namespace lineup
