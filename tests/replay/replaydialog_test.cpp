#include "core/base/paths.h"
#include "core/client/client.h"
#include "ui/diff/pairview.h"
#include "ui/replay/exchangeview.h"
#include "ui/replay/replaydialog.h"
#include "ui/replay/schedulegrid.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace lineup;

// The bank's replays, on a PostgreSQL server that the test starts.
class ReplayDialogTest : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 600'000;

    template<typename Widget>
    Widget *part(const QString &name = {})
    {
        return name.isEmpty() ? m_dialog->findChild<Widget *>() : m_dialog->findChild<Widget *>(name);
    }

    void askToStart(const QString &scenario)
    {
        part<QLineEdit>(u"scenario"_s)->setText(u"examples/bank/"_s + scenario);
        part<QLineEdit>(u"server"_s)->setText(m_url);
        part<QPushButton>(u"start"_s)->click();
    }

    void answer(QMessageBox::StandardButton button)
    {
        QVERIFY(!m_dialog->job().isRunning());
        const QPointer question = part<QMessageBox>();
        QVERIFY(question);
        question->button(button)->click();
        QTRY_VERIFY(!question);
    }

    void stopAfter(int schedules)
    {
        QTRY_VERIFY_WITH_TIMEOUT(m_dialog->job().report().plays.size() >= schedules || !m_dialog->job().isRunning(),
                                 patienceMs);
        part<QPushButton>(u"start"_s)->click();
        QTRY_VERIFY_WITH_TIMEOUT(!m_dialog->job().isRunning(), patienceMs);
        QCOMPARE(part<StatusLabel>(u"status"_s)->text(), u"Stopped, so there is no verdict."_s);
    }

    // The cells of one side that are marked as changed.
    QStringList changed(const QString &pair, const QString &side)
    {
        const DiffModel &rows = part<PairView>(pair)->findChild<DiffGrid *>(side)->rows();
        QStringList cells;
        for (int row = 0; row < rows.rowCount(); ++row) {
            for (int column = 0; column < rows.columnCount(); ++column) {
                if (rows.match(rows.index(row, column)).changed)
                    cells << rows.cell(rows.index(row, column)).value_or(Cell()).toString();
            }
        }
        return cells;
    }

    // Set LINEUP_SCREENSHOTS to a folder to look at them.
    void screenshot(const QString &name)
    {
        QTest::qWait(50); // for layouts
        if (const QString folder = qEnvironmentVariable("LINEUP_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(m_dialog->grab().save(folder + u"/replay-"_s + name + u".png"_s));
    }

    QProcess m_server;
    QString m_url;
    Client m_client;
    std::unique_ptr<ReplayDialog> m_dialog;

private Q_SLOTS:
    void initTestCase()
    {
        theme::apply(theme::Scheme::Light);
        m_server.start(paths::tools() + u"/lineup-python"_s, {u"-B"_s, QFINDTESTDATA("cluster.py")});
        QVERIFY2(m_server.waitForReadyRead(patienceMs), m_server.readAllStandardError());
        QVERIFY(QDir::setCurrent(QFINDTESTDATA("../../examples") + u"/.."_s));
        m_url = QString::fromUtf8(m_server.readLine().trimmed());
    }

    void cleanupTestCase()
    {
        m_dialog.reset();
        m_server.closeWriteChannel();
        QVERIFY(m_server.waitForFinished(patienceMs));
    }

    void init()
    {
        m_dialog = std::make_unique<ReplayDialog>(&m_client, [] { return QString(); });
        m_dialog->show();
    }

    void aServerMustBeConfirmed()
    {
        screenshot(u"empty"_s);
        askToStart(u"new-ids.toml"_s);
        answer(QMessageBox::Cancel);
        QVERIFY(!m_dialog->job().isRunning());
    }

    void anErrorIsShownWhole()
    {
        askToStart(u"missing.toml"_s);
        QVERIFY(part<QPlainTextEdit>(u"notes"_s)->isVisible());
        QVERIFY(part<QPlainTextEdit>(u"notes"_s)->toPlainText().contains(u"missing.toml"));
    }

    void showsDamageInThreeWays()
    {
        askToStart(u"damaged-field.toml"_s);
        answer(QMessageBox::Yes);
        QTRY_VERIFY_WITH_TIMEOUT(!m_dialog->job().isRunning(), patienceMs);
        QVERIFY(part<StatusLabel>(u"status"_s)->text().contains(u"findings at 1 place (12 requests in 10 schedules)"));
        auto *grid = part<ScheduleGrid>();
        QCOMPARE(grid->currentIndex(), grid->model()->index(6, 1));
        QCOMPARE(grid->currentIndex().data(Qt::ToolTipRole).toString(), u"Differs from v1 alone: state"_s);
        // The references and times differ too, under their masks.
        QTRY_COMPARE(changed(u"rows"_s, u"rightGrid"_s), QStringList{u"Caf? cr?me"_s});
        QCOMPARE(changed(u"rows"_s, u"leftGrid"_s), QStringList{u"Café crème"_s});
        QCOMPARE(changed(u"response"_s, u"rightGrid"_s), QStringList());
        QVERIFY(part<DiffGrid>(u"baseGrid"_s)->isVisible());
        QVERIFY(part<QPlainTextEdit>(u"words"_s)->toPlainText().contains(u"--schedule 1:v2,6:v2"));
        part<QLineEdit>(u"server"_s)->clear(); // its folder is of no interest
        screenshot(u"tables"_s);

        part<QPushButton>(u"next"_s)->click();
        QCOMPARE_GT(grid->currentIndex().column(), 1);
        grid->setCurrentIndex(grid->model()->index(9, 0));
        const DiffModel &base = part<DiffGrid>(u"baseGrid"_s)->rows();
        QTRY_COMPARE(base.index(0, 1).data().toString(), u"Customer 1"_s);
        screenshot(u"base"_s);
    }

    void showsAResponseAndChangesMasks()
    {
        askToStart(u"small-table.toml"_s);
        part<QLineEdit>(u"ignored"_s)->setText(u"body.balance"_s);
        answer(QMessageBox::Cancel);
        part<QPushButton>(u"start"_s)->click();
        answer(QMessageBox::Yes);
        stopAfter(2);
        QTRY_COMPARE(changed(u"response"_s, u"rightGrid"_s), QStringList{u"1000"_s});
        QCOMPARE(changed(u"response"_s, u"leftGrid"_s), QStringList{u"5002"_s});
        screenshot(u"response"_s);

        part<ExchangeView>()->setCurrentIndex(3);
        auto *masks = part<QTreeWidget>();
        for (const QString &place : {u"body.balance"_s, u"table accounts.opened_at"_s}) {
            masks->setCurrentItem(masks->findItems(place, Qt::MatchExactly).value(0));
            part<QPushButton>(u"removeMask"_s)->click();
        }
        screenshot(u"masks"_s);
        part<QPushButton>(u"start"_s)->click();
        stopAfter(2);
        QTRY_COMPARE(changed(u"rows"_s, u"rightGrid"_s).size(), 1);
        QCOMPARE(part<ScheduleGrid>()->currentIndex().row(), 1);
        QCOMPARE(m_dialog->job().report().findings.last().differences.size(), 2);
    }
};

QTEST_MAIN(ReplayDialogTest)
#include "replaydialog_test.moc"
