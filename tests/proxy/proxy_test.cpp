// Pure functions: nothing here opens a socket.
#include "core/service/proxy/policy.h"
#include "core/service/proxy/sniff.h"

#include <QTest>

using namespace lineup;
using namespace lineup::proxy;

namespace {

QByteArray counted(int lengthBytes, const QByteArray &body)
{
    return QByteArray::fromHex(QByteArray::number(body.size(), 16).rightJustified(2 * lengthBytes, '0')) + body;
}

QByteArray clientHello(const QByteArray &extensions)
{
    const QByteArray hello = "\3\3" + QByteArray(32, 'r') + counted(1, "session") + counted(2, "\x13\x01") +
                             counted(1, QByteArray(1, 0)) + counted(2, extensions);
    return "\x16\3\1" + counted(2, "\1" + counted(3, hello));
}

} // namespace

class ProxyTest : public QObject
{
    Q_OBJECT
private Q_SLOTS:
    void addresses_data()
    {
        QTest::addColumn<bool>("admitted");
        for (const char *address : {"203.0.113.7", "172.32.0.1", "100.128.0.1", "2001:db8::1", "10.1.2.3", "fd00::5"})
            QTest::newRow(address) << true;
        for (const char *address : {"127.0.0.1",
                                    "127.9.9.9",
                                    "0.0.0.0",
                                    "10.1.2.4",
                                    "172.16.0.1",
                                    "172.31.255.255",
                                    "192.168.1.1",
                                    "169.254.1.1",
                                    "100.64.0.1",
                                    "224.0.0.1",
                                    "255.255.255.255",
                                    "::",
                                    "::1",
                                    "fe80::1",
                                    "fd00::6",
                                    "ff02::1",
                                    "::ffff:127.0.0.1",
                                    "::ffff:10.1.2.3",
                                    "64:ff9b::7f00:1",
                                    "2002:7f00:1::",
                                    "2001:0:1::1"})
            QTest::newRow(address) << false;
    }

    void addresses()
    {
        QFETCH(bool, admitted);
        const auto policy = Policy::parse({u"10.1.2.3:9000"_s, u"[fd00::5]:9000"_s, u"127.0.0.1:9001"_s});
        const QHostAddress address(QString::fromLatin1(QTest::currentDataTag()));
        QVERIFY(!address.isNull());
        QCOMPARE(policy->admitsAddress(address, 9000).has_value(), admitted);
    }

    void namesMatchWholeAndWithTheirPort()
    {
        const auto policy = Policy::parse({u"Data.Example.org"_s, u"lake.test:9000"_s});
        QVERIFY(policy->admitsName({u"data.example.org"_s, 80}) && policy->admitsName({u"data.example.org"_s, 443}));
        QVERIFY(policy->admitsName({u"lake.test"_s, 9000}));
        QVERIFY(!policy->admitsName({u"lake.test"_s, 443}));
        QVERIFY(!policy->admitsName({u"x.data.example.org"_s, 443}));
        QVERIFY(!policy->admitsName({u"data.example.org.test"_s, 443}));
        QVERIFY(!Policy().admitsName({u"data.example.org"_s, 443}));
    }

    void listingANameDoesNotListItsAddress()
    {
        QVERIFY(!Policy::parse({u"localhost:9000"_s})->admitsAddress(QHostAddress::LocalHost, 9000));
    }

    void entriesAreHostsOnly()
    {
        for (const QString &entry : {u""_s, u"https://a.test"_s, u"a.test/x"_s, u"me@a.test"_s, u"a.test:0"_s,
                                     u"a.test:70000"_s, u"*.a.test"_s, u"a b"_s})
            QVERIFY2(!Policy::parse({entry}), qPrintable(entry));
    }

    void hosts_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QString>("host"); // empty if it is refused
        const QByteArray other = QByteArray::fromHex("002b") + counted(2, "\2\3\4");
        const QByteArray name = QByteArray(2, 0) + counted(2, counted(2, QByteArray(1, 0) + counted(2, "Lake.test")));
        QTest::newRow("HTTP") << "GET /a HTTP/1.1\r\nX: y\r\nHOST:  Lake.test:81 \r\n\r\n"_ba << u"lake.test"_s;
        QTest::newRow("TLS") << clientHello(other + name) << u"lake.test"_s;
        QTest::newRow("TLS without a name") << clientHello(other) << QString();
        QTest::newRow("no Host") << "GET / HTTP/1.0\r\n\r\nHost: a.test\r\n\r\n"_ba << QString();
        QTest::newRow("two Hosts") << "GET / HTTP/1.1\r\nHost: a.test\r\nHost: b.test\r\n\r\n"_ba << QString();
        QTest::newRow("a user in Host") << "GET / HTTP/1.1\r\nHost: a.test@b.test\r\n\r\n"_ba << QString();
        QTest::newRow("a whole URL") << "GET http://b.test/ HTTP/1.1\r\nHost: a.test\r\n\r\n"_ba << QString();
        QTest::newRow("CONNECT") << "CONNECT b.test:22 HTTP/1.1\r\nHost: a.test\r\n\r\n"_ba << QString();
        QTest::newRow("endless") << QByteArray(40'000, 'x') << QString();
    }

    void hosts()
    {
        QFETCH(QByteArray, head);
        QFETCH(QString, host);
        QCOMPARE(requestedHost(head).has_value(), !host.isEmpty());
        if (host.isEmpty())
            return;
        QCOMPARE(requestedHost(head).value(), host);
        for (qsizetype size = 0; size < head.size(); ++size)
            QCOMPARE(requestedHost(head.first(size)).value(), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(ProxyTest)
#include "proxy_test.moc"
