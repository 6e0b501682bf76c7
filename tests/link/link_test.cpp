#include "core/protocol/link.h"
#include "tests/link/wire.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

using namespace lineup;
using Kind = Frame::Kind;

namespace {

QByteArray frame(Kind kind, const QByteArray &payload = {}, quint32 stream = 1)
{
    return Frame{kind, stream, payload}.encoded();
}

QList<Frame> framesIn(const QByteArray &bytes)
{
    FrameDecoder decoder;
    decoder.feed(bytes);
    QList<Frame> frames;
    while (const auto next = decoder.next().value())
        frames << *next;
    return frames;
}

} // namespace

class LinkTest : public QObject
{
    Q_OBJECT
private Q_SLOTS:
    void aFrameIsSpelledAsDocumented()
    {
        QCOMPARE(frame(Kind::Data, "ab", 0x0102), QByteArray::fromHex("02000000 02010000 03 6162"));
    }

    void framesSurviveBeingCutAnywhere()
    {
        QRandomGenerator random(1);
        QList<Frame> sent;
        QByteArray bytes;
        for (int i = 0; i < 300; ++i) {
            sent << Frame{Kind(random.bounded(1, 7)), random.generate(), QByteArray(random.bounded(70), char(i))};
            bytes += sent.last().encoded();
        }
        FrameDecoder decoder;
        QList<Frame> received;
        for (qsizetype at = 0, size = 0; at < bytes.size(); at += size) {
            size = random.bounded(1, 40);
            decoder.feed(bytes.mid(at, size));
            while (const auto next = decoder.next().value())
                received << *next;
        }
        QVERIFY(received == sent);
    }

    void aPeerThatBreaksARuleIsCutOff_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("violation");
        const QByteArray full = frame(Kind::Data, QByteArray(maxDataBytes, 'x'));
        const QByteArray bigEvent = frame(Kind::Event, R"({"a":")" + QByteArray(7 << 20, 'x') + R"("})");
        QTest::newRow("4 GiB is refused at the header") << QByteArray::fromHex("ffffffff0100000005") << u"limit"_s;
        QTest::newRow("long Data") << QByteArray::fromHex("010004000100000003") << u"limit"_s;
        QTest::newRow("unknown kind") << frame(Kind(7)) << u"unknown kind"_s;
        QTest::newRow("not JSON") << frame(Kind::Reply, "{") << u"JSON"_s;
        QTest::newRow("deep JSON") << frame(Kind::Event, R"({"a":)" + QByteArray(100'000, '[')) << u"JSON"_s;
        QTest::newRow("past the window") << full.repeated(4) + frame(Kind::Data, "x") << u"more data"_s;
        QTest::newRow("data after its end") << frame(Kind::Data) + frame(Kind::Data, "x") << u"more data"_s;
        QTest::newRow("unearned credit") << frame(Kind::Credit, QByteArray::fromHex("01000000")) << u"credit"_s;
        QTest::newRow("short credit") << frame(Kind::Credit, "x") << u"credit"_s;
        QTest::newRow("a guest's own request") << frame(Kind::Request, "{}", 9) << u"request"_s;
        QTest::newRow("endless events") << bigEvent.repeated(5) << u"events"_s;
    }

    void aPeerThatBreaksARuleIsCutOff()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, violation);
        auto *wire = new Wire;
        Link link(wire);
        const QSignalSpy ended(&link, &Link::ended);
        const auto stream = link.open(u"query"_s);
        wire->arrive(bytes);
        QCOMPARE(ended.size(), 1);
        QVERIFY2(ended[0][0].toString().contains(violation), qPrintable(ended[0][0].toString()));
        QVERIFY(!stream->isOpen() && !stream->outcome());
        QVERIFY(!link.open(u"hello"_s)->isOpen());
    }

    void sendingWaitsForCredit()
    {
        auto *wire = new Wire;
        Link link(wire);
        const auto stream = link.open(u"put"_s);
        stream->send(QByteArray(stream->room(), 'x'));
        QCOMPARE(stream->room(), 0);
        QCOMPARE(framesIn(wire->written).size(), 1 + windowBytes / maxDataBytes);
        wire->arrive(frame(Kind::Credit, QByteArray::fromHex("00010000")));
        QCOMPARE(stream->room(), 256);
    }

    void dataWaitsForItsHandler()
    {
        auto *wire = new Wire;
        Link link(wire);
        const auto stream = link.open(u"connect"_s);
        wire->arrive(frame(Kind::Data, "a") + frame(Kind::Data, "b") + frame(Kind::Data));
        QByteArrayList received;
        stream->receive([&](const QByteArray &data) { received << data; });
        QCOMPARE(received, (QByteArrayList{"ab", ""}));
    }

    void streamsCloseOneByOne()
    {
        auto *wire = new Wire;
        Link link(wire);
        const auto first = link.open(u"query"_s);
        const auto second = link.open(u"hello"_s);
        wire->arrive(frame(Kind::Reply, R"({"error":{"message":"typo","kind":"engine"}})") + frame(Kind::Data, "late"));
        QCOMPARE(first->outcome().error().cause, u"typo"_s);
        QCOMPARE(first->outcome().error().kind, Error::Kind::Engine);
        QVERIFY(second->isOpen() && link.isOpen());
    }

    void cancelAndHangingUpBothStopTheWork()
    {
        auto *wire = new Wire;
        QList<std::shared_ptr<Stream>> streams;
        Link link(wire, [&](const QJsonObject &, std::shared_ptr<Stream> stream) { streams << std::move(stream); });
        wire->arrive(frame(Kind::Request, "{}", 1) + frame(Kind::Request, "{}", 2) + frame(Kind::Cancel, {}, 1));
        QVERIFY(streams[0]->stop().stop_requested() && streams[0]->isOpen());
        QVERIFY(!streams[1]->stop().stop_requested());
        Q_EMIT wire->readChannelFinished();
        QVERIFY(streams[1]->stop().stop_requested());
    }
};

QTEST_GUILESS_MAIN(LinkTest)
#include "link_test.moc"
