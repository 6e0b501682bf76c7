#include "core/service/proxy/gateway.h"

#include "core/protocol/pump.h"
#include "core/service/proxy/sniff.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace lineup::proxy {
namespace {

constexpr auto patience = 30s;
constexpr qsizetype maxConnections = 256;

QCoro::Task<QList<QHostAddress>> resolve(QString host, std::stop_token stop)
{
    if (const QHostAddress literal(host); !literal.isNull())
        co_return QList{literal};
    std::optional<QList<QHostAddress>> found;
    Wakeup answered;
    const QObject context;
    QHostInfo::lookupHost(host, &context, [&](const QHostInfo &info) {
        found = info.addresses();
        answered.notify();
    });
    co_await answered.until([&] { return found.has_value(); }, patience, stop);
    co_return found.value_or(QList<QHostAddress>());
}

QCoro::Task<Result<std::unique_ptr<QTcpSocket>>> dial(Policy policy, Endpoint wanted, std::stop_token stop)
{
    LINEUP_CO_TRY(policy.admitsName(wanted));
    Error problem{tr("%1 has no address.").arg(wanted.host)};
    const QList<QHostAddress> addresses = co_await resolve(wanted.host, stop);
    for (const QHostAddress &address : addresses) {
        if (const auto admitted = policy.admitsAddress(address, wanted.port); !admitted) {
            problem = admitted.error();
            continue;
        }
        auto socket = std::make_unique<QTcpSocket>();
        Wakeup changed;
        const QObject context;
        QObject::connect(socket.get(), &QTcpSocket::stateChanged, &context, [&changed] { changed.notify(); });
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(address, wanted.port);
        co_await changed.until([&] { return socket->state() != QAbstractSocket::ConnectingState; }, patience, stop);
        if (socket->state() == QAbstractSocket::ConnectedState)
            co_return socket;
        problem = {tr("%1 cannot be reached: %2.").arg(wanted.text(), socket->errorString())};
    }
    co_return std::unexpected(problem);
}

} // namespace

Gateway::Gateway(Link *agent, Policy policy, std::function<void(const QString &)> onRefusal)
    : m_agent(agent), m_policy(std::move(policy)), m_onRefusal(std::move(onRefusal))
{
}

QCoro::Task<Result<>> Gateway::open()
{
    if (m_policy.allowed.isEmpty() || (m_listener && m_listener->isOpen()))
        co_return {};
    QJsonArray hosts;
    QJsonArray ports;
    for (const Endpoint &endpoint : m_policy.allowed) {
        if (!hosts.contains(endpoint.host) && !endpoint.host.contains(u':'))
            hosts << endpoint.host;
        if (!ports.contains(endpoint.port))
            ports << endpoint.port;
    }
    m_listener = m_agent->open(u"listen"_s, {{u"hosts"_s, hosts}, {u"ports"_s, ports}});
    std::stop_source listening;
    m_listener->onEvent = [weak = weak_from_this(), listening](const QJsonObject &event) mutable {
        listening.request_stop();
        if (const auto self = weak.lock(); self && event.contains(u"connection"))
            self->serve(event);
    };
    if (co_await m_listener->closed(patience, listening.get_token()) == Waited::Done)
        LINEUP_CO_TRY(m_listener->outcome());
    co_return {};
}

QCoro::Task<> Gateway::close()
{
    if (const auto listener = std::exchange(m_listener, {})) {
        listener->cancel();
        co_await listener->closed(patience);
    }
    const auto connections = m_connections;
    for (const auto &stream : connections) {
        stream->cancel();
        co_await stream->closed(patience);
    }
}

QCoro::Task<> Gateway::serve(QJsonObject connection)
{
    const auto self = shared_from_this();
    if (m_connections.size() >= maxConnections) {
        m_onRefusal(tr("The guest has %1 connections open, which is the limit.").arg(maxConnections));
        co_return;
    }
    const auto stream = m_agent->open(u"connect"_s, {{u"connection"_s, connection[u"connection"].toInteger()}});
    m_connections << stream;
    if (const auto carried = co_await carry(stream, quint16(connection[u"port"].toInt())); !carried && m_agent) {
        m_onRefusal(carried.error().cause);
        stream->cancel();
    }
    co_await stream->closed();
    m_connections.removeOne(stream);
}

QCoro::Task<Result<>> Gateway::carry(std::shared_ptr<Stream> stream, quint16 port)
{
    struct Head {
        QByteArray bytes;
        bool ended = false;
        Wakeup grown;
    };
    const auto head = std::make_shared<Head>();
    stream->receive([head](const QByteArray &data) {
        head->bytes += data;
        head->ended = data.isEmpty();
        head->grown.notify();
    });
    const auto decided = [&head] { return head->ended || requestedHost(head->bytes).value_or(QString()).has_value(); };
    co_await head->grown.until(decided, patience, stream->stop());
    const auto host = requestedHost(head->bytes);
    LINEUP_CO_TRY(host);
    if (!*host)
        co_return fail(tr("A connection to port %1 named no host.").arg(port));

    const Endpoint wanted{**host, port};
    auto socket = co_await dial(m_policy, wanted, stream->stop());
    LINEUP_CO_TRY(socket);
    (*socket)->write(head->bytes);
    co_await pump(socket->release(), stream);
    co_return {};
}

} // namespace lineup::proxy
