#include "core/verdict/ties.h"

#include "core/verdict/buckets.h"
#include "core/verdict/columns.h"

#include <mutex>
#include <numeric>

namespace lineup {

Ties findTies(const Table &left, const Table &right, const CompareOptions &options, const std::stop_token &stop)
{
    const ColumnPairing pairing = pairColumns(left.columns(), right.columns(), options.ignoredColumns);
    Both<QList<int>> keys;
    for (const int column : options.orderBy) {
        if (pairing.partnerOf(column) == ColumnPair::none)
            break;
        keys[Left] << column;
        keys[Right] << pairing.partnerOf(column);
    }
    const auto agree = [&](Side side, qint64 row, Side otherSide, qint64 otherRow) {
        const Table::Row one = (side == Left ? left : right).row(row);
        const Table::Row other = (otherSide == Left ? left : right).row(otherRow);
        for (qsizetype key = 0; key < keys[side].size(); ++key) {
            if (!compareCells(one[keys[side].at(key)], other[keys[otherSide].at(key)], options.tolerance))
                return false;
        }
        return true;
    };
    const auto tiesWithPrevious = [&](Side side, qint64 row) {
        return row < (side == Left ? left : right).rowCount() && agree(side, row - 1, side, row);
    };
    const qint64 common = std::min(left.rowCount(), right.rowCount());
    Ties ties{.groups = std::vector<qint32>(std::max(left.rowCount(), right.rowCount()))};
    std::mutex mutex;
    inParallel(std::ssize(ties.groups), 1 << 14, stop, [&](qint64 begin, qint64 end) {
        std::optional<qint32> firstBreak;
        for (qint64 row = begin; row < end; ++row) {
            if (!firstBreak && row < common && !agree(Left, row, Right, row))
                firstBreak = qint32(row);
            ties.groups[row] = row > 0 && !tiesWithPrevious(Left, row) && !tiesWithPrevious(Right, row);
        }
        const std::scoped_lock lock(mutex);
        if (firstBreak && (!ties.firstBreak || *firstBreak < *ties.firstBreak))
            ties.firstBreak = firstBreak;
    });
    std::partial_sum(ties.groups.begin(), ties.groups.end(), ties.groups.begin());
    return ties;
}

} // namespace lineup
