#include "core/service/proxy/policy.h"

#include <QUrl>

namespace lineup::proxy {
namespace {

bool inAny(const QHostAddress &address, std::initializer_list<const char *> subnets)
{
    return std::ranges::any_of(subnets, [&](const char *subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(QString::fromLatin1(subnet)));
    });
}

bool isPublic(const QHostAddress &address)
{
    if (address.protocol() == QAbstractSocket::IPv4Protocol) {
        return !inAny(address, {"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16",
                                "172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"});
    }
    // Outside global unicast lie loopback, local, mapped and NAT64 addresses. Teredo and 6to4 wrap IPv4 ones.
    return inAny(address, {"2000::/3"}) && !inAny(address, {"2001::/32", "2002::/16"});
}

} // namespace

QString Endpoint::text() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

Result<Policy> Policy::parse(const QStringList &entries)
{
    Policy policy;
    for (const QString &entry : entries) {
        QUrl url;
        url.setAuthority(entry, QUrl::StrictMode);
        const QString host = url.host(QUrl::FullyEncoded);
        if (!url.isValid() || host.isEmpty() || !url.userInfo().isEmpty() || url.port() == 0)
            return fail(tr("\"%1\" is not a host.").arg(entry), tr("Write HOST or HOST:PORT, with no scheme or path."));
        for (const int port : url.port() < 0 ? QList{80, 443} : QList{url.port()})
            policy.allowed << Endpoint{host, quint16(port)};
    }
    return policy;
}

Result<> Policy::admitsName(const Endpoint &wanted) const
{
    if (allowed.contains(wanted))
        return {};
    return fail(tr("%1 is not an allowed host.").arg(wanted.text()));
}

Result<> Policy::admitsAddress(const QHostAddress &address, quint16 port) const
{
    const bool listed = std::ranges::any_of(allowed, [&](const Endpoint &entry) {
        return entry.port == port && address.isEqual(QHostAddress(entry.host), QHostAddress::StrictConversion);
    });
    if (listed || isPublic(address))
        return {};
    return fail(tr("%1 is a loopback, private or link-local address that is not listed.")
                    .arg(Endpoint{address.toString(), port}.text()));
}

} // namespace lineup::proxy
