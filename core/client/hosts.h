#pragma once

#include "core/client/connection.h"

namespace lineup {

// A client's connections, one for each host.
class Hosts
{
public:
    explicit Hosts(QString workspace) : m_local(std::make_shared<Connection>(std::move(workspace))) {}

    QCoro::Task<Result<QJsonObject>> exchange(QString op, QJsonObject arguments, Request request = {},
                                              Connection::Setup setup = {})
    {
        return m_local->exchange(std::move(op), std::move(arguments), std::move(request), std::move(setup));
    }
    QCoro::Task<Result<QJsonObject>> greeting(const QString & /*host*/) { return m_local->greeting(); }
    [[nodiscard]] bool isOpen() const { return m_local->isOpen(); }
    void abandon() { m_local->abandon(); }

private:
    std::shared_ptr<Connection> m_local;
};

} // namespace lineup
