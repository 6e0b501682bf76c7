#include "ui/results/resultgrid.h"
#include "ui/theme/controls.h"

#include <QClipboard>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextDocumentFragment>

using namespace lineup;

namespace {

// `rows` are in the format of docs/protocol.md.
TablePtr tableOf(const QList<Column> &columns, const QByteArray &rows)
{
    RowDecoder decoder = RowDecoder::create(columnsToJson(columns)).value();
    decoder.feed(rows).value();
    return decoder.finish(false).value();
}

QStringList shownColumn(const ResultGrid &grid, int column)
{
    QStringList cells;
    for (int row = 0; row < grid.model()->rowCount(); ++row)
        cells.append(grid.model()->index(row, column).data(Qt::AccessibleTextRole).toString());
    return cells;
}

} // namespace

class GridTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { theme::apply(theme::Scheme::Light); }

    void nullAndEmptyLookLikeNothingElse()
    {
        ResultGrid grid;
        // Odd rows are striped, so the cells to compare are on even ones.
        grid.setTable(tableOf({{u"t"_s, Type::Text}}, "\\N\nx\n\nx\nNULL\nx\nempty\nx\n \n"));
        grid.resize(300, 400);
        grid.show();
        QList<QImage> looks;
        for (int row = 0; row < grid.model()->rowCount(); row += 2) {
            const QImage look = grid.viewport()->grab(grid.visualRect(grid.model()->index(row, 0))).toImage();
            QVERIFY2(!looks.contains(look), qPrintable(QString::number(row)));
            looks.append(look);
        }
        QCOMPARE(looks.size(), 5);
    }

    void sortsExactlyAndFilters()
    {
        ResultGrid grid;
        grid.setTable(tableOf({{u"n"_s, Type::Int}, {u"t"_s, Type::Text}},
                              "9007199254740993\tПривет\n\\N\tb\n10\tпривет\n9007199254740992\tc\n-2\td\n"));
        const QStringList natural = shownColumn(grid, 0);
        grid.cycleSort(0);
        QTRY_COMPARE(shownColumn(grid, 0).join(u' '), u"-2 10 9007199254740992 9007199254740993 NULL"_s);
        grid.cycleSort(0);
        QTRY_COMPARE(shownColumn(grid, 0).join(u' '), u"9007199254740993 9007199254740992 10 -2 NULL"_s);
        grid.setFilter(u"ПРИВ"_s);
        QTRY_COMPARE(shownColumn(grid, 0).join(u' '), u"9007199254740993 10"_s);
        grid.setFilter({});
        grid.cycleSort(0);
        QTRY_COMPARE(shownColumn(grid, 0), natural);
    }

    void aSortOfTheLastResultIsDropped()
    {
        ResultGrid grid;
        grid.setTable(tableOf({{u"n"_s, Type::Int}}, "3\n2\n1\n"));
        grid.cycleSort(0);
        grid.setTable(tableOf({{u"n"_s, Type::Int}}, "9\n8\n"));
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(shownColumn(grid, 0).join(u' '), u"9 8"_s);
    }

    void copies_data()
    {
        QTest::addColumn<CopyFormat>("format");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a formula stays text")
            << CopyFormat::TsvWithHeader << u"n\t\"'=a\"\"\"\n-1\t'=1+1\n\t\"\"\n2\t\"it's\n<b>|\"\n"_s;
        QTest::newRow("markup stays text")
            << CopyFormat::Markdown
            << u"| n | =a\" |\n| --: | --- |\n| -1 | =1+1 |\n| *NULL* |  |\n| 2 | it's<br>\\<b\\>\\| |\n"_s;
        QTest::newRow("a quote stays in its literal")
            << CopyFormat::Insert
            << u"%1(-1, '=1+1');\n%1(NULL, '');\n%1(2, 'it''s\n<b>|');\n"_s.arg(
                   u"INSERT INTO result (\"n\", \"=a\"\"\") VALUES "_s);
    }

    void copies()
    {
        QFETCH(CopyFormat, format);
        QFETCH(QString, expected);
        ResultGrid grid;
        grid.setTable(tableOf({{u"n"_s, Type::Int}, {u"=a\""_s, Type::Text}}, "-1\t=1+1\n\\N\t\n2\tit's\\n<b>|\n"));
        grid.selectAll();
        grid.copy(format);
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), expected);
    }

    void aLongCellIsCutInTheGridAndWholeElsewhere()
    {
        const QString text = u"<b>a</b>\n"_s + QString(5000, u'я');
        ResultGrid grid;
        grid.setTable(tableOf({{u"t"_s, Type::Text}}, text.toUtf8().replace("\n", "\\n") + '\n'));
        grid.show();
        QVERIFY(QTest::qWaitForWindowActive(&grid));
        const QModelIndex index = grid.model()->index(0, 0);
        QVERIFY(index.data().toString().startsWith(u"<b>a</b>↵я"));
        QVERIFY(index.data().toString().endsWith(u"я…"));
        const QString tip = QTextDocumentFragment::fromHtml(index.data(Qt::ToolTipRole).toString()).toPlainText();
        QVERIFY(tip.startsWith(u"<b>a</b>"));

        grid.setCurrentIndex(index);
        QTest::keyClick(&grid, Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), text);
        QTest::keyClick(&grid, Qt::Key_Return);
        QVERIFY(grid.findChild<QPlainTextEdit *>());
        QCOMPARE(grid.findChild<QPlainTextEdit *>()->toPlainText(), text);
    }

    void indentsJsonWithoutChangingIt()
    {
        const QString json = u"{\"z\":[ ],\"a\":[12345678901234567890,\"x\\\\\",\"\\\",{\"]}"_s;
        QCOMPARE(indentJson(json),
                 u"{\n  \"z\": [],\n  \"a\": [\n    12345678901234567890,\n    \"x\\\\\",\n    \"\\\",{\"\n  ]\n}"_s);
    }
};

QTEST_MAIN(GridTest)
#include "grid_test.moc"
