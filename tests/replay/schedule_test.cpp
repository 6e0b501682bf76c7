#include "core/features/replay/shrink.h"

#include <QTest>

using namespace lineup;
using namespace lineup::replay;

class ScheduleTest : public QObject
{
    Q_OBJECT

    static QCoro::Task<Result<bool>> hasAll(QList<int> calls, Schedule schedule)
    {
        const auto isIn = [&schedule](int call) { return std::ranges::contains(schedule.turns, call, &Turn::call); };
        co_return std::ranges::all_of(calls, isIn);
    }

    // A schedule fails while it has all the `culprits`.
    static Shrunk shrunk(const QList<Call> &calls, const QList<int> &culprits, int mostTrials)
    {
        const Trial fails = std::bind_front(hasAll, culprits);
        return QCoro::waitFor(shrink(calls, Schedule::allOn(1, int(calls.size())), fails, mostTrials)).value();
    }

private Q_SLOTS:
    void mixturesCoverEveryPair_data()
    {
        QTest::addColumn<int>("calls");
        QTest::addColumn<int>("mixtures");
        QTest::newRow("one request has no mixture") << 1 << 0;
        QTest::newRow("two") << 2 << 2;
        QTest::newRow("three") << 3 << 3;
        QTest::newRow("9 are enough for 100") << 100 << 9;
        QTest::newRow("the most that 9 cover") << 126 << 9;
        QTest::newRow("one more") << 127 << 10;
    }

    void mixturesCoverEveryPair()
    {
        QFETCH(int, calls);
        QList<bool> writes;
        for (int call = 0; call < calls; ++call)
            writes << (call % 3 == 0);
        const QList<Schedule> all = coveringMixtures(writes, calls);
        QTEST(int(all.size()), "mixtures");
        for (int onV2 = 0; onV2 < calls; ++onV2) {
            for (int onV1 = 0; onV1 < calls; ++onV1) {
                const auto covers = [=](const Schedule &one) {
                    return one.turns[onV2] == Turn{onV2, 1} && one.turns[onV1] == Turn{onV1, 0};
                };
                QCOMPARE(std::ranges::any_of(all, covers), onV1 != onV2);
            }
        }
    }

    void theFirstMixtureReadsOnV1WhatV2Wrote()
    {
        const QList<Schedule> all = coveringMixtures({true, true, false, false, true, false, false}, 5);
        QCOMPARE(all[0].toText(), u"1-2:v2,3-4:v1,5:v2,6-7:v1"_s);
    }

    void randomMixturesFollowTheSeed()
    {
        QCOMPARE(randomMixtures(40, 2, 7)[1].toText(), randomMixtures(40, 2, 7)[1].toText());
        QCOMPARE_NE(randomMixtures(40, 2, 7)[1].toText(), randomMixtures(40, 2, 8)[1].toText());
    }

    void textGoesBothWays()
    {
        for (const Schedule &schedule : randomMixtures(30, 20, 1))
            QVERIFY(Schedule::parse(schedule.toText(), 30).value().turns == schedule.turns);
        for (const char *wrong : {"", "0:v1", "31:v1", "2:v1,2:v2", "3-1:v1", "1:v3", "1"})
            QVERIFY2(!Schedule::parse(QString::fromLatin1(wrong), 30), wrong);
    }

    void shrinksToTheCulpritsAndWhatTheyReferTo()
    {
        QList<Call> calls(100);
        calls[60].sources.insert(u"6"_s, 5);
        const Shrunk least = shrunk(calls, {17, 60}, 150);
        QCOMPARE(least.schedule.toText(), u"6:v2,18:v2,61:v2,100:v2"_s);
        QVERIFY(least.minimal);
        QVERIFY(!shrunk(calls, {17, 60}, 3).minimal);
    }
};

QTEST_GUILESS_MAIN(ScheduleTest)
#include "schedule_test.moc"
