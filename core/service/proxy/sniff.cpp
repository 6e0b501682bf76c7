#include "core/service/proxy/sniff.h"

#include <QUrl>

namespace lineup::proxy {
namespace {

constexpr qsizetype maxHeadBytes = 32 << 10;
constexpr char tlsHandshake = 22;

// Reads TLS's big-endian fields. Past the end, it gives what there is.
struct Fields {
    QByteArrayView rest;

    QByteArrayView take(qsizetype size)
    {
        const QByteArrayView taken = rest.first(std::min(size, rest.size()));
        rest = rest.sliced(taken.size());
        return taken;
    }
    qsizetype number(int bytes)
    {
        qsizetype value = 0;
        for (const char byte : take(bytes))
            value = value << 8 | quint8(byte);
        return value;
    }
    Fields counted(int lengthBytes) { return {take(number(lengthBytes))}; }
};

Result<std::optional<QString>> hostIn(QByteArrayView authority)
{
    QUrl url;
    url.setAuthority(QString::fromLatin1(authority), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty())
        return fail(tr("The request names no valid host."));
    return url.host(QUrl::FullyEncoded);
}

Result<std::optional<QString>> fromTls(QByteArrayView head)
{
    Fields record{head};
    record.take(3);
    const qsizetype length = record.number(2);
    if (head.size() < 5 + length)
        return std::nullopt;
    Fields hello{record.take(length)};
    hello.take(4 + 2 + 32); // kind and length, version, random
    hello.counted(1);       // session
    hello.counted(2);       // ciphers
    hello.counted(1);       // compression
    for (Fields extensions = hello.counted(2); !extensions.rest.isEmpty();) {
        const bool isServerName = extensions.number(2) == 0;
        Fields names = extensions.counted(2).counted(2);
        if (isServerName && names.number(1) == 0)
            return hostIn(names.counted(2).rest);
    }
    return fail(tr("The TLS connection names no server."));
}

Result<std::optional<QString>> fromHttp(QByteArrayView head)
{
    const qsizetype end = head.indexOf("\r\n\r\n");
    if (end < 0)
        return std::nullopt;
    QList<QByteArray> lines = head.first(end).toByteArray().toLower().split('\n');
    const QByteArray request = lines.takeFirst().trimmed();
    // A request for a whole URL, or CONNECT, would use the server as a proxy.
    if (!request.chopped(std::min<qsizetype>(1, request.size())).endsWith(" http/1.") ||
        !request.split(' ').value(1).startsWith('/'))
        return fail(tr("The connection is neither plain HTTP nor TLS."));
    lines.removeIf([](const QByteArray &line) { return !line.startsWith("host:"); });
    if (lines.size() != 1)
        return fail(tr("The request must have one Host header."));
    return hostIn(lines.first().sliced(5).trimmed());
}

} // namespace

Result<std::optional<QString>> requestedHost(QByteArrayView head)
{
    const auto host = head.startsWith(tlsHandshake) ? fromTls(head) : fromHttp(head);
    if (host && !*host && head.size() > maxHeadBytes)
        return fail(tr("The request names no host in its first 32 KiB."));
    return host;
}

} // namespace lineup::proxy
