#include "core/sql/shape.h"

#include <QTest>

using namespace lineup;

namespace {

// "2 1 hidden limit 10 offset ? inner", for a result with the columns a, b and c.
QString describe(const QString &script, const Dialect &dialect = Dialect::standardSql())
{
    const std::optional<Shape> shape = sql::shapeOf(script, dialect, {{u"a"_s}, {u"b"_s}, {u"c"_s}});
    if (!shape)
        return u"unknown"_s;
    QStringList words;
    for (const int column : shape->orderBy)
        words << QString::number(column + 1);
    if (shape->hiddenKey)
        words << u"hidden"_s;
    for (const auto &[name, cut] : {std::pair(u"limit"_s, shape->limit), std::pair(u"offset"_s, shape->offset)}) {
        if (cut.present)
            words << name << (cut.rows ? QString::number(*cut.rows) : u"?"_s);
    }
    if (shape->innerLimit)
        words << u"inner"_s;
    return words.join(u' ');
}

void addColumns()
{
    QTest::addColumn<QString>("script");
    QTest::addColumn<QString>("expected");
}

void add(const char *script, const char *expected)
{
    QTest::addRow("%.200s", script) << QString::fromUtf8(script) << QString::fromUtf8(expected);
}

} // namespace

class ShapeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void standard_data()
    {
        addColumns();
        add("SELECT a, b, c FROM t", "");
        add("select a, b, c from t order by 3 desc nulls last, 1 limit 10", "3 1 limit 10");
        add("SELECT x AS a, count(*) AS \"B b\", z c FROM t ORDER BY \"B b\" DESC, C", "2 3");
        add("SELECT x, COUNT( * ), sum(y + 1) FROM t GROUP BY x ORDER BY SUM(y+1), count(*) DESC", "3 2");
        add("SELECT b AS a, a AS b, c FROM t ORDER BY b", "2");
        add("SELECT x AS a, b, c FROM t ORDER BY x", "1");
        add("SELECT -a AS a, b, c FROM t ORDER BY t.a", "hidden");
        add("SELECT t.a, u.b, c FROM t, u ORDER BY b, t.c, u.a", "2 3 hidden");
        add("SELECT a, b, c FROM t ORDER BY b, d, a LIMIT 5", "2 hidden limit 5");
        add("SELECT a, b, c FROM t ORDER BY lower(a)", "hidden");
        add("SELECT a, b, c FROM t ORDER BY a COLLATE nocase", "hidden");
        add("SELECT a, b, x = 'A' FROM t ORDER BY x = 'a'", "hidden");
        add("SELECT * FROM t ORDER BY C, t.a", "3 1");
        add("SELECT t.* FROM t, u ORDER BY u.a", "hidden");
        add("SELECT *, x * y FROM t ORDER BY x * y", "3");
        add("SELECT DISTINCT ON (a) a, f(b, 2), c FROM t ORDER BY a, f(b, 2)", "1 2");
        add("SELECT a, x IS DISTINCT FROM y, extract(year FROM d) FROM t ORDER BY extract(year FROM d)", "3");
        add("SELECT a, b, c /* ORDER BY a */ FROM t WHERE a = 'LIMIT 1;' -- LIMIT 2\nORDER BY b", "2");
        add("SELECT a, b, rank() OVER (ORDER BY a) FROM t", "");
        add("WITH u AS (SELECT * FROM t ORDER BY a LIMIT 3) SELECT a, b, c FROM u ORDER BY c", "3 inner");
        add("SELECT * FROM (SELECT * FROM t ORDER BY a) AS u", "");
        add("SELECT x, y, z FROM t UNION ALL SELECT z, y, x FROM u ORDER BY z LIMIT 2", "3 limit 2");
        add("(SELECT a, b, c FROM t ORDER BY a) UNION (SELECT a, b, c FROM u ORDER BY b)", "");
        add("SELECT 'ż', b, c FROM t ORDER BY c", "3");
        add("SELECT a, b, c FROM t ORDER BY a LIMIT 5 OFFSET 10", "1 limit 5 offset 10");
        add("SELECT a, b, c FROM t LIMIT 5000000000 OFFSET 0", "limit 5000000000");
        add("SELECT a, b, c FROM t LIMIT 0", "limit 0");
        add("SELECT a, b, c FROM t LIMIT 2 + 3", "limit ?");
        add("SELECT a, b, c FROM t LIMIT ALL", "");
        add("SELECT a, b, c FROM t LIMIT -1 OFFSET 2", "offset 2");
        add("SELECT a, b, c FROM t ORDER BY a OFFSET 2 ROWS FETCH FIRST 3 ROWS ONLY", "1 limit 3 offset 2");
        add("SELECT a, b, c FROM t ORDER BY a FETCH FIRST ROW ONLY", "1 limit 1");
        add("SELECT a, b, c FROM t ORDER BY a FETCH FIRST 3 ROWS WITH TIES", "1");
        add("INSERT INTO t SELECT * FROM u ORDER BY a LIMIT 1 RETURNING *", "");
    }

    // The parser and the scanner must find the same. ClickHouse's SETTINGS makes the parser refuse a text.
    void standard()
    {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        QCOMPARE(describe(script + u" -- done"_s), expected);
        QCOMPARE(describe(script + u" SETTINGS max_threads = 1"_s), expected);
    }

    void dialects_data()
    {
        addColumns();
        add("((SELECT a, b, c FROM t ORDER BY b LIMIT 2))", "2 limit 2");
        add("SELECT a, CAST(x AS text), c FROM t ORDER BY (x::text)", "2");
        add("SELECT `x y`, b, c FROM t ORDER BY `x y` LIMIT 20, 10", "1 limit 10 offset 20");
        add("# don't ORDER BY a\nSELECT a, b, c FROM t WHERE a = 'it\\'s' ORDER BY b", "2");
        add("SELECT a, b, c FROM t ORDER BY ALL DESC LIMIT 10%", "1 2 3 limit ?");
        add("FROM t ORDER BY c LIMIT 3", "3 limit 3");
        add("FROM t SELECT x, total: sum(y), {'k': 1, 'l': 2} GROUP BY ALL ORDER BY total", "2");
        add("SELECT * EXCLUDE (d) FROM t ORDER BY b, d", "2 hidden");
        add("SELECT COLUMNS('a|b'), x + 1 AS c FROM t ORDER BY c", "3");
        add("SELECT a, b, c FROM t ORDER BY a LIMIT 1 BY b LIMIT 7 FORMAT TSV", "1 limit 7 inner");
        add("SELECT format, settings, c FROM t ORDER BY settings, format FORMAT TSV", "2 1");
        add("SELECT TOP 5 a, b, c FROM t ORDER BY b", "2 limit 5");
        add("SELECT DISTINCT TOP (5) a, b, c FROM t ORDER BY a", "1 limit 5");
        add("SELECT TOP 5 PERCENT a, b, c FROM t", "limit ?");
        add("SELECT TOP 5 WITH TIES a, b, c FROM t ORDER BY a", "1");
        add("SELECT FIRST 5 SKIP 2 a, b, c FROM t ORDER BY a", "1 limit 5 offset 2");
        add("SELECT LIMIT 2 5 a, b, c FROM t", "limit 5 offset 2");
        add("SELECT first(a) AS a, top, skip FROM t ORDER BY top", "2");
        add("SELECT a, b, c FROM t ORDER BY c ROWS 4", "3 limit 4");
        add("SELECT a, b, c FROM t ORDER BY c ROWS 3 TO 7", "3 limit 5 offset 2");
        add("SELECT a, b, sum(c) OVER (ORDER BY a ROWS 2 PRECEDING) FROM t", "");
        add("SELECT * FROM (SELECT TOP 3 * FROM t) u", "inner");
        add("SELECT 'never closed", "unknown");
        add("", "");
        add("SELECT a FROM t ORDER BY", "hidden");
        add("SELECT a, b, 1" + "+1"_ba.repeated(200'000) + " FROM t ORDER BY b", "2");
        add(QByteArray(100'000, '(') + "SELECT * FROM t ORDER BY b" + QByteArray(100'000, ')'), "2");
    }

    void dialects()
    {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        QCOMPARE(describe(script, {.backslashEscapes = true, .hashComments = true}), expected);
    }

    void widening_data()
    {
        addColumns();
        add("SELECT `ż`, b FROM t ORDER BY b -- why\nLIMIT 2, 3 SETTINGS x = 1",
            "SELECT `ż`, b FROM t ORDER BY b LIMIT 9 SETTINGS x = 1");
        add("SELECT * FROM t OFFSET 2", "SELECT * FROM t LIMIT 9");
        add("SELECT TOP 3 a, b FROM t ORDER BY a", "SELECT a, b FROM t ORDER BY a LIMIT 9");
        add("SELECT a, b FROM t ORDER BY f(x, 'y') DESC, b",
            "SELECT a, b, f(x, 'y') AS lineup_key3 FROM t ORDER BY f(x, 'y') DESC, b");
        add("SELECT DISTINCT a, b FROM t ORDER BY x", "");
        add("SELECT a, b FROM t UNION SELECT a, b FROM u ORDER BY lower(a)", "");
        add("SELECT x + 1 AS a, b FROM t ORDER BY -a", "");
        add("SELECT a, b FROM t LIMIT 1 BY a", "");
    }

    void widening()
    {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        const auto wide = sql::widened(script, Dialect::standardSql(), {{u"a"_s}, {u"b"_s}}, 9);
        QCOMPARE(wide.value_or(sql::Widened()).text, expected);
    }

    void wideningUsesTheDialectsOwnLimit()
    {
        const Dialect dialect{.limitClause = u"FETCH FIRST {} ROWS ONLY"_s};
        const auto wide = sql::widened(u"SELECT FIRST 2 a FROM t ORDER BY x COLLATE c, a"_s, dialect, {{u"a"_s}}, 9);
        QCOMPARE(wide->text,
                 u"SELECT a, x COLLATE c AS lineup_key2 FROM t ORDER BY x COLLATE c, a FETCH FIRST 9 ROWS ONLY"_s);
        QCOMPARE(wide->keys, (QList{1, 0}));
        QVERIFY(!wide->exact);
    }
};

QTEST_GUILESS_MAIN(ShapeTest)
#include "shape_test.moc"
