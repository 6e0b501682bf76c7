// One sitting at the real window, with a pane on this machine and one behind a real OpenSSH server.
// With LINEUP_SCREENSHOTS set to a folder, it leaves a picture of each step.

#include "core/base/paths.h"
#include "core/client/hosts.h"
#include "core/protocol/datasets.h"
#include "core/protocol/measuring.h"
#include "core/workbench/openworkbook.h"
#include "tests/window/driver.h"
#include "ui/bench/measurepanel.h"

#include <QDirIterator>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTemporaryDir>

using namespace lineup;

namespace {

using State = PaneInstance::State;

constexpr int preparing = 1'500'000; // milliseconds; it may build images
constexpr int answering = 180'000;
const QString password = u"corr€ct 'horse'"_s; // as in server.py
const QString count = u"SELECT count(*) FROM hits"_s;

QString linkOf(const Driver &driver)
{
    const auto *link = driver.window.findChild<QLabel *>(u"link"_s);
    return link ? link->text() : QString();
}

QStringList chartOf(const Driver &driver)
{
    const auto *list = driver.named<QListWidget>(u"Engine times"_s);
    QStringList names;
    for (int row = 0; row < list->count(); ++row)
        names.append(list->item(row)->text().section(u',', 0, 0));
    names.sort();
    return names;
}

QString question()
{
    const QWidget *dialog = QApplication::activeModalWidget();
    const auto *label = dialog ? dialog->findChild<QLabel *>(u"question"_s) : nullptr;
    return label ? label->text() : QString();
}

void click(const QString &caption)
{
    QVERIFY(QApplication::activeModalWidget());
    for (auto *button : QApplication::activeModalWidget()->findChildren<QAbstractButton *>()) {
        if (button->text().remove(u'&').startsWith(caption)) {
            button->click();
            return;
        }
    }
    QFAIL(qPrintable(u"There is no button "_s + caption));
}

} // namespace

class HostsTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] Workbench &workbench() const { return m_driver->workbench; }
    [[nodiscard]] Pane *pane(int index) const { return workbench().panes().at(index); }
    [[nodiscard]] QString link() const { return linkOf(*m_driver); }
    [[nodiscard]] QString label(const char *name) const { return Driver::label(&m_driver->window, name); }

    void tellServer(const QByteArray &command)
    {
        m_server.write(command + '\n');
        while (!m_server.canReadLine())
            QVERIFY(m_server.waitForReadyRead(answering));
        QCOMPARE(m_server.readLine(), "done\n");
    }

    void openConnect(const QString &address) const
    {
        m_driver->focus();
        Driver::press("Ctrl+Shift+C");
        QTRY_VERIFY(QApplication::activeModalWidget());
        QApplication::activeModalWidget()->findChild<QLineEdit *>()->setText(address);
    }

    void logIn(const QString &secret) const
    {
        QTRY_COMPARE_WITH_TIMEOUT(question(), u"Password for engineer@box:"_s, answering);
        auto *field = QApplication::activeModalWidget()->findChild<QLineEdit *>();
        QCOMPARE(field->echoMode(), QLineEdit::Password);
        field->setText(secret);
        photographDialog(u"password"_s);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static void photographDialog(const QString &name)
    {
        if (const QString folder = qEnvironmentVariable("LINEUP_SCREENSHOTS"); !folder.isEmpty())
            QApplication::activeModalWidget()->grab().save(u"%1/%2.png"_s.arg(folder, name));
    }

    void awaitReady() const
    {
        for (const Pane *each : workbench().panes()) {
            QTRY_VERIFY_WITH_TIMEOUT(each->instance().state() != State::Starting, preparing);
            QVERIFY2(each->instance().state() == State::Ready, qPrintable(each->instance().failure().text()));
        }
        m_driver->focus();
    }

    void awaitVerdict() const { QTRY_VERIFY_WITH_TIMEOUT(workbench().scoreboard().activity().isEmpty(), answering); }

    void begin(const QString &text, const char *keys = "Ctrl+Return") const
    {
        m_driver->enter(int(workbench().panes().size()) - 1);
        Driver::retype(text);
        Driver::press(keys);
    }

    void run(const QString &text, const char *keys = "Ctrl+Return") const
    {
        begin(text, keys);
        awaitVerdict();
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    QString m_config;
    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    // Both ends have homes of their own, and share only what takes long to make.
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("LINEUP_HOME"), "Set LINEUP_HOME, or use ./test.");
        for (const QString &home : {u"laptop"_s, u"box"_s}) {
            for (const QString &shared : {u"/images"_s, u"/snapshots"_s}) {
                const QString cache = m_folder.filePath(home + u"/cache"_s);
                QVERIFY(QDir().mkpath(paths::cache() + shared) && QDir().mkpath(cache));
                QVERIFY(QFile::link(paths::cache() + shared, cache + shared));
            }
        }
        qputenv("LINEUP_HOME", QFile::encodeName(m_folder.filePath(u"laptop"_s)));
        qputenv("LINEUP_BUILD", QFile::encodeName(QCoreApplication::applicationDirPath() + u"/.."_s));
        qputenv("LINEUP_ACCEL", "tcg"); // as the server sets it, so that one snapshot serves both
        m_server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_server.start(paths::tools() + u"/lineup-python"_s,
                       {u"-B"_s, u"server.py"_s, m_folder.filePath(u"server"_s), m_folder.filePath(u"box"_s)});
        while (!m_server.canReadLine())
            QVERIFY(m_server.waitForReadyRead(answering));
        m_config = QString::fromUtf8(m_server.readLine()).trimmed();

        m_driver = std::make_unique<Driver>(m_folder.filePath(u"windows"_s));
        workbench().client().hosts().options().configFile = m_config;
        while (workbench().panes().size() > 1)
            workbench().removePane(workbench().panes().last());
        workbench().start();
        awaitReady();
        m_driver->enter(0);
    }

    void cleanup() { m_driver->photograph(); }

    void cleanupTestCase()
    {
        QVERIFY(!m_driver || QCoro::waitFor(workbench().client().close()));
        m_driver.reset();
        m_server.closeWriteChannel();
        QVERIFY(m_server.waitForFinished(answering));
    }

    void whatIsNoAddressIsRefused()
    {
        openConnect(u"<b>box</b>'; touch hit"_s);
        click(u"Connect"_s);
        QVERIFY(Driver::label(QApplication::activeModalWidget(), "refusal").contains(u"<b>box</b>'; touch hit"));
        photographDialog(u"refusal"_s);
        click(u"Cancel"_s);
        QCOMPARE(pane(0)->host(), QString());
    }

    void enterDoesNotTrustAnUnknownKey()
    {
        openConnect(u"box"_s);
        click(u"Add a second pane"_s);
        photographDialog(u"connect"_s);
        click(u"Connect"_s);
        QTRY_VERIFY_WITH_TIMEOUT(question().contains(u"ssh-ed25519 SHA256:"), answering);
        photographDialog(u"key"_s);
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(pane(1)->instance().state(), State::Failed, answering);
        QCOMPARE(link(), u"box: cannot connect"_s);
        QVERIFY(m_driver->view(1)->findChild<QPlainTextEdit *>(u"error"_s)->toPlainText().contains(u"is unknown"));
    }

    void aKeyIsTrustedAndAPasswordAsked()
    {
        m_driver->enter(1);
        openConnect(u"box"_s);
        click(u"Move only SQLite on box"_s);
        click(u"Connect"_s);
        QTRY_VERIFY_WITH_TIMEOUT(question().contains(u"SHA256:"), answering);
        click(u"Trust"_s);
        logIn(u"wrong"_s);
        logIn(password);
        awaitReady();
        QCOMPARE(link(), u"box: connected, times are emulated"_s);
    }

    void oneSystemIsComparedOnTwoMachines()
    {
        run(count);
        QCOMPARE(label("verdict"), u"Identical"_s);
        QCOMPARE(m_driver->firstCell(1), u"10000"_s);
        QCOMPARE(chartOf(*m_driver), (QStringList{u"SQLite"_s, u"SQLite on box"_s}));
        QVERIFY(Driver::label(m_driver->view(1), "status").contains(u"s on box"));
        QVERIFY(label("caveats").contains(u"from this machine and box"));
        QVERIFY(!label("caveats").contains(u"at the same time"));
    }

    void aWorkbookNamesItsHostAndDoesNotConnect()
    {
        const QString path = m_folder.filePath(u"two.lineup"_s);
        auto *workbook = m_driver->window.findChild<OpenWorkbook *>();
        workbook->saveAs(path);
        QTRY_VERIFY_WITH_TIMEOUT(workbook->isSaved() && QFile::exists(path), answering);
        workbook->close();

        Driver reader(m_folder.filePath(u"another's windows"_s));
        reader.workbench.client().hosts().options().configFile = m_config;
        reader.window.start(path);
        QTRY_COMPARE_WITH_TIMEOUT(chartOf(reader), (QStringList{u"SQLite"_s, u"SQLite on box"_s}), answering);
        reader.workbench.runAll();
        QTRY_VERIFY_WITH_TIMEOUT(reader.workbench.scoreboard().activity().isEmpty(), answering);
        QCOMPARE(chartOf(reader), (QStringList{u"SQLite"_s, u"SQLite (2)"_s}));
        QCOMPARE(reader.workbench.client().hosts().state(u"box"_s).phase, HostState::Phase::Unconnected);
        QVERIFY(QCoro::waitFor(reader.workbench.client().close()));
    }

    void measureTakesBothMachines()
    {
        m_driver->focus();
        const bench::MeasureJob &job = m_driver->window.findChild<MeasurePanel *>()->job();
        Driver::press("Ctrl+Shift+M");
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), preparing);
        QCOMPARE(job.failure().value_or(Error()).text(), Error().text());
        QCOMPARE(job.measurements().size(), 2);
        const bench::Measurement &there = job.measurements().last();
        QVERIFY(there.isRanked());
        QCOMPARE(there.label, u"SQLite on box"_s);
        QCOMPARE(there.facts[u"host"], u"box"_s);
    }

    void aLostLinkIsShownAndAQueryRunsOnce()
    {
        pane(1)->instance().saveCheckpoint(u"whole"_s);
        QTRY_VERIFY_WITH_TIMEOUT(pane(1)->instance().lastEvent().startsWith(u"Saved"), answering);
        tellServer("cut");
        QTRY_COMPARE_WITH_TIMEOUT(link(), u"box: link lost, reconnecting…"_s, answering);
        begin(u"DELETE FROM hits WHERE rowid = (SELECT min(rowid) FROM hits); "_s + count, "Ctrl+Shift+Return");
        m_driver->photograph(u"lost"_s);
        tellServer("mend");
        awaitVerdict();
        Driver::press("F7");
        QCOMPARE(m_driver->firstCell(1), u"9999"_s);
        QVERIFY(link().startsWith(u"box: connected"));

        run(count);
        QCOMPARE(label("verdict"), u"Different"_s);
        pane(1)->instance().goBackTo(u"whole"_s);
        run(count);
        QCOMPARE(label("verdict"), u"Identical"_s);
    }

    void stopReachesTheHost()
    {
        begin(u"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"_s,
              "Ctrl+Shift+Return");
        QCOMPARE(pane(1)->instance().query(), PaneInstance::Query::Running);
        Driver::press("Ctrl+.");
        awaitVerdict();
        QCOMPARE(pane(1)->instance().lastRun()->answer.error().kind, Error::Kind::Cancelled);
        run(u"SELECT 7"_s);
        QCOMPARE(m_driver->firstCell(1), u"7"_s);
    }

    void aDatasetGoesToEachHost()
    {
        QFile file(m_folder.filePath(u"it's mine.csv"_s));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("n\n1\n") > 0 && file.flush());
        QVERIFY(QCoro::waitFor(workbench().client().addDataset({u"mine"_s, {file.fileName()}})));
        for (const QString &host : {QString(), u"box"_s}) {
            const auto found = QCoro::waitFor(workbench().client().call(op::FindDataset{u"mine"_s, host}));
            QCOMPARE(found.value().host, host);
        }
    }

    void aBenchmarkRunsOnTheFirstPanesHost()
    {
        workbench().movePane(pane(1), -1);
        bench::BenchJob job(&workbench(), nullptr);
        job.start({.systems = {u"sqlite"_s}, .queries = {u"top-sites"_s}, .method = {.rounds = 2}});
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), preparing);
        workbench().movePane(pane(0), 1);
        QCOMPARE(job.report().measurements.value(0).runs.size(), 2);
        QCOMPARE(job.report().machines.at(0)[u"host"], u"box"_s);
    }

    void theNextWindowConnectsAgain()
    {
        m_driver->window.close();
        QVERIFY(QCoro::waitFor(workbench().client().close()));
        m_driver.reset();
        m_driver = std::make_unique<Driver>(m_folder.filePath(u"windows"_s));
        QCOMPARE(link(), u"box: not connected"_s);
        m_driver->window.start({});
        logIn(password);
        awaitReady();
        QCOMPARE(pane(1)->label(), u"SQLite on box"_s);
    }

    void twoNamesOfOneHostShareTheTurn()
    {
        workbench().moveTo(u"engineer@box"_s, {pane(0)});
        logIn(password);
        awaitReady();
        bench::MeasureJob job(&workbench(), nullptr);
        job.start();
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), preparing);
        QCOMPARE(std::ranges::count_if(job.measurements(), &bench::Measurement::isRanked), 2);
        m_driver->photograph(u"two hosts"_s);
    }

    void aLostClientGivesUpItsTurn()
    {
        bench::MeasureJob job(&workbench(), nullptr);
        QObject untilCut;
        connect(&job, &bench::Job::changed, &untilCut, [&] {
            if (job.activity() == u"warming up")
                tellServer("cut");
        });
        job.start();
        QTRY_VERIFY_WITH_TIMEOUT(link().contains(u"link lost"), preparing);
        job.disconnect(&untilCut);

        Client anotherAccount;
        auto turn = anotherAccount.call(op::TakeTurn{.machine = true});
        QTest::qWait(2000);
        QVERIFY(!turn.isReady());
        QTRY_VERIFY_WITH_TIMEOUT(turn.isReady(), preparing);
        QVERIFY(QCoro::waitFor(anotherAccount.close()));
        tellServer("mend");
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), preparing);
        QVERIFY(job.failure().value().cause.contains(u"broke during a measurement"));
        workbench().disconnectFrom(u"engineer@box"_s);
        awaitReady();
    }

    void anEndedSessionIsToldOf()
    {
        tellServer("end-service");
        QTRY_VERIFY_WITH_TIMEOUT(label("problem").contains(u"The session on box has ended"), answering);
        begin(count);
        logIn(password);
        awaitVerdict();
        QCOMPARE(label("verdict"), u"Identical"_s);
    }

    void disconnectingBringsThePanesBack()
    {
        m_driver->focus();
        m_driver->pick("Ctrl+Shift+P", u"disconnect from box"_s);
        QCOMPARE(link(), QString());
        QCOMPARE(pane(1)->label(), u"SQLite (2)"_s);
        run(count);
        QCOMPARE(label("verdict"), u"Identical"_s);
        QCOMPARE(workbench().save()[u"ssh"], QJsonObject());
    }

    void aHostWithoutLineupIsOfferedIt()
    {
        tellServer("end-service");
        tellServer("uninstall");
        m_driver->enter(1);
        openConnect(u"box"_s);
        click(u"Move only"_s);
        click(u"Connect"_s);
        logIn(password);
        QTRY_VERIFY_WITH_TIMEOUT(question().startsWith(u"box has no Lineup"), answering);
        photographDialog(u"install"_s);
        click(u"Install"_s);
        awaitReady();
        run(count);
        QCOMPARE(label("verdict"), u"Identical"_s);
        QCOMPARE(chartOf(*m_driver), (QStringList{u"SQLite"_s, u"SQLite on box"_s}));
    }

    void noFileHoldsThePassword()
    {
        int files = 0;
        for (QDirIterator each(m_folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            QFile file(each.next());
            if (file.fileName().endsWith(u"/check-password") || !file.open(QIODevice::ReadOnly))
                continue;
            ++files;
            QVERIFY2(!file.read(16 << 20).contains(password.toUtf8().first(9)), qPrintable(file.fileName()));
        }
        QCOMPARE_GT(files, 10);
    }
};

QTEST_MAIN(HostsTest)
#include "hosts_test.moc"
