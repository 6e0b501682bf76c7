#pragma once

#include "core/client/connection.h"
#include "core/client/hoststate.h"

namespace lineup {

struct DatasetInfo;
struct PoolStatus;
namespace op {
struct AddDataset;
}

// A client's connections, one for each host. A host is named as for --host, and an empty name is the client's own.
class Hosts : public QObject
{
    Q_OBJECT
public:
    explicit Hosts(QString workspace) : m_workspace(std::move(workspace)) {}

    // These come before the first call.
    void setOwn(const QString &host) { m_own = host; } // in the place of this machine
    [[nodiscard]] RemoteOptions &options() { return m_options; }

    // The first answers what names no system. A new dataset goes to all, and status() is that of all.
    void setInUse(const QStringList &hosts);
    [[nodiscard]] const QStringList &inUse() const { return m_inUse; }
    [[nodiscard]] HostState state(const QString &host) const;

    // The reply of another machine has its name as "host".
    QCoro::Task<Result<QJsonObject>> exchange(Message message, Request request, StreamSetup setup);
    QCoro::Task<Result<Connection::Standing>> stand(Message message, Request request);
    QCoro::Task<Result<HostInfo>> greeting(QString host);
    QCoro::Task<Result<DatasetInfo>> addDataset(op::AddDataset dataset, Request request);
    QCoro::Task<Result<PoolStatus>> status();
    QCoro::Task<Result<>> install(QString host, std::stop_token stop);
    QCoro::Task<Result<QString>> close();
    // Discards the workspace on a host, unless it is named, and logs out.
    void hangUp(const QString &host);
    void abandon();

Q_SIGNALS:
    void stateChanged(const QString &host);
    void inUseChanged();

private:
    [[nodiscard]] QString resolved(const QString &host) const { return host.isEmpty() ? m_own : host; }
    std::shared_ptr<Connection> connection(const QString &host);
    // Settles the message's host, and what it means there.
    QCoro::Task<Result<Message>> routed(Message message);

    QString m_workspace;
    QString m_own;
    QStringList m_inUse{QString()};
    RemoteOptions m_options;
    QMap<QString, std::shared_ptr<Connection>> m_connections; // by resolved name
};

} // namespace lineup
