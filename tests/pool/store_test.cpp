#include "core/base/files.h"
#include "core/base/tools.h"
#include "core/service/datasets/datasets.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lineup;

class StoreTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    Store m_store;
    int m_makes = 0;

    [[nodiscard]] QString place() const { return m_home.filePath(QString::fromLatin1(QTest::currentTestFunction())); }

    // The script runs in the folder that is being made.
    QCoro::Task<Result<Artifact>> obtain(const QString &script, std::stop_token stop = {})
    {
        const auto make = [=, this](const QString &scratch, const Request &request) {
            ++m_makes;
            return tools::run({.command = {u"sh"_s, u"-c"_s, u"cd \"$0\" && "_s + script, scratch},
                               .title = u"make it"_s,
                               .log = place() + u".log"_s,
                               .stop = request.stop});
        };
        return m_store.obtain(place(), make, {.stop = std::move(stop)});
    }

    [[nodiscard]] bool nothingIsLeft() const
    {
        return !QFileInfo::exists(place()) && m_store.isIdle() &&
               QDir(Store::scratchFolder()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void init()
    {
        qputenv("LINEUP_HOME", m_home.path().toUtf8());
        m_makes = 0;
    }

    void manyAskAndOneMakes()
    {
        auto first = obtain(u"echo a > file"_s);
        const auto second = QCoro::waitFor(obtain(u"false"_s));
        QCOMPARE(QCoro::waitFor(first)->id, second->id);
        QCOMPARE(QCoro::waitFor(obtain(u"false"_s))->id, second->id);
        QCOMPARE(m_makes, 1);
    }

    void workGoesOnForThoseWhoStillWait()
    {
        std::stop_source leaver;
        auto first =
            obtain(u"until [ -e '%1.go' ]; do sleep 0.02; done; echo a > file"_s.arg(place()), leaver.get_token());
        auto second = obtain(u"false"_s);
        leaver.request_stop();
        QCOMPARE(QCoro::waitFor(first).error().kind, Error::Kind::Cancelled);
        QVERIFY(files::writeJson(place() + u".go"_s, {}));
        QVERIFY(QCoro::waitFor(second));
        QCOMPARE(m_makes, 1);
    }

    void stoppingEndsGrandchildrenAndLeavesNothing()
    {
        std::stop_source stop;
        auto made = obtain(u"touch half; sleep 1000 & echo $!; wait"_s, stop.get_token());
        QTRY_VERIFY_WITH_TIMEOUT(files::tail(place() + u".log"_s, 1).toInt() > 0, 60'000);
        stop.request_stop();
        QCOMPARE(QCoro::waitFor(made).error().kind, Error::Kind::Cancelled);
        QVERIFY(nothingIsLeft());
        QTRY_VERIFY(!QFileInfo::exists(u"/proc/%1/exe"_s.arg(files::tail(place() + u".log"_s, 1))));
    }

    void aFailureShowsTheEndOfItsLog()
    {
        const Error error = QCoro::waitFor(obtain(u"touch half; seq 100; exit 1"_s)).error();
        QCOMPARE(error.cause, u"Cannot make it."_s);
        QVERIFY(error.detail.startsWith(u"86\n") && error.detail.endsWith(u"\n100"));
        QVERIFY(error.remedy.contains(place() + u".log"_s));
        QVERIFY(nothingIsLeft());
    }

    void whatHasChangedIsMadeAgain()
    {
        const auto first = QCoro::waitFor(obtain(u"echo whole > file"_s));
        QVERIFY(QFile::resize(first->file(u"file"_s), 2));
        const auto second = QCoro::waitFor(obtain(u"echo whole > file"_s));
        QCOMPARE_NE(second->id, first->id);
        QCOMPARE(files::tail(second->file(u"file"_s), 1), u"whole"_s);
    }

    void anyNameIsOneFile()
    {
        for (const QString &name : {u".."_s, u"../a"_s, u".hidden"_s, u"a@b"_s, u"50% é"_s}) {
            QVERIFY(!files::nameFor(name).contains(u'/') && !files::nameFor(name).startsWith(u'.'));
            QCOMPARE(files::textOf(u"/a/"_s + files::nameFor(name)), name);
        }
    }

    void aDatasetHasOneSpelling()
    {
        QCOMPARE(datasets::canonicalName(u"hits:10000"_s).value(), u"hits:10k"_s);
        QCOMPARE(datasets::canonicalName(u"hits:2000K"_s).value(), u"hits:2m"_s);
        QCOMPARE(datasets::canonicalName(u"hits:1234"_s).value(), u"hits:1234"_s);
        QCOMPARE(datasets::canonicalName(u"Продажи 2026"_s).value(), u"Продажи 2026"_s);
        for (const QString &name : {u"hits:0"_s, u"hits:101m"_s, u"hits:1.5m"_s, u"../a"_s, u"a@b"_s, u"a\n"_s})
            QVERIFY2(!datasets::canonicalName(name), qPrintable(name));
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
