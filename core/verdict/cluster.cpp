#include "core/verdict/matching.h"

#include <numeric>

// A maximum bipartite matching whose edges are never listed: a row's candidates are the rows whose intervals overlap
// its own. Rows that are used up, and runs of rows that are spelled alike, are skipped in one step.
namespace lineup {
namespace {

constexpr qint32 none = RowPair::none;

// The positions from 0 up that have not been removed.
class Remaining
{
public:
    explicit Remaining(size_t count) : m_next(count + 1) { std::iota(m_next.begin(), m_next.end(), 0); }

    void remove(qint32 position) { m_next[position] = position + 1; }

    qint32 firstFrom(qint32 position)
    {
        while (m_next[position] != position)
            position = m_next[position] = m_next[m_next[position]];
        return position;
    }

private:
    std::vector<qint32> m_next;
};

class Cluster
{
public:
    Cluster(Matching &matching, std::span<const Interval> intervals);
    void solve();

private:
    struct Node {
        double low;
        double high;
        quint64 spelling;
        qint32 row;
    };
    using Partners = Both<std::vector<qint32>>; // by position among the nodes

    [[nodiscard]] qint32 count(Side side) const { return qint32(m_nodes[side].size()); }
    [[nodiscard]] Partners noPartners() const
    {
        return {RowIndexes(count(Left), none), RowIndexes(count(Right), none)};
    }
    [[nodiscard]] Partners currentPartners() const;
    qint32 nextCandidate(qint32 left, qint32 from, Remaining &remaining) const;
    qint32 pairGreedily(Partners &partners) const;
    qint32 augment(Partners &partners) const;

    Matching &m_matching;
    Both<std::vector<Node>> m_nodes;
    std::vector<double> m_highestSoFar; // of the right nodes, as is the next
    std::vector<qint32> m_runEnd;
};

Cluster::Cluster(Matching &matching, std::span<const Interval> intervals) : m_matching(matching)
{
    Fingerprinter fingerprinter(matching.plan);
    for (const Interval &interval : intervals) {
        const Table::Row row = matching.tables[interval.side]->row(interval.row);
        m_nodes[interval.side].push_back(
            {interval.low, interval.high, fingerprinter.ofSpelling(row, matching.plan.ruled), interval.row});
    }
    for (std::vector<Node> &nodes : m_nodes)
        std::ranges::sort(nodes, {}, [](const Node &node) { return std::tuple(node.low, node.spelling, node.row); });

    const std::vector<Node> &right = m_nodes[Right];
    for (const Node &node : right)
        m_highestSoFar.push_back(m_highestSoFar.empty() ? node.high : std::max(m_highestSoFar.back(), node.high));
    m_runEnd.assign(right.size(), count(Right));
    for (qint32 i = count(Right) - 2; i >= 0; --i)
        m_runEnd[i] = right[i].spelling == right[i + 1].spelling ? m_runEnd[i + 1] : i + 1;
}

Cluster::Partners Cluster::currentPartners() const
{
    std::vector<std::pair<qint32, qint32>> positions; // of right rows
    positions.reserve(count(Right));
    for (qint32 right = 0; right < count(Right); ++right)
        positions.emplace_back(m_nodes[Right][right].row, right);
    std::ranges::sort(positions);
    Partners partners = noPartners();
    for (qint32 left = 0; left < count(Left); ++left) {
        if (const qint32 row = m_matching.partner[Left][m_nodes[Left][left].row]; row != none) {
            partners[Left][left] = std::ranges::lower_bound(positions, std::pair(row, 0))->second;
            partners[Right][partners[Left][left]] = left;
        }
    }
    return partners;
}

// The first remaining right node at or after `from` that agrees with the left one. It is removed.
qint32 Cluster::nextCandidate(qint32 left, qint32 from, Remaining &remaining) const
{
    const Node &node = m_nodes[Left][left];
    if (from == 0)
        from = qint32(std::ranges::lower_bound(m_highestSoFar, node.low) - m_highestSoFar.begin());
    for (qint32 right = remaining.firstFrom(from); right < count(Right) && m_nodes[Right][right].low <= node.high;
         right = remaining.firstFrom(m_runEnd[right])) {
        if (m_nodes[Right][right].high >= node.low && m_matching.agreement(node.row, m_nodes[Right][right].row)) {
            remaining.remove(right);
            return right;
        }
    }
    return none;
}

// Returns the number of pairs. From none, and with one column of one tolerance, there can be no more.
qint32 Cluster::pairGreedily(Partners &partners) const
{
    Remaining free(count(Right));
    for (qint32 right = 0; right < count(Right); ++right) {
        if (partners[Right][right] != none)
            free.remove(right);
    }
    std::optional<quint64> hopeless;
    for (qint32 left = 0; left < count(Left) && !m_matching.stop.stop_requested(); ++left) {
        if (partners[Left][left] != none || m_nodes[Left][left].spelling == hopeless)
            continue;
        partners[Left][left] = nextCandidate(left, 0, free);
        if (partners[Left][left] == none)
            hopeless = m_nodes[Left][left].spelling;
        else
            partners[Right][partners[Left][left]] = left;
    }
    return count(Left) - qint32(std::ranges::count(partners[Left], none));
}

// One breadth-first search from all free left nodes, which flips the disjoint paths that it finds and counts them.
qint32 Cluster::augment(Partners &partners) const
{
    struct Visit {
        qint32 left;
        qint32 root;
    };
    std::vector<Visit> queue;
    for (qint32 left = 0; left < count(Left); ++left) {
        if (partners[Left][left] == none)
            queue.push_back({left, left});
    }
    Remaining unvisited(count(Right));
    std::vector<qint32> reachedFrom(count(Right));
    std::optional<quint64> exhausted;
    qint32 found = 0;
    for (size_t next = 0; next < queue.size() && !m_matching.stop.stop_requested(); ++next) {
        const auto [left, root] = queue[next];
        for (qint32 right = none; partners[Left][root] == none && m_nodes[Left][left].spelling != exhausted;) {
            right = nextCandidate(left, right + 1, unvisited);
            if (right == none) {
                exhausted = m_nodes[Left][left].spelling;
                break;
            }
            reachedFrom[right] = left;
            if (partners[Right][right] != none) {
                queue.push_back({partners[Right][right], root});
                continue;
            }
            for (qint32 end = right; end != none; end = std::exchange(partners[Left][reachedFrom[end]], end))
                partners[Right][end] = reachedFrom[end];
            ++found;
        }
    }
    return found;
}

void Cluster::solve()
{
    const qint32 most = std::min(count(Left), count(Right));
    Partners partners = currentPartners();
    const bool hadPairs = std::ranges::any_of(partners[Left], [](qint32 right) { return right != none; });
    qint32 pairs = pairGreedily(partners);
    if (pairs < most && hadPairs) {
        // Where many pairs must shift along a chain, starting afresh saves a search for each.
        Partners afresh = noPartners();
        if (const qint32 more = pairGreedily(afresh); more > pairs) {
            partners = std::move(afresh);
            pairs = more;
        }
    }
    for (qint32 found = 1; pairs < most && found > 0; pairs += found)
        found = augment(partners);

    for (const Side side : bothSides) {
        for (const Node &node : m_nodes[side])
            m_matching.partner[side][node.row] = none;
    }
    for (qint32 left = 0; left < count(Left); ++left) {
        const qint32 leftRow = m_nodes[Left][left].row;
        m_matching.rules[leftRow] = 0;
        if (partners[Left][left] != none) {
            const qint32 rightRow = m_nodes[Right][partners[Left][left]].row;
            m_matching.pair(leftRow, rightRow, *m_matching.agreement(leftRow, rightRow));
        }
    }
}

} // namespace

void matchCluster(Matching &matching, std::span<const Interval> cluster)
{
    Cluster(matching, cluster).solve();
}

} // namespace lineup
