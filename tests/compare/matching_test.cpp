#include "core/verdict/compare.h"
#include "tests/result/tables.h"

#include <QTest>

#include <random>

// Seeded properties of the row matcher, against one that tries every pair.
using namespace lineup;
using namespace lineup::test;

namespace {

using Rows = QList<QByteArrayList>;

// Each pool is a tangle of cells that agree with some of the others, and not transitively.
const QList<QByteArrayList> pools{
    {"float:1", "float:1.0000000008", "float:1.0000000016", "float:1.0000000024", "float:1.0000000032"},
    {"float:1", "float32:1.0000008", "float:1.0000015", "decimal:1.0000", "decimal:1.00004", "decimal:1.00005",
     "decimal:1.0001", "int:1"},
    {"int:1", "text:1", "untyped:1.0", "bool:t", "decimal:1.0", "float:1.0000000001", "json:1", "text: 1", "\\N"},
    {"int:0", "bool:f", "float:-0", "int:1", "bool:t", "float:nan", "text:NaN", "decimal:NaN", "float:inf"},
    {"date:2024-01-02", "text:2024-01-02", "timestamp:2024-01-02 00:00:00", "text:2024-01-02T00:00:00Z",
     "timestamptz:2024-01-02 01:00:00+01", "date:infinity", "text:infinity"},
    {R"(json:{"a":1,"b":2})", R"(json:{"b":2,"a":1})", R"(text:{"a":1,"b":2})", R"(text:{"a": 1,"b":2})", "json:{",
     "text:{"},
    {"int:9007199254740993", "int:9007199254740992", "float:9007199254740992", "decimal:9007199254740993.0",
     "text:9007199254740992"},
    {"text:a", "untyped:a", "text:b", "bytes:0a", "bytes:0A"},
    {"interval:1 day", "interval:24:00:00", "time:24:00:00", "text:24 hours", "text:1 day", "interval:1 mon"},
    {"array:[1e0,5]", "array:[1.0000000008e0,5]", "array:[1.0000000016e0,5e0]", "json:[1.0,5]", "text:[1,5]",
     R"(array:["1",5])", "array:[true,5]", "array:[5,1]"},
    {R"(struct:{"a":1,"b":2e0})", R"(struct:{"b":2,"a":1})", R"(struct:{"$row":[1,2]})",
     R"(map:{"$map":[["a",1],["b",2]]})", R"(json:{"a":1,"b":2})", R"(struct:{"$row":[{"$untyped":"1"},2]})"},
    {R"(json:"a")", "text:a", R"(text:"a")", "json:true", "bool:t", "text:true", "json:1.5", "float:1.5000000001",
     R"(json:"1.5")", "text:1.5", "json:null", "\\N"},
};

TablePtr tableFrom(const Rows &rows, qsizetype columns)
{
    QByteArrayList lines;
    for (const QByteArrayList &row : rows)
        lines << row.join('|');
    return tableOf("mixed,"_ba.repeated(columns), lines.join(';'));
}

class BruteForce
{
public:
    BruteForce(const Table &left, const Table &right, const CompareOptions &options)
        : m_left(left), m_right(right), m_options(options), m_all(left.columnCount())
    {
        std::iota(m_all.begin(), m_all.end(), 0);
    }

    // The most pairs among the rows in [begin, end), by Kuhn's algorithm.
    [[nodiscard]] int pairs(int begin, int end, bool identicalOnly) const
    {
        QList<int> partner(end, -1);
        QList<bool> seen;
        const std::function<bool(int)> place = [&](int row) {
            for (int other = begin; other < end; ++other) {
                if (seen[other] || !agree(m_left, row, m_right, other, m_all, identicalOnly))
                    continue;
                seen[other] = true;
                if (partner[other] < 0 || place(partner[other])) {
                    partner[other] = row;
                    return true;
                }
            }
            return false;
        };
        int count = 0;
        for (int row = begin; row < end; ++row) {
            seen.fill(false, end);
            count += place(row);
        }
        return count;
    }

    [[nodiscard]] Verdict verdict() const
    {
        const int count = int(m_left.rowCount());
        const QList<int> &keys = m_options.orderBy;
        bool identical = !keys.isEmpty() || pairs(0, count, true) == count;
        for (int row = 0; row < count && !keys.isEmpty(); ++row) {
            if (!agree(m_left, row, m_right, row, keys))
                return Verdict::Different;
            identical &= agree(m_left, row, m_right, row, m_all, true);
        }
        Verdict worst = identical ? Verdict::Identical : Verdict::Equivalent;
        for (int begin = 0, end = 1; end <= count; ++end) {
            if (end < count &&
                (agree(m_left, end - 1, m_left, end, keys) || agree(m_right, end - 1, m_right, end, keys)))
                continue;
            const bool cut = (m_options.offset && begin == 0) || (m_options.limited && end == count);
            if (pairs(begin, end, false) < end - begin)
                worst = std::max(worst, cut ? Verdict::Inconclusive : Verdict::Different);
            begin = end;
        }
        return worst;
    }

private:
    [[nodiscard]] bool agree(const Table &one, int row, const Table &other, int otherRow, const QList<int> &columns,
                             bool identicalOnly = false) const
    {
        return std::ranges::all_of(columns, [&](int column) {
            const auto rules = compareCells(one.cell(row, column), other.cell(otherRow, column), m_options.tolerance);
            return rules && !(identicalOnly && *rules);
        });
    }

    const Table &m_left;
    const Table &m_right;
    const CompareOptions &m_options;
    QList<int> m_all;
};

struct Trial {
    Rows left, right;
    qsizetype columns;
    CompareOptions options;
};

// The right side is the left with some cells drawn again, so that every verdict is common.
Trial makeTrial(std::mt19937 &random)
{
    const auto below = [&](qsizetype count) { return qsizetype(random() % count); };
    Trial trial{.columns = 1 + below(3)};
    QList<QByteArrayList> chosen;
    for (qsizetype column = 0; column < trial.columns; ++column) {
        QByteArrayList pool = pools[below(2) ? below(2) : below(pools.size())];
        std::ranges::shuffle(pool, random);
        chosen << pool.first(2 + below(pool.size() - 1));
    }
    const qsizetype rarity = 1 + below(8);
    for (qsizetype count = 1 + below(below(4) ? 8 : 40); count > 0; --count) {
        QByteArrayList &left = trial.left.emplace_back();
        QByteArrayList &right = trial.right.emplace_back();
        for (const QByteArrayList &pool : std::as_const(chosen)) {
            left << pool[below(pool.size())];
            right << (below(rarity) ? left.last() : pool[below(pool.size())]);
        }
    }
    if (below(3) == 0)
        trial.options = {.orderBy = {0}, .limited = below(2) == 0, .offset = below(3) == 0};
    if (trial.options.orderBy.isEmpty() || below(4) == 0)
        std::ranges::shuffle(trial.right, random);
    if (below(8) == 0)
        trial.options.tolerance = {below(2) ? 0 : 2e-5, below(2) ? 0 : 1.0};
    return trial;
}

Rows numbered(int count, const std::function<QByteArrayList(int)> &rowFor)
{
    Rows rows;
    for (int row = 0; row < count; ++row)
        rows << rowFor(row);
    return rows;
}

QByteArray floatCell(double number)
{
    return "float:" + QByteArray::number(number, 'g', 17);
}

} // namespace

#ifdef __SANITIZE_ADDRESS__
constexpr int trials = 1'000; // since each is much slower
#else
constexpr int trials = 20'000;
#endif

class MatchingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void agreesWithBruteForce()
    {
        std::array<int, 4> seen{};
        for (unsigned seed = 0; seed < trials; ++seed) {
            std::mt19937 random(seed);
            const Trial trial = makeTrial(random);
            const TablePtr left = tableFrom(trial.left, trial.columns), right = tableFrom(trial.right, trial.columns);
            const BruteForce oracle(*left, *right, trial.options);
            const Verdict expected = oracle.verdict();
            ++seen.at(size_t(expected));
            const QByteArray context =
                "seed " + QByteArray::number(seed) + ": " + rowsOf(*left) + " and " + rowsOf(*right);
            CompareOptions keyed = trial.options;
            keyed.key = {0};
            for (const Comparison &found :
                 {compare(*left, *right, trial.options).value(), compare(*right, *left, keyed).value()}) {
                QVERIFY2(found.verdict == expected, context);
                QVERIFY2(std::ssize(found.rows) == left->rowCount() + found.onlyRight, context);
                const int count = int(left->rowCount());
                if (trial.options.orderBy.isEmpty())
                    QVERIFY2(count - found.changed - found.onlyLeft == oracle.pairs(0, count, false), context);
            }
        }
        QVERIFY(std::ranges::min(seen) > trials / 100);
    }

    // Large enough for many chunks, partitions and threads.
    void findsOnePlantedChange()
    {
        constexpr int count = 70'000;
        const auto rowFor = [](int row, double noise) {
            const int group = row / 3;
            return QByteArrayList{"int:" + QByteArray::number(row % 1000), floatCell((group + 1) * (1 + noise)),
                                  "text:" + QByteArray::number(row % 7)};
        };
        const TablePtr left = tableFrom(numbered(count, [&](int row) { return rowFor(row, 0); }), 3);
        std::mt19937 random(1);
        for (const double noise : {0.0, 1e-12}) {
            Rows rows = numbered(count, [&](int row) { return rowFor(row, noise); });
            std::ranges::shuffle(rows, random);
            QCOMPARE(compare(*left, *tableFrom(rows, 3))->verdict,
                     noise > 0 ? Verdict::Equivalent : Verdict::Identical);
            for (int column = 0; column < 3; ++column) {
                Rows changed = rows;
                const auto row = qint32(random() % count);
                changed[row][column] = column == 1 ? floatCell(0.5) : changed[row][column] + "1234";
                const Comparison found = compare(*left, *tableFrom(changed, 3)).value();
                QCOMPARE(found.verdict, Verdict::Different);
                QCOMPARE(found.changed + found.onlyRight, 1);
                QVERIFY(std::ranges::contains(found.firstDifferences, row, &RowPair::right));
            }
        }
    }

    // A matcher that is quadratic in any of these would not finish.
    void copesWithCrowds_data()
    {
        QTest::addColumn<Rows>("left");
        QTest::addColumn<Rows>("right");
        QTest::addColumn<int>("unpaired");
        constexpr int count = 100'000;
        const auto column = [](const std::function<QByteArray(int)> &cell) {
            return numbered(count, [&](int row) { return QByteArrayList{cell(row)}; });
        };
        const auto chain = [&](int shift) {
            return column([=](int row) { return floatCell(1 + (row + shift) * 1e-12); });
        };
        QTest::newRow("every pair must shift along a chain") << chain(0) << chain(900) << 0;
        QTest::newRow("the chain is too short for the shift")
            << chain(0) << column([](int row) { return floatCell(1 + (row + 1500.5) * 1e-12); }) << 501;
        QTest::newRow("duplicates that nearly agree")
            << column([](int row) { return row == 0 ? "float:3"_ba : "int:3"_ba; })
            << column([](int) { return floatCell(3.0000000000000004); }) << count - 1;
        QTest::newRow("ids that went through a double")
            << column([](int row) { return "decimal:" + QByteArray::number((qint64(1) << 56) + row); })
            << column([](int row) { return floatCell(double((qint64(1) << 56) + row)); }) << count - count / 16;
    }

    void copesWithCrowds()
    {
        QFETCH(Rows, left);
        QFETCH(Rows, right);
        QFETCH(int, unpaired);
        const Comparison found = compare(*tableFrom(left, 1), *tableFrom(right, 1)).value();
        QCOMPARE(found.changed + found.onlyLeft, unpaired);
    }
};

QTEST_GUILESS_MAIN(MatchingTest)
#include "matching_test.moc"
