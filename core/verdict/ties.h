#pragma once

#include "core/verdict/compare.h"

namespace lineup {

// The order of two sorted results.
struct Ties {
    std::optional<qint32> firstBreak; // the first row whose sort values differ between the two
    std::vector<qint32> groups;       // for each row of the longer, the number of its group of ties
};

// Neighbours tie if their sort values agree on either side, since that side was free to list them in any order.
// Columns pair as in compare(), and the sort columns count up to the first that is compared with none.
Ties findTies(const Table &left, const Table &right, const CompareOptions &options, const std::stop_token &stop);

} // namespace lineup
