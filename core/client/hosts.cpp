#include "core/client/hosts.h"

#include "core/client/remote.h"
#include "core/client/upload.h"

namespace lineup {

using Exchange = QCoro::Task<Result<QJsonObject>>;

void Hosts::setInUse(const QStringList &hosts)
{
    QStringList distinct = hosts.isEmpty() ? QStringList{QString()} : hosts;
    distinct.removeDuplicates();
    if (std::exchange(m_inUse, distinct) != distinct)
        Q_EMIT inUseChanged();
}

HostState Hosts::state(const QString &host) const
{
    const auto known = m_connections.value(resolved(host));
    return known && known->remote() ? known->remote()->state() : HostState();
}

std::shared_ptr<Connection> Hosts::connection(const QString &host)
{
    const QString name = resolved(host);
    std::shared_ptr<Connection> &found = m_connections[name];
    if (!found) {
        const auto onChange = [this, name] { Q_EMIT stateChanged(name); };
        found = std::make_shared<Connection>(
            m_workspace, name.isEmpty() ? nullptr : std::make_shared<Remote>(name, m_options, onChange));
    }
    return found;
}

Exchange Hosts::exchange(QString op, QJsonObject arguments, Request request, Connection::Setup setup)
{
    if (op == u"add-dataset")
        return addDataset(std::move(arguments), std::move(request));
    // A bundle's paths are this machine's.
    const bool addressed =
        op.endsWith(u"-bundle") || arguments.contains(u"host") || !arguments.value(u"system").toString().isEmpty();
    const QString host = addressed ? arguments.take(u"host").toString() : m_inUse.first();
    return exchangeWith(host, std::move(op), std::move(arguments), std::move(request), std::move(setup));
}

Exchange Hosts::exchangeWith(QString host, QString op, QJsonObject arguments, Request request, Connection::Setup setup)
{
    const std::shared_ptr<Connection> to = connection(host);
    // Tidying up and watching are not worth a new login.
    if (!host.isEmpty() && !to->isOpen() && (op == u"release" || op == u"log" || op == u"end-turn"))
        co_return fail(tr("%1 is not connected.").arg(host), tr("Start one of its panes."));
    // Hosts' defaults differ, and what is compared must have the same data.
    if (!host.isEmpty() && arguments.value(u"dataset") == u""_s) {
        const auto own = co_await greeting({});
        LINEUP_CO_TRY(own);
        arguments[u"dataset"] = own->value(u"default_dataset");
    }
    auto reply = co_await to->exchange(op, arguments, request, setup);
    if (reply && to->remote())
        reply->insert(u"host", resolved(host));
    co_return reply;
}

Exchange Hosts::addDataset(QJsonObject arguments, Request request)
{
    Result<QJsonObject> added;
    for (const QString &host : QStringList(m_inUse)) {
        const std::shared_ptr<Connection> to = connection(host);
        if (to->remote())
            added = co_await addDatasetByUpload(to, arguments, request);
        else
            added = co_await to->exchange(u"add-dataset"_s, arguments, request);
        if (!added)
            break;
    }
    co_return added;
}

Exchange Hosts::greeting(QString host)
{
    auto reply = co_await connection(host)->greeting();
    if (reply)
        reply->insert(u"host", resolved(host));
    co_return reply;
}

Exchange Hosts::status()
{
    QJsonArray instances;
    qint64 memoryBytes = 0;
    qint64 budgetBytes = 0;
    for (const QString &host : QStringList(m_inUse)) {
        if (!host.isEmpty() && !connection(host)->isReachable())
            continue;
        const auto one = co_await connection(host)->exchange(u"status"_s, {});
        LINEUP_CO_TRY(one);
        for (const auto &each : one->value(u"instances").toArray()) {
            QJsonObject instance = each.toObject();
            instance[u"host"] = host;
            instances << instance;
        }
        memoryBytes += one->value(u"memory_bytes").toInteger();
        budgetBytes += one->value(u"budget_bytes").toInteger();
    }
    co_return QJsonObject{
        {u"instances"_s, instances}, {u"memory_bytes"_s, memoryBytes}, {u"budget_bytes"_s, budgetBytes}};
}

QCoro::Task<Result<>> Hosts::install(QString host, std::stop_token stop)
{
    const std::shared_ptr<Connection> to = connection(host);
    if (!to->remote())
        co_return fail(tr("No host is named."), tr("Add --host [USER@]HOST[:PORT]."));
    const Result<> installed = co_await to->remote()->install(stop);
    co_await to->unlessAbandoned();
    co_return installed;
}

// A host that is out of reach does the same by itself, once it has waited.
QCoro::Task<Result<QString>> Hosts::close()
{
    QStringList notices;
    std::optional<Error> failure;
    for (const std::shared_ptr<Connection> &each : m_connections.values()) {
        if (!each->isReachable())
            continue;
        const auto closed = co_await each->exchange(u"close"_s, {});
        if (closed)
            notices << closed->value(u"notice").toString();
        else if (!each->remote() || closed.error().cause != each->remote()->whyEnded().cause)
            failure = closed.error();
    }
    notices.removeAll(QString());
    if (failure)
        co_return std::unexpected(*failure);
    co_return notices.join(u'\n');
}

void Hosts::hangUp(const QString &host)
{
    connection(host)->hangUp(
        {tr("Disconnected from %1.").arg(host), tr("Connect to it again to go on."), Error::Kind::Cancelled});
}

void Hosts::abandon()
{
    for (const std::shared_ptr<Connection> &each : std::as_const(m_connections))
        each->abandon();
}

} // namespace lineup
