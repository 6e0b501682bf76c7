#pragma once

#include "core/verdict/matching.h"

// Lays two results side by side for people. Nothing here bears on the verdict.
namespace lineup {

// The rows in [begin, end) of either side are certain, and the others lie where a cut leaves the choice open.
struct CertainRows {
    qint64 begin = 0;
    qint64 end = maxResultRows;

    [[nodiscard]] bool contains(qint64 row) const { return row >= begin && row < end; }
};

// Lists the matched pairs, and pairs up the other rows where they seem to be one row with changed cells.
std::vector<RowPair> align(const Matching &matching, const CompareOptions &options, CertainRows certain);

// Row i beside row i, for results of the same length.
std::vector<RowPair> alignInPlace(const Matching &matching);

// For results with different columns: row i beside row i, and none agrees.
std::vector<RowPair> alignUnlike(const Tables &tables);

} // namespace lineup
