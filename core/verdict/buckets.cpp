#include "core/verdict/buckets.h"

#include <QtConcurrentRun>

#include <bit>
#include <numeric>

// A radix join: each chunk of rows is sorted by partition as it is keyed, and then each partition is grouped by itself,
// so that its hash table stays in the core's own cache.
namespace lineup {
namespace {

constexpr qint64 chunkRows = 1 << 15;
constexpr qint64 partitionRows = 1 << 13;

struct Chunk {
    std::vector<KeyedRow> rows;
    std::vector<quint32> starts; // of each partition, and the end

    [[nodiscard]] std::span<const KeyedRow> partition(qint64 index) const
    {
        return {rows.data() + starts[index], rows.data() + starts[index + 1]};
    }
};

Chunk partitioned(const std::vector<KeyedRow> &rows, quint32 partitions)
{
    Chunk chunk{std::vector<KeyedRow>(rows.size()), std::vector<quint32>(partitions + 2)};
    for (const KeyedRow &row : rows)
        ++chunk.starts[(row.high & (partitions - 1)) + 2];
    std::partial_sum(chunk.starts.begin(), chunk.starts.end(), chunk.starts.begin());
    for (const KeyedRow &row : rows)
        chunk.rows[chunk.starts[(row.high & (partitions - 1)) + 1]++] = row;
    return chunk;
}

// Groups one partition after another, and keeps its memory between them.
class Grouper
{
public:
    void group(const Both<std::vector<Chunk>> &chunks, qint64 partition,
               const std::function<void(const Bucket &)> &visit)
    {
        size_t leftCount = 0;
        for (const Chunk &chunk : chunks[Left])
            leftCount += chunk.partition(partition).size();
        m_slots.assign(std::bit_ceil(2 * leftCount + 1), absent);
        m_groups.clear();
        for (const Side side : bothSides) {
            m_members[side].clear();
            for (const Chunk &chunk : chunks[side]) {
                for (const KeyedRow &row : chunk.partition(partition))
                    add(side, row);
            }
            gather(side);
        }
        Both<quint32> begin{};
        for (const Group &group : m_groups) {
            if (group.end[Right] > begin[Right]) {
                visit({std::span(m_rows[Left].data() + begin[Left], group.end[Left] - begin[Left]),
                       std::span(m_rows[Right].data() + begin[Right], group.end[Right] - begin[Right])});
            }
            begin = group.end;
        }
    }

private:
    static constexpr quint32 absent = ~0U;

    struct Group {
        quint64 low;
        quint32 high;
        Both<quint32> end; // a count, until the side is gathered
    };
    struct Member {
        quint32 group;
        qint32 row;
    };

    void add(Side side, const KeyedRow &row)
    {
        const size_t mask = m_slots.size() - 1;
        size_t slot = row.low & mask;
        while (m_slots[slot] != absent &&
               (m_groups[m_slots[slot]].low != row.low || m_groups[m_slots[slot]].high != row.high))
            slot = (slot + 1) & mask;
        if (m_slots[slot] == absent) {
            if (side == Right)
                return;
            m_slots[slot] = quint32(m_groups.size());
            m_groups.push_back({row.low, row.high, {}});
        }
        ++m_groups[m_slots[slot]].end[side];
        m_members[side].push_back({m_slots[slot], row.row});
    }

    void gather(Side side)
    {
        quint32 total = 0;
        for (Group &group : m_groups)
            total += std::exchange(group.end[side], total);
        m_rows[side].resize(total);
        for (const Member &member : m_members[side])
            m_rows[side][m_groups[member.group].end[side]++] = member.row;
    }

    std::vector<quint32> m_slots;
    std::vector<Group> m_groups;
    Both<std::vector<Member>> m_members;
    Both<RowIndexes> m_rows;
};

} // namespace

void inParallel(qint64 count, qint64 pieceSize, const std::stop_token &stop,
                const std::function<void(qint64, qint64)> &work)
{
    std::atomic<qint64> next = 0;
    const auto takePieces = [&] {
        for (qint64 begin = 0; !stop.stop_requested() && (begin = next.fetch_add(pieceSize)) < count;)
            work(begin, std::min(count, begin + pieceSize));
    };
    if (count <= pieceSize) {
        takePieces();
        return;
    }
    // The pool may be full of callers like this one. Waiting for a helper that no thread has taken runs it here.
    std::vector<QFuture<void>> helpers(QThread::idealThreadCount() - 1);
    for (QFuture<void> &helper : helpers)
        helper = QtConcurrent::run(takePieces);
    takePieces();
    for (QFuture<void> &helper : helpers)
        helper.waitForFinished();
}

void forEachBucket(Both<qint64> counts, const KeyRows &keyRows, const std::stop_token &stop,
                   const std::function<void(const Bucket &)> &visit)
{
    const auto partitions = std::bit_ceil(quint32(std::max(counts[Left], counts[Right]) / partitionRows + 1));
    Both<std::vector<Chunk>> chunks;
    for (const Side side : bothSides) {
        chunks[side].resize((counts[side] + chunkRows - 1) / chunkRows);
        inParallel(counts[side], chunkRows, stop, [&](qint64 begin, qint64 end) {
            std::vector<KeyedRow> rows(end - begin);
            keyRows(side, begin, rows);
            chunks[side][begin / chunkRows] = partitioned(rows, partitions);
        });
    }
    inParallel(partitions, 4, stop, [&](qint64 begin, qint64 end) {
        Grouper grouper;
        for (qint64 partition = begin; partition < end; ++partition)
            grouper.group(chunks, partition, visit);
    });
}

} // namespace lineup
