#include "core/client/pacer.h"

#include <QTest>

using namespace lineup;
using namespace std::chrono_literals;

class PacerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fillsALinkAndKeepsItsQueueShort_data()
    {
        QTest::addColumn<double>("bytesPerSecond");
        QTest::addColumn<int>("roundTripMs");
        QTest::newRow("a phone") << 250e3 << 80;
        QTest::newRow("a home") << 2.5e6 << 20;
        QTest::newRow("another continent") << 10e6 << 200;
        QTest::newRow("an office") << 100e6 << 1;
    }

    // The link is simulated: it sends one piece after another, and each is confirmed a round trip later.
    void fillsALinkAndKeepsItsQueueShort()
    {
        QFETCH(double, bytesPerSecond);
        QFETCH(int, roundTripMs);
        constexpr auto duration = 60s;
        Pacer pacer;
        std::deque<std::pair<Pacer::Time, qsizetype>> onTheWay;
        Pacer::Time busyUntil{};
        Pacer::Time longestQueue{};
        qsizetype delivered = 0;
        for (Pacer::Time now{}; now < duration; onTheWay.pop_front()) {
            while (const qsizetype piece = pacer.nextPiece()) {
                pacer.sent(piece);
                busyUntil = std::max(busyUntil, now) + Pacer::Time(qint64(double(piece) / bytesPerSecond * 1e9));
                onTheWay.emplace_back(busyUntil + std::chrono::milliseconds(roundTripMs), piece);
            }
            QVERIFY(!onTheWay.empty());
            longestQueue = std::max(longestQueue, busyUntil - now);
            now = onTheWay.front().first;
            delivered += onTheWay.front().second;
            pacer.confirmed(onTheWay.front().second, now);
        }
        QCOMPARE_GT(double(delivered), 0.95 * bytesPerSecond * duration.count());
        QCOMPARE_LT(longestQueue, 700ms);
    }
};

QTEST_GUILESS_MAIN(PacerTest)
#include "pacer_test.moc"
