#include "core/verdict/ties.h"

#include "core/verdict/buckets.h"
#include "core/verdict/cells.h"

#include <mutex>
#include <numeric>

namespace lineup {

Ties findTies(const Table &left, const Table &right, const CompareOptions &options, const std::stop_token &stop)
{
    const auto agree = [&options](const Table::Row &one, const Table::Row &other) {
        return compareRows(one, other, options.orderBy, options.tolerance).has_value();
    };
    const auto tiesWithPrevious = [&agree](const Table &table, qint64 row) {
        return row < table.rowCount() && agree(table.row(row - 1), table.row(row));
    };
    const qint64 common = std::min(left.rowCount(), right.rowCount());
    Ties ties{.groups = std::vector<qint32>(std::max(left.rowCount(), right.rowCount()))};
    std::mutex mutex;
    inParallel(std::ssize(ties.groups), 1 << 14, stop, [&](qint64 begin, qint64 end) {
        std::optional<qint32> firstBreak;
        for (qint64 row = begin; row < end; ++row) {
            if (!firstBreak && row < common && !agree(left.row(row), right.row(row)))
                firstBreak = qint32(row);
            ties.groups[row] = row > 0 && !tiesWithPrevious(left, row) && !tiesWithPrevious(right, row);
        }
        const std::scoped_lock lock(mutex);
        if (firstBreak && (!ties.firstBreak || *firstBreak < *ties.firstBreak))
            ties.firstBreak = firstBreak;
    });
    std::partial_sum(ties.groups.begin(), ties.groups.end(), ties.groups.begin());
    return ties;
}

} // namespace lineup
