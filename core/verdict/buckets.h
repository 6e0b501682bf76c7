#pragma once

#include <QtTypes>

#include <array>
#include <functional>
#include <span>
#include <stop_token>
#include <vector>

namespace lineup {

enum Side : quint8 { Left, Right };
constexpr std::array bothSides{Left, Right};

// One of something for each of the two results.
template<typename T>
using Both = std::array<T, 2>;

using RowIndexes = std::vector<qint32>;

// Calls `work(begin, end)` for pieces of [0, count) on every core, and waits. After a stop, pieces are left out.
void inParallel(qint64 count, qint64 pieceSize, const std::stop_token &stop,
                const std::function<void(qint64, qint64)> &work);

// A row and 96 bits of a hash.
struct KeyedRow {
    quint64 low;
    quint32 high;
    qint32 row;
};

// Fills in the rows from `first` on. Any thread calls it.
using KeyRows = std::function<void(Side side, qint64 first, std::span<KeyedRow> rows)>;
using Bucket = Both<std::span<const qint32>>;

// Calls `visit`, on any thread, with the rows of each key that both sides have, in the order in which they were keyed.
void forEachBucket(Both<qint64> counts, const KeyRows &keyRows, const std::stop_token &stop,
                   const std::function<void(const Bucket &)> &visit);

} // namespace lineup
