#include "core/verdict/compare.h"
#include "core/verdict/ties.h"
#include "tests/result/tables.h"

#include <QTest>

using namespace lineup;
using namespace lineup::test;

namespace {

// "equivalent: float, UTC"
QString outcome(const Table &left, const Table &right, const CompareOptions &options = {})
{
    const Comparison comparison = compare(left, right, options).value();
    const QString rules = agrees(comparison.verdict) ? ruleNames(comparison.rules).join(u", ") : QString();
    return verdictName(comparison.verdict) + (rules.isEmpty() ? rules : u": "_s + rules);
}

// "1=1 2~2 3- +3", counted from 1, with "?" where a cut leaves it open.
QString layout(const Comparison &comparison)
{
    QStringList lines;
    for (const RowPair &row : comparison.rows) {
        const auto number = [](qint32 index) {
            return index == RowPair::none ? QString() : QString::number(index + 1);
        };
        lines << number(row.left) + u"=≈~-+"_s[int(row.state)] + number(row.right) + (row.open ? u"?"_s : QString());
    }
    return lines.join(u' ');
}

// "a b=1|2;3|4" has the integer columns a and b.
TablePtr numbers(const QByteArray &text)
{
    const QByteArrayList parts = text.split('=');
    return tableOf(parts[0].split(' ').join(":int,") + ":int", parts[1]);
}

void addCells(const char *left, const char *right, const char *expected)
{
    QTest::addRow("%.60s and %.60s", left, right)
        << QByteArray(left) << QByteArray(right) << QString::fromUtf8(expected);
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cells_data()
    {
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QString>("expected");
        addCells("int:3", "decimal:3.00", "identical");
        addCells("int:1500", "decimal:1.5E+3", "identical");
        addCells("decimal:-0.00", "int:0", "identical");
        addCells("decimal:0.0105", "decimal:105e-4", "identical");
        addCells("decimal:NaN", "decimal:nan", "identical");
        addCells("int:123456789012345678901234567890123456789", "int:123456789012345678901234567890123456788",
                 "different");
        addCells("float:-0", "float:0.0", "identical");
        addCells("float:-nan", "float:NaN", "identical");
        addCells("float32:0.1", "float32:0.10000000149011612", "identical");
        addCells("timestamp:2024-01-02T03:04:05.000", "timestamp:2024-01-02 03:04:05", "identical");
        addCells("timestamptz:2024-01-01 00:30:00+0100", "timestamptz:2023-12-31T23:30:00Z", "identical");
        addCells("timestamptz:1900-01-01 00:19:32+00:19:32", "timestamptz:1900-01-01 00:00:00 UTC", "identical");
        addCells("timestamp:2024-01-02 03:04:05.000000001", "timestamp:2024-01-02 03:04:05", "different");
        addCells("date:infinity", "date:infinity", "identical");
        addCells("date:2023-02-30", "date:2023-03-02", "different");
        addCells("date:0044-03-15 BC", "date:0044-03-15", "different");
        addCells("bool:T", "bool:True", "identical");
        addCells("text:a", "untyped:a", "identical");
        addCells("json:{\"a\": [1.0, \"\\\\u00e9\"]}", "json:{\"a\":[1,\"é\"]}", "identical");
        addCells("json:\"a b\"", "json:\"ab\"", "different");

        addCells("interval:1 year 2 mons", "interval:14 months", "identical");
        addCells("interval:1 day 02:00:00", "interval:26:00:00.000", "identical");
        addCells("interval:-1 day, 23:59:58.5", "interval:-0 minutes -1.5 seconds", "identical");
        addCells("interval:1 month", "interval:30 days", "different");
        addCells("interval:00:00:00.000000001", "interval:00:00:00", "different");
        addCells("interval:1 mon", "text:1 month", "equivalent: typed text");
        addCells("interval:1 mon", "int:1", "different");
        addCells("time:10:00:00.500", "time:10:00:00.5", "identical");
        addCells("time:10:00:00", "interval:10 hours", "equivalent: duration");
        addCells("uuid:A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11", "text:a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11",
                 "equivalent: typed text");
        addCells("array:[[0.30000000000000004e0]]", "array:[[3e-1]]", "equivalent: float");
        addCells("array:[1,2]", "array:[2,1]", "different");
        addCells("array:[null]", "array:[]", "different");
        addCells("array:[0.1]", "array:[0.10000000001]", "different");
        addCells(R"(array:["1"])", R"(array:["1.0"])", "different");
        addCells(R"(array:[{"$date":"2024-01-31"}])", R"(array:[{"$timestamp":"2024-01-31T00:00:00"}])",
                 "equivalent: midnight");
        addCells(R"(array:[{"$date":"2024-01-31"}])", R"(json:["2024-01-31"])", "equivalent: typed text");
        addCells(R"(struct:{"a":1,"b":2})", R"(struct:{"b":2,"a":1})", "equivalent: key order");
        addCells(R"(struct:{"a":1})", R"(struct:{"b":1})", "different");
        addCells(R"(struct:{"$row":[1,2]})", R"(struct:{"a":1,"b":2})", "equivalent: unnamed fields");
        addCells(R"(struct:{"$row":[1,2]})", "array:[1,2]", "different");
        addCells(R"(struct:{"$$date":"2024-01-31"})", "date:2024-01-31", "different");
        addCells(R"(map:{"$map":[[1,"a"],[2,"b"]]})", R"(map:{"$map":[[2.0,"b"],[1,"a"]]})", "identical");
        addCells(R"(map:{"$map":[[1,"a"],[2,"b"]]})", R"(map:{"$map":[[1,"b"],[2,"a"]]})", "different");
        addCells("json:1.50", "decimal:1.5", "equivalent: JSON scalar");
        addCells(R"(json:"a")", "text:a", "equivalent: JSON scalar");
        addCells(R"(json:"1")", "int:1", "different");
        addCells("json:[0.3]", "json:[0.30000000000000004]", "different");

        addCells("text:1.7976931348623157e+308", "float:1.7976931348623157e308", "equivalent: float, typed text");
        addCells("int:3", "float:3.0", "equivalent: float");
        addCells("int:3", "float:3.0000000000000004", "different");
        addCells("decimal:3.0", "float:3.0000000000000004", "equivalent: float");
        addCells("int:1152921504606846976", "float:1.152921504606847e18", "equivalent: float");
        addCells("int:1152921504606847000", "float:1.152921504606847e18", "different");
        addCells("float:1", "float:1.0000000009", "equivalent: float");
        addCells("float:1", "float:1.0000000011", "different");
        addCells("float32:1.5", "float:1.5", "equivalent: float");
        addCells("float32:1", "float:1.0000009", "equivalent: float");
        addCells("float32:1", "float:1.0000011", "different");
        addCells("float:inf", "float:1.7976931348623157e308", "different");
        addCells("float:inf", "decimal:1e400", "different");
        addCells("float:0", "decimal:1e-400", "different");
        addCells("float:nan", "decimal:NaN", "equivalent: float");
        addCells("float:1372636800", "float:1372636801", "different");
        addCells("decimal:1372636800.00", "float:1372636801", "different");
        addCells("float32:2000000", "float:2000001", "different");
        addCells("float:999999999998", "float:999999999999", "different");
        addCells("float:1000000000000", "float:1000000000001", "equivalent: float");
        addCells("float:1372636800", "float:1372636800.0000002", "equivalent: float");

        addCells("decimal:0.1235", "decimal:0.12345", "equivalent: rounded decimal");
        addCells("decimal:0.1235", "decimal:0.123449999999999999999999", "different");
        addCells("decimal:0.1235", "float:0.12345", "equivalent: rounded decimal");
        addCells("decimal:-1.6667", "float:-1.6666666666666667", "equivalent: rounded decimal");
        addCells("decimal:0.0100", "decimal:0.01004", "equivalent: rounded decimal");
        addCells("decimal:0.0012", "decimal:0.00121", "different");
        addCells("decimal:1.667", "decimal:1.66666", "different");
        addCells("decimal:90071992547409931.6667", "decimal:90071992547409931.666666", "equivalent: rounded decimal");
        addCells("decimal:90071992547409931.6666", "decimal:90071992547409931.666666", "different");

        addCells("bool:t", "int:1", "equivalent: boolean");
        addCells("bool:f", "float:0", "equivalent: boolean");
        addCells("bool:t", "float:1.0000000001", "different");
        addCells("bool:t", "text:true", "different");
        addCells("text:12", "int:12", "equivalent: typed text");
        addCells("untyped:0.30000000000000004", "float:0.3", "equivalent: float, typed text");
        addCells("text:9007199254740993", "float:9007199254740992", "different");
        addCells("text:01234", "int:1234", "different");
        addCells("text:-01", "int:-1", "different");
        addCells("text:12 ", "int:12", "different");
        addCells("text:1", "untyped:1.0", "different");
        addCells("text:ff", "bytes:ff", "different");
        addCells("text:2024-01-02", "timestamptz:2024-01-02 01:00:00+01", "equivalent: typed text, midnight, UTC");
        addCells("date:2024-01-02", "timestamp:2024-01-02 00:00:00.001", "different");
        addCells("text:{\"b\": 1, \"a\": 2}", "json:{\"a\":2,\"b\":1}", "equivalent: typed text, key order");
        addCells("text: 5 ", "json:5.0", "equivalent: typed text");
        addCells("json:5", "int:5", "equivalent: JSON scalar");
        addCells("json:[1,2]", "json:[2,1]", "different");
        addCells("json:{\"a\":0.1}", "json:{\"a\":0.10000000000000001}", "different");
        addCells("json:1", "text:1],[2", "different");
        addCells("json:{\"a\":1,\"a\":2}", "json:{\"a\":2,\"a\":1}", "different");
        addCells("json:null", "\\N", "different");
        addCells("text:", "\\N", "different");
        addCells("text:é", "text:e\u0301", "different");
        const QByteArray deep = "json:" + QByteArray(100'000, '[') + QByteArray(100'000, ']');
        addCells(deep, deep, "identical");
    }

    // Through both paths: by hashing, and cell by cell as a sort column.
    void cells()
    {
        QFETCH(QByteArray, left);
        QFETCH(QByteArray, right);
        QFETCH(QString, expected);
        const TablePtr a = tableOf("mixed", left), b = tableOf("mixed", right);
        QCOMPARE(outcome(*a, *b), expected);
        QCOMPARE(outcome(*b, *a), expected);
        QCOMPARE(outcome(*a, *b, {.orderBy = {0}}), expected);
    }

    void rows_data()
    {
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<CompareOptions>("options");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &left, const QByteArray &right,
                            const CompareOptions &options, const char *expected) {
            QTest::newRow(name) << left << right << options << QString::fromUtf8(expected);
        };
        const CompareOptions sorted{.orderBy = {0}};
        const CompareOptions limited{.orderBy = {0}, .limited = true};
        const CompareOptions offset{.orderBy = {0}, .offset = true};
        row("both empty", "", "", limited, "identical");
        row("one empty", "", "1|a", limited, "different");
        row("duplicates count", "1|a;1|a;2|b", "1|a;2|b;2|b", {}, "different");
        row("cells do not run together", "1|1a", "11|a", {}, "different");
        row("ties in another order", "1|a;1|b;2|c", "1|b;1|a;2|c", sorted, "equivalent: tie order");
        row("noise that swaps no row", "1|a;1.0000000001|a", "1.0000000001|a;1|a", sorted, "equivalent: float");
        row("rows that change groups", "1|a;2|b", "1|b;2|a", sorted, "different");
        row("NULLs tie", "\\N|a;\\N|b", "\\N|b;\\N|a", sorted, "equivalent: tie order");
        row("a limit opens the last group", "1|a;2|b", "1|a;2|c", limited, "inconclusive");
        row("a limit leaves the first", "1|a;2|b", "1|c;2|b", limited, "different");
        row("a limit excuses no sort value", "1|a;2|b", "1|a;3|b", limited, "different");
        row("a limit excuses no count", "1|a;1|b", "1|a", limited, "different");
        row("an offset opens the first group", "1|a;2|b", "1|c;2|b", offset, "inconclusive");
        row("an offset leaves the last", "1|a;2|b", "1|a;2|c", offset, "different");
        row("both cuts leave the middle", "1|a;2|b;3|c", "1|a;2|x;3|c", {{0}, true, true}, "different");
        row("an offset without order", "1|a", "2|b", {.offset = true}, "inconclusive");
        row("strict", "1|a", "1.0000000001|a", {.strict = true}, "different");
        row("strict with ties", "1|a;1|b", "1|b;1|a", {.orderBy = {0}, .strict = true}, "different");
        row("a relative tolerance", "100|a", "101|a", {.tolerance = {0.01}}, "equivalent: float");
        row("no tolerance", "1|a", "1.0000000000000002|a", {.tolerance = {0.0}}, "different");
        row("an absolute tolerance", "1e-17|a", "-1e-17|a", {.tolerance = {.absolute = 1e-12}}, "equivalent: float");
    }

    void rows()
    {
        QFETCH(QByteArray, left);
        QFETCH(QByteArray, right);
        QFETCH(CompareOptions, options);
        QFETCH(QString, expected);
        const TablePtr a = tableOf("float,text", left), b = tableOf("float,text", right);
        QCOMPARE(outcome(*a, *b, options), expected);
        QCOMPARE(outcome(*b, *a, options), expected);
    }

    void columns_data()
    {
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<CompareOptions>("options");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &left, const QByteArray &right,
                            const CompareOptions &options, const char *expected) {
            QTest::newRow(name) << left << right << options << QString::fromUtf8(expected);
        };
        const auto without = [](const char *names) {
            return CompareOptions{.ignoredColumns = QString::fromUtf8(names).split(u' ')};
        };
        row("another order", "a b=1|2", "B A=2|1", {}, "equivalent: column order");
        row("swapped names", "a b=1|2", "b a=1|2", {}, "different");
        row("other names", "a b=1|2", "b c=1|2", {}, "identical");
        row("a repeated name", "a a b=1|2|3", "b a a=1|2|3", {}, "identical");
        row("strict", "a b=1|2", "b a=2|1", {.strict = true}, "different");
        row("the left's sort column", "a b=1|7;1|8", "b a=8|1;7|1", {.orderBy = {0}},
            "equivalent: tie order, column order");
        row("a broken order", "a b=1|7;1|8", "b a=8|1;7|1", {.orderBy = {1}}, "different");
        row("ignored by name", "a b=1|2", "a b=1|3", without("B"), "identical");
        row("ignored by number", "a b=1|2", "b a=3|1", without("2"), "identical");
        row("the others still count", "a b=1|2", "a b=4|2", without("b"), "different");
        row("ignored on one side", "a x b=1|9|2", "a b=1|2", without("x"), "identical");
        row("one extra on each side", "a x b=1|9|2", "b a y=2|1|8", without("x y"), "equivalent: column order");
        row("one name for a pair", "a now=1|2", "a clock=1|3", without("clock"), "identical");
        row("an unknown name", "a b=1|2", "a b=1|3", without("c"), "different");
        row("nothing is left", "a=1", "a=2", without("a"), "inconclusive");
        row("rows are still counted", "a=1", "a=1;2", without("a"), "different");
        row("order before an ignored key", "a b=1|1;2|1", "a b=2|5;1|5",
            {.orderBy = {0, 1}, .ignoredColumns = {u"b"_s}}, "different");
        row("a key after an ignored column", "a b=1|1;2|2", "a b=3|2;4|1", {.orderBy = {1}, .ignoredColumns = {u"a"_s}},
            "different");
    }

    void columns()
    {
        QFETCH(QByteArray, left);
        QFETCH(QByteArray, right);
        QFETCH(CompareOptions, options);
        QFETCH(QString, expected);
        QCOMPARE(outcome(*numbers(left), *numbers(right), options), expected);
    }

    void tiesFollowTheNames()
    {
        const Ties ties = findTies(*numbers("a b=1|7;1|8;2|9"), *numbers("b a=8|1;7|1;9|2"), {.orderBy = {0}}, {});
        QVERIFY(!ties.firstBreak);
        QCOMPARE(ties.groups, std::vector({0, 0, 1}));
    }

    void countsEachColumnAndNamesTheIgnored()
    {
        const Comparison comparison =
            compare(*numbers("x id a b=0|1|5|0;0|2|6|0;0|3|7|7"), *numbers("b id a=\\N|1|5;\\N|2|60;7|3|7"),
                    {.key = {1}, .ignoredColumns = {u"X"_s, u"y"_s}})
                .value();
        QStringList counts;
        for (const ColumnPair &pair : comparison.columns)
            counts << u"%1 %2 %3 %4"_s.arg(pair.name).arg(pair.left).arg(pair.right).arg(pair.changed);
        QCOMPARE(counts.join(u", "), u"id 1 1 0, a 2 2 1, b 3 0 2, x 0 -1 0");
        QCOMPARE(comparison.notes.join(u' '), u"The column x was ignored, as asked. There is no column y to ignore.");
        QCOMPARE(comparison.hints.value(0).column, 3);
        QVERIFY(comparison.hints.value(0).text.startsWith(u"In column 4 (b), "));
    }

    void truncationNeverPasses()
    {
        const TablePtr cut = tableOf("int,text", "1|a;2|b", true);
        const CompareOptions sorted{.orderBy = {0}};
        QCOMPARE(outcome(*cut, *cut), u"inconclusive");
        QCOMPARE(outcome(*cut, *tableOf("int,text", "")), u"inconclusive");
        QCOMPARE(outcome(*tableOf("int,text", "1|a;2|c;2|b;3|d"), *cut, sorted), u"inconclusive");
        QCOMPARE(outcome(*tableOf("int,text", "1|x;2|b;3|d"), *cut, sorted), u"different");
        QCOMPARE(outcome(*cut, *tableOf("int", "1;2")), u"different");
    }

    void refusesBadOptionsAndStops()
    {
        const TablePtr table = tableOf("int", "1");
        QCOMPARE(compare(*table, *table, {.key = {1}}).error().cause, u"There is no column 2 to sort or pair rows by.");
        QVERIFY(!compare(*table, *table, {.tolerance = {1.0}}));
        std::stop_source source;
        source.request_stop();
        QCOMPARE(compare(*table, *table, {.orderBy = {0}}, source.get_token()).error().kind, Error::Kind::Cancelled);
    }

    void alignsRows()
    {
        const auto aligned = [](const char *left, const char *right, const CompareOptions &options = {}) {
            return layout(compare(*tableOf("int,text", left), *tableOf("int,text", right), options).value());
        };
        QCOMPARE(aligned("1|a;2|b;4|d", "1|a;3|c;4|d;5|e", {.key = {0}}), u"1=1 2- +2 3=3 +4");
        QCOMPARE(aligned("1|a;2|b;3|c", "3|c;1|a;2|B"), u"1=2 2~3 3=1");
        QCOMPARE(aligned("1|a;3|c", "0|z;1|a;2|b;3|c"), u"+1 1=2 +3 2=4");
        QCOMPARE(aligned("1|a;2|b", "2|b;1|a", {.orderBy = {0}}), u"1~1 2~2");
        QCOMPARE(aligned("1|a;2|b", "1|a;2|c", {.orderBy = {0}, .limited = true}), u"1=1 2-? +2?");
    }

    void alignsRowsWithoutAKey()
    {
        const TablePtr left = tableOf("int,int,text,text", "3|1|a|x;3|1|a|y;3|1|b|x");
        const TablePtr right = tableOf("float,float,text,text", "3.5|1.5|b|x;3.5|1.5|a|x;3.5|1.5|a|y");
        QCOMPARE(layout(compare(*left, *right).value()), u"1~2 2~3 3~1");
        QCOMPARE(layout(compare(*left, *right, {.limited = true}).value()), u"1~2? 2~3? 3~1?");
    }

    void hints_data()
    {
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QString>("expected");
        addCells("int:3", "float:3.5", "integer division");
        addCells("int:-3", "decimal:-3.5000", "integer division");
        addCells("int:12000000000000000001", "int:-6446744073709551615", "overflow");
        addCells("int:3000000000", "int:-1294967296", "overflow");
        addCells("int:4", "int:7", "bytes against characters");
        addCells("text:Éa", "text:éa", "case or collation");
        addCells("text:ab  ", "text:ab", "padding");
        addCells("text:é", "text:e\u0301", "Unicode normal form");
        addCells("timestamp:2024-01-01 12:00:00", "timestamptz:2024-01-01 12:00:00+05:30", "time-zone shift");
        addCells("int:9007199254740993", "float:9007199254740992", "through a double");
        addCells("decimal:90071992547409.93", "decimal:90071992547409.94", "through a double");
        addCells("int:98765", "int:99102", "");
        addCells("int:0", "int:1", "");
        addCells("int:2", "int:3", "");
        addCells("float:1372636800", "float:1372636802", "");
        addCells("\\N", "date:1970-01-01", "outer join defaults");
        addCells("\\N", "int:0", "NULL handling");
        addCells("decimal:1.666666", "decimal:1.6666666666666667", "truncation");
        addCells("float:5e-17", "float:2e-17", "float noise");
        addCells("text:O'Neil - a", "text:O\u2019Neil\u00a0\u2013 a", "look-alike characters");
        addCells("int:45322", "date:2024-01-31", "time as a number");
        addCells("int:1704103200000", "timestamp:2024-01-01 10:00:00", "time as a number");
        addCells("int:45323", "date:2024-01-31", "");
        addCells("int:10", "int:20", "");
        addCells("text:a", "text:b", "");
        addCells("timestamp:2024-01-01 12:00:00", "timestamp:2024-01-01 12:00:01", "");
    }

    void hints()
    {
        QFETCH(QByteArray, left);
        QFETCH(QByteArray, right);
        QFETCH(QString, expected);
        const TablePtr a = tableOf("text,mixed", "żółw|" + left), b = tableOf("text,mixed", "żółw|" + right);
        for (const Comparison &comparison : {compare(*a, *b).value(), compare(*b, *a).value()}) {
            QCOMPARE(comparison.verdict, Verdict::Different);
            QCOMPARE(comparison.hints.value(0).cause, expected);
        }
    }

    void hintsNeedEvidence_data()
    {
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &columns, const QByteArray &left,
                            const QByteArray &right, const char *expected) {
            QTest::newRow(name) << columns << left << right << QString::fromUtf8(expected);
        };
        row("a count of a join's missing row", "id:int,n:int", "1|40;2|0", "1|40;2|1", "outer join defaults");
        row("a flag", "id:int,n:int", "1|1;2|0", "1|1;2|1", "");
        row("a count with zeros on both sides", "id:int,n:int", "1|40;2|0;3|0", "1|40;2|1;3|0", "");
        row("defaults of two kinds", "id:int,n:int,s:text", "1|\\N|\\N", "1|0|", "outer join defaults");
        row("a call of round", "round(x):float", "1372636800", "1372636801", "half-even rounding");
        row("a half in the row", "x:decimal,r:decimal", "0.125|0.12", "0.125|0.13", "half-even rounding");
        row("a negative half", "x:decimal,r:int", "-2.5|-2", "-2.5|-3", "half-even rounding");
        row("rounding that is odd", "round(x):int", "3", "4", "");
        row("many halves", "k:text,r:int", "a|2;b|4;c|8;d|10;e|20;f|36", "a|3;b|5;c|9;d|11;e|21;f|37",
            "half-even rounding");
        row("many that are off by one", "k:text,r:int", "a|2;b|4;c|8;d|10;e|20;f|35", "a|3;b|5;c|9;d|11;e|21;f|36", "");
        row("a distinct count", "uniq(id):int", "98765", "99102", "approximate count");
        row("a plain count", "count(*):int", "98765", "99102", "");
        row("a call of length", "length(s):int", "4", "7", "bytes against characters");
        row("a length that no text explains", "s:text,length(s):int", "abcd|4", "abcd|7", "");
        row("a trip's length", "trip_length:int", "4", "7", "");
        row("the largest text", "max(s):text", "apple", "Zebra", "case or collation");
        row("one shift among other changes", "id:int,t:timestamp",
            "1|2024-01-01 10:00;2|2024-01-01 10:00;3|2024-01-01 10:00",
            "1|2024-01-01 11:00;2|2024-01-01 10:07;3|2024-01-03 10:00", "");
    }

    void hintsNeedEvidence()
    {
        QFETCH(QByteArray, columns);
        QFETCH(QByteArray, left);
        QFETCH(QByteArray, right);
        QFETCH(QString, expected);
        const TablePtr a = tableOf(columns, left), b = tableOf(columns, right);
        for (const Comparison &comparison : {compare(*a, *b).value(), compare(*b, *a).value()}) {
            QCOMPARE(comparison.verdict, Verdict::Different);
            QCOMPARE(comparison.hints.value(0).cause, expected);
        }
    }

    void hintsAtOrderAndExtraRows()
    {
        const auto hint = [](const char *left, const char *right, const CompareOptions &options) {
            return compare(*tableOf("text", left), *tableOf("text", right), options).value().hints.value(0).cause;
        };
        QCOMPARE(hint("\\N;a", "a;\\N", {.orderBy = {0}}), u"NULL order");
        QCOMPARE(hint("B;a", "a;B", {.orderBy = {0}}), u"case or collation");
        QCOMPARE(hint("a c;ab", "ab;a c", {.orderBy = {0}}), u"case or collation");
        QCOMPARE(hint("B;c", "a;c", {.orderBy = {0}}), u"");
        QCOMPARE(hint("\\N;b", "a;b", {.orderBy = {0}}), u"");
        QCOMPARE(hint("a;b", "b;a", {.orderBy = {0}}), u"");
        QCOMPARE(hint("north", "north;North", {}), u"case or collation");
    }
};

QTEST_GUILESS_MAIN(CompareTest)
#include "compare_test.moc"
