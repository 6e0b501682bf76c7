// What the window works out for its reader: where a text departs, which cells differ, and how long a first start takes.

#include "core/run/runner.h"
#include "core/workbench/contrast.h"
#include "core/workbench/departures.h"
#include "core/workbench/preparation.h"
#include "core/workbench/statementview.h"

#include <QTest>

using namespace lineup;

namespace {

// Rows of a key and of `half(key)`, in the order of `keys`.
TablePtr halves(const QList<int> &keys, const std::function<QString(int)> &half)
{
    TableBuilder builder({{u"id"_s, Type::Int}, {u"half"_s, Type::Float}});
    for (const int key : keys) {
        builder.add({.text = std::to_string(key)});
        builder.add({.text = half(key).toStdString()});
        builder.endRow().value();
    }
    return builder.finish().value();
}

QString whole(int key)
{
    return QString::number(key / 2);
}

QString exact(int key)
{
    return QString::number(key / 2.0);
}

} // namespace

class ReadingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void ofTheTablesReadBackTheNamedOneIsShown()
    {
        const TablePtr rows = halves({1}, whole);
        Run run;
        run.statements = {{.text = u"DELETE Zoo WHERE pets_id > 1"_s}};
        run.outcomes = {{.tables = {{u"pets"_s, rows}, {u"zoo"_s, rows}}}};
        Judgement judgement;
        judgement.runs = {run};
        judgement.statements.emplaceBack().indexes = {0};
        QCOMPARE(StatementView::of(judgement, 0, 0)->caption, u"zoo afterwards"_s);
    }

    void departures_data()
    {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("marked");
        QTest::newRow("white space does not count") << "SELECT a,b FROM t" << "SELECT a, b\n  FROM t";
        QTest::newRow("two places") << "SELECT a / 2 FROM t LIMIT 5" << "SELECT a /[/] 2 FROM t LIMIT [7]";
        QTest::newRow("neighbours are one place") << "SELECT a FROM t" << "SELECT a FROM t [ORDER BY a]";
        QTest::newRow("words left out") << "SELECT DISTINCT a FROM t" << "SELECT[] a FROM t";
        QTest::newRow("left out at the start") << "EXPLAIN SELECT 1" << "[]SELECT 1";
        QTest::newRow("left out between changes") << "a b c d e" << "[x] b[] d [y]";
        QTest::newRow("a pair of surrogates stays whole") << u"𝕩 + 1"_s << u"[𝕨] + 1"_s;
        QTest::newRow("nothing to depart from") << "" << "[SELECT 1]";
        QString lines;
        for (int line = 0; line < 500; ++line)
            lines += u"INSERT INTO t VALUES (%1);\n"_s.arg(line);
        QTest::newRow("a long text goes by lines") << u"a\n%1b"_s.arg(lines) << u"[x]\n%1[y]"_s.arg(lines);
    }

    void departures()
    {
        QFETCH(QString, reference);
        QFETCH(QString, marked);
        QString text = QString(marked).remove(u'[').remove(u']');
        for (const QList<Span> places = departuresFrom(reference, text);
             const Span &place : places | std::views::reverse)
            text.insert(place.end, u']').insert(place.begin, u'[');
        QCOMPARE(text, marked);
    }

    void aColumnThatAlwaysDiffersIsNamedWithItsCause()
    {
        QList<int> odd;
        for (int key = 1; odd.size() < 4390; key += 2)
            odd << key;
        const Pairing pairing = judgeTables(halves(odd, whole), halves(odd, exact), {}).value();
        QCOMPARE(findingOf(pairing), u"Column 2 (half) differs in all 4,390 rows: integer division."_s);
        const auto marks = CellMarks::of({pairing, false});
        QVERIFY(marks->differsThroughout(1) && !marks->differsThroughout(0));
        QVERIFY(marks->isChanged(4389, 1) && !marks->isChanged(4389, 0));
        QCOMPARE(marks->keyColumns(), QList{0});
    }

    void marksFollowEachSidesOwnOrder()
    {
        const Pairing pairing =
            judgeTables(halves({2, 3, 4}, whole), halves({8, 4, 2, 3}, exact), {.key = {0}}).value();
        const auto left = CellMarks::of({pairing, true});
        const auto right = CellMarks::of({pairing, false});
        QVERIFY(!left->line(0) && left->isChanged(1, 1) && !left->line(2));
        QCOMPARE(right->line(0)->state, RowPair::State::OnlyRight);
        QVERIFY(!right->line(1) && !right->line(2) && right->isChanged(3, 1));
        // A row that one side lacks is no matter of columns.
        QVERIFY(findingOf(pairing).startsWith(pairing.comparison.summary));
    }

    void onlyWhatIsNotPreparedTakesTime()
    {
        const QList<System> systems{{.id = u"a"_s, .name = u"A"_s}, {.id = u"b"_s, .name = u"B"_s}};
        const auto notice = [&](Readiness first, Readiness second) {
            return preparationNotice(systems, {{u"a"_s, first}, {u"b"_s, second}}, true);
        };
        QVERIFY(notice(Readiness::NotBuilt, Readiness::NotBuilt)
                    .contains(QRegularExpression(uR"(A and B .* \d+ minutes .* network)"_s)));
        QVERIFY(notice(Readiness::Prepared, Readiness::ImageBuilt).startsWith(u"Preparing B takes"));
        QVERIFY(!notice(Readiness::Prepared, Readiness::ImageBuilt).contains(u"network"));
        QVERIFY(notice(Readiness::Prepared, Readiness::Prepared).contains(u"are prepared"));
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
