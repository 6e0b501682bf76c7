// What the workbench reads in, and writes as, an engine's own text. The messages were recorded from the engines.

#include "core/run/errorplace.h"
#include "core/run/names.h"
#include "core/run/tablesamples.h"
#include "core/workbench/statements.h"

#include <QTest>

using namespace lineup;

class DialectTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] System system(const QString &id) const { return m_catalog.system(id).value(); }

    Catalog m_catalog = Catalog::load().value();

private Q_SLOTS:
    // ¦ is the caret, and «» enclose what runs.
    void theStatementAtTheCaret_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("marked");
        QTest::newRow("within") << "sqlite" << "SELECT 1;\n«SELECT¦ 2;»\nSELECT 3";
        QTest::newRow("just ended") << "sqlite" << "«SELECT 1;» -- one¦\nSELECT 2";
        QTest::newRow("at the start of a line") << "sqlite" << "SELECT 1;\n¦«SELECT 2»";
        QTest::newRow("second on its line") << "sqlite" << "SELECT 1; «SEL¦ECT 2»";
        QTest::newRow("below the last") << "sqlite" << "SELECT 1;«SELECT 2;»;\n-- end\n¦";
        QTest::newRow("quotes and comments") << "sqlite" << "«SELECT 'a;''\\', \"b;\" /* ; */ -- ;\n¦;» SELECT 2";
        QTest::newRow("an open quote further on") << "sqlite" << "«SELECT ¦1;» SELECT 'a";
        QTest::newRow("a trigger")
            << "sqlite"
            << "«CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE WHEN 1 THEN 2 END;¦ SELECT 3; END;» SELECT 4";
        QTest::newRow("a transaction") << "sqlite" << "BEGIN; «SELECT ¦1;» END;";
        QTest::newRow("dollar quotes") << "postgresql" << "«DO $x$ BEGIN NULL;¦ END $x$;» SELECT $1";
        QTest::newRow("backslashes") << "mariadb" << "«SELECT 'a\\';' # ;\n¦;» SELECT 2";
        QTest::newRow("a paragraph") << "polars" << "a = 1\n\n«b = 2\nb¦»\n \nc";
        QTest::newRow("nothing") << "sqlite" << "«»-- ¦";
    }

    void theStatementAtTheCaret()
    {
        QFETCH(QString, id);
        QFETCH(QString, marked);
        const QString expected = marked.section(u'«', 1).section(u'»', 0, 0).remove(u'¦');
        const qsizetype caret = marked.remove(u'«').remove(u'»').indexOf(u'¦');
        QCOMPARE(statementAt(system(id), marked.remove(u'¦'), caret), expected);
    }

    void anErrorIsPlaced_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("message");
        QTest::newRow("a token") << "sqlite" << "SELECT fromage, «FROM» t" << "near \"FROM\": syntax error";
        QTest::newRow("a token that is there twice") << "sqlite" << "SELECT a,, b" << "near \",\": syntax error";
        QTest::newRow("each use of a name") << "sqlite" << "SELECT «x», xy ORDER BY «x»" << "no such column: x";
        QTest::newRow("no place") << "sqlite" << "SELECT 1" << "interrupted";
        QTest::newRow("a caret") << "postgresql" << "SELECT 1,\n  «nope» FROM t"
                                 << "column \"nope\" does not exist\nLINE 2:   nope FROM t\n          ^";
    }

    void anErrorIsPlaced()
    {
        QFETCH(QString, id);
        QFETCH(QString, marked);
        QFETCH(QString, message);
        QString text = QString(marked).remove(u'«').remove(u'»');
        for (const QList<Span> places = errorPlaces(system(id).dialect, text, message);
             const Span &place : places | std::views::reverse)
            text.insert(place.end, u'»').insert(place.begin, u'«');
        QCOMPARE(text, marked);
    }

    void aNameStaysAName()
    {
        QCOMPARE(spelledName(system(u"sqlite"_s), u"name"_s), u"name"_s);
        QCOMPARE(spelledName(system(u"sqlite"_s), u"Order"_s), u"\"Order\""_s);
        QCOMPARE(spelledName(system(u"mariadb"_s), u"key"_s), u"`key`"_s);
        QCOMPARE(spelledName(system(u"sail"_s), u"a `b"_s), u"`a ``b`"_s);
        QCOMPARE(spelledName(system(u"clickhouse"_s), u"a\\\""_s), u"\"a\\\\\"\"\""_s);

        const TableSample range =
            TableSample::allFor({u"Sales"_s, {{u"THE_TABLE\"; --"_s, {}}, {u"Index"_s, {}}}}).at(3);
        QCOMPARE(range.textFor(system(u"duckdb"_s), {}).value(),
                 u"SELECT min(\"THE_TABLE\"\"; --\") AS lowest, max(\"THE_TABLE\"\"; --\") AS highest FROM Sales;\n"_s);
        const TableSample folded{range.task, {}, range.table, 1};
        QCOMPARE(folded.textFor(system(u"postgresql"_s), {{u"sales"_s, {{u"index"_s, {}}}}}).value(),
                 u"SELECT min(\"index\") AS lowest, max(\"index\") AS highest FROM Sales;\n"_s);
    }

    void namesThatDifferInPunctuationStayApart()
    {
        const TableSchema asked{u"t"_s, {{u"a.b"_s, {}}, {u"a_b"_s, {}}}};
        const TableSchema own{u"t"_s, {{u"a_b"_s, {}}, {u"a_b2"_s, {}}}};
        const auto text = [&](int column) {
            return TableSample{u"table-range"_s, {}, asked, column}.textFor(system(u"duckdb"_s), {own}).value();
        };
        QVERIFY(text(0).contains(u"min(a_b)"));
        QVERIFY(text(1).contains(u"min(a_b2)"));
    }

    void aWordIsQuotedWhereItIsReserved()
    {
        QCOMPARE(spelledName(system(u"h2"_s), u"Year"_s), u"\"Year\""_s);
        QCOMPARE(spelledName(system(u"mysql"_s), u"Rank"_s), u"`Rank`"_s);
        QCOMPARE(spelledName(system(u"duckdb"_s), u"Year"_s), u"Year"_s);
        QCOMPARE(spelledName(system(u"derby"_s), u"_id"_s), u"\"_id\""_s);
    }

    void aRenamedColumnIsFound()
    {
        const System ladybug = system(u"ladybug"_s);
        const TableSchema own{u"t"_s, {{u"row_id"_s, {}}, {u"row_id2"_s, {}}, {u"a b"_s, {}}, {u"a b2"_s, {}}}};
        const TableSchema asked{u"t"_s, own.columnTypes.mid(2) << own.columnTypes.first()};
        const auto text = [&](int column) {
            return TableSample{u"table-range"_s, {}, asked, column}.textFor(ladybug, {own}).value();
        };
        QVERIFY(text(0).contains(u"min(n.`a b`)"));
        QVERIFY(text(2).contains(u"min(n.`row_id2`)"));
    }
};

QTEST_GUILESS_MAIN(DialectTest)
#include "dialect_test.moc"
