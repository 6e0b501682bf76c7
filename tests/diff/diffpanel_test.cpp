#include "tests/run/runs.h"
#include "ui/diff/diffgrid.h"
#include "ui/diff/diffpanel.h"
#include "ui/diff/matrix.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lineup;
using namespace lineup::test;

namespace {

const QByteArray columns = "id:int,phrase:text,length:int,share:float";
const QString byId = u"SELECT * FROM t"_s;

QByteArray filler(int first, int count)
{
    QByteArray rows;
    for (int id = first; id < first + count; ++id)
        rows += ';' + QByteArray::number(id) + "|weather|7|0.25";
    return rows;
}

std::shared_ptr<const Judgement> threeSystems()
{
    const QByteArray rest = filler(10, 200);
    const TablePtr usual =
        tableOf(columns, "1|plain|5|0.3;2|żółw|4|0.5;3|ab  |4|0.5;4||0|0.1;5|<b>x</b>|8|0.1;6|\\N|\\N|0" + rest +
                             ";999|last|4|1");
    const TablePtr odd = tableOf(
        columns,
        "1|plain|5|0.30000000000000004;2|żółw|7|0.5;3|ab|2|0.5;4|\\N|0|0.1;6|\\N|\\N|0;7|zero\u200bwidth|10|0.2" +
            rest + ";999|Last|4|1");
    return std::make_shared<const Judgement>(
        judgeNow({runOf(u"PostgreSQL"_s, usual, byId), runOf(u"MariaDB"_s, odd, byId), runOf(u"DuckDB"_s, usual, byId)})
            .value());
}

} // namespace

class DiffPanelTest : public QObject
{
    Q_OBJECT

    template<typename Widget>
    Widget *part(const QString &name = {})
    {
        return name.isEmpty() ? m_panel->findChild<Widget *>() : m_panel->findChild<Widget *>(name);
    }

    // "2 ≠ 2|żółw|4|0.5"
    static QString lineOf(const DiffGrid *grid, int row)
    {
        const DiffModel &rows = grid->rows();
        QStringList cells;
        for (int column = 0; column < rows.columnCount(); ++column)
            cells << rows.index(row, column).data().toString();
        return rows.mark(row) + u' ' + cells.join(u'|');
    }

    // Set LINEUP_SCREENSHOTS to a folder to look at them.
    void screenshot(const QString &name)
    {
        QTest::qWait(50); // for layouts
        if (const QString folder = qEnvironmentVariable("LINEUP_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(m_panel->grab().save(folder + u'/' + name + u".png"_s));
    }

    std::unique_ptr<DiffPanel> m_panel;
    DiffGrid *m_left = nullptr;
    DiffGrid *m_right = nullptr;

private Q_SLOTS:
    void init()
    {
        theme::apply(theme::Scheme::Light);
        m_panel = std::make_unique<DiffPanel>();
        m_panel->resize(1280, 380);
        m_panel->show();
        m_left = part<DiffGrid>(u"leftGrid"_s);
        m_right = part<DiffGrid>(u"rightGrid"_s);
        m_panel->setJudgement(threeSystems());
        QTRY_COMPARE(m_left->rows().rowCount(), 208);
    }

    void cleanup() { m_panel.reset(); }

    void alignsAndMarksRows()
    {
        QCOMPARE(part<QLabel>(u"pairVerdict"_s)->text(), u"Different");
        QCOMPARE(lineOf(m_right, 0), u"≈ 1|plain|5|0.30000000000000004");
        QCOMPARE(lineOf(m_left, 2), u"≠ 3|'ab  '|4|0.5");
        QCOMPARE(lineOf(m_left, 3), u"≠ 4|''|0|0.1");
        QCOMPARE(lineOf(m_right, 3), u"≠ 4|NULL|0|0.1");
        QCOMPARE(lineOf(m_left, 4), u"+ 5|<b>x</b>|8|0.1");
        QCOMPARE(lineOf(m_right, 4), u"− |||");
        QCOMPARE(lineOf(m_right, 6), u"+ 7|zero\\u{200b}width|10|0.2");
        QVERIFY(m_left->rows().index(4, 1).data(Qt::ToolTipRole).toString().contains(u"&lt;b&gt;"));
        const QString remarks = part<QPlainTextEdit>()->toPlainText();
        QVERIFY(remarks.contains(u"count bytes") && remarks.contains(u"float"));
        screenshot(u"diff-light"_s);
        theme::apply(theme::Scheme::Dark);
        screenshot(u"diff-dark"_s);
    }

    void stepsThroughDifferences()
    {
        const QLabel *position = part<QLabel>(u"position"_s);
        QCOMPARE(position->text(), u"1 of 6");
        QCOMPARE(m_right->currentIndex(), m_right->rows().index(1, 2));
        m_panel->previousDifference();
        QCOMPARE(position->text(), u"6 of 6");
        QVERIFY(m_left->verticalScrollBar()->value() > 150);
        QCOMPARE(m_right->verticalScrollBar()->value(), m_left->verticalScrollBar()->value());

        part<QCheckBox>()->click();
        QCOMPARE(m_left->rows().rowCount(), 6);
        QCOMPARE(position->text(), u"6 of 6");
        m_panel->nextDifference();
        QTest::keyClick(m_right, Qt::Key_Down);
        QCOMPARE(position->text(), u"2 of 6");
    }

    void picksAPairInTheMatrix()
    {
        auto *matrix = part<AgreementMatrix>();
        QCOMPARE(matrix->item(0, 1)->data(Qt::AccessibleTextRole), u"PostgreSQL and DuckDB: identical"_s);
        QTest::mouseClick(matrix->viewport(), Qt::LeftButton, {}, matrix->visualItemRect(matrix->item(0, 1)).center());
        QCOMPARE(part<QLabel>(u"pairVerdict"_s)->text(), u"Identical");
        QTRY_COMPARE(m_left->rows().rowCount(), 207);
        QVERIFY(!part<QCheckBox>()->isEnabled());
    }

    void asksForABaseline()
    {
        const QSignalSpy requests(m_panel.get(), &DiffPanel::baselineRequested);
        for (ChoiceButton *button : m_panel->findChildren<ChoiceButton *>()) {
            if (button->accessibleName() == u"Baseline")
                button->click();
        }
        part<QMenu>()->actions().at(2)->trigger();
        QCOMPARE(requests.value(0).value(0), 1);
    }

    void offersToSettle()
    {
        auto *settle = part<QToolButton>(u"settlePair"_s);
        QVERIFY(!settle->isVisible());
        const QString sql = u"SELECT page, n FROM t ORDER BY n DESC LIMIT 2"_s;
        m_panel->setJudgement(std::make_shared<const Judgement>(
            judgeNow({runOf(u"SQLite"_s, tableOf("page:text,n:int", "home|3;faq|2"), sql),
                      runOf(u"DuckDB"_s, tableOf("page:text,n:int", "home|3;cart|2"), sql)})
                .value()));
        QTRY_COMPARE(m_left->rows().rowCount(), 3);
        QCOMPARE(lineOf(m_left, 1), u"+? faq|2");
        screenshot(u"diff-inconclusive"_s);
        const QSignalSpy requests(m_panel.get(), &DiffPanel::settleRequested);
        QTest::mouseClick(settle, Qt::LeftButton);
        m_panel->setBusy(u"Settling…"_s);
        QTest::mouseClick(settle, Qt::LeftButton);
        QCOMPARE(requests.size(), 1);
    }

    void showsResultsWithOtherColumns()
    {
        m_panel->setJudgement(std::make_shared<const Judgement>(
            judgeNow({runOf(u"A"_s, tableOf("int", "")), runOf(u"B"_s, tableOf("int,int", "1|2;3|4"))}).value()));
        QTRY_COMPARE(m_right->rows().rowCount(), 2);
        m_panel->nextDifference();
        m_panel->repaint();
        QCOMPARE(part<QLabel>(u"position"_s)->text(), u"2 of 2");
    }

    void exportsDifferences()
    {
        const QTemporaryDir folder;
        m_panel->exportTo(folder.filePath(u"d.csv"_s));
        QTRY_VERIFY(part<QPlainTextEdit>()->toPlainText().startsWith(u"Saved as"));
        QFile file(folder.filePath(u"d.csv"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("changed,MariaDB 1.0,2,2,żółw,7,0.5\r\n"));
    }

    void saysWhatToDoWhenEmpty()
    {
        m_panel->setJudgement({});
        const QLabel *placeholder = part<QLabel>(u"placeholder"_s);
        QVERIFY(placeholder->isVisible() && placeholder->text().startsWith(u"Run a query"));
    }
};

QTEST_MAIN(DiffPanelTest)
#include "diffpanel_test.moc"
