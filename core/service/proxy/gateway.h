#pragma once

#include "core/protocol/link.h"
#include "core/service/proxy/policy.h"

namespace lineup::proxy {

// One guest's only way out. Its agent accepts connections on the guest's loopback; this carries those that the policy
// admits, without decrypting them, to the address that was checked.
class Gateway : public std::enable_shared_from_this<Gateway>
{
public:
    Gateway(Link *agent, Policy policy, std::function<void(const QString &)> onRefusal);

    QCoro::Task<Result<>> open();
    // Ends every connection, and waits until the agent has too.
    QCoro::Task<> close();

private:
    QCoro::Task<> serve(QJsonObject connection);
    QCoro::Task<Result<>> carry(std::shared_ptr<Stream> stream, quint16 port);

    QPointer<Link> m_agent;
    Policy m_policy;
    std::function<void(const QString &)> m_onRefusal;
    std::shared_ptr<Stream> m_listener;
    QList<std::shared_ptr<Stream>> m_connections;
};

} // namespace lineup::proxy
