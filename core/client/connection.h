#pragma once

#include "core/base/progress.h"
#include "core/link/link.h"

namespace lineup {

// The link to the service, made when it is first needed and again after it has gone.
class Connection : public std::enable_shared_from_this<Connection>
{
public:
    explicit Connection(QString workspace);

    // Sets the stream's handlers, before anything can arrive. Progress events go to the request, whatever it sets.
    using Setup = std::function<void(const std::shared_ptr<Stream> &)>;
    QCoro::Task<Result<QJsonObject>> exchange(QString op, QJsonObject arguments, Request request = {},
                                              Setup setup = {});
    QCoro::Task<Result<QJsonObject>> greeting();
    [[nodiscard]] bool isOpen() const { return m_link && m_link->isOpen(); }

    // Drops the link. From then on, no task resumes its caller.
    void abandon();

private:
    QCoro::Task<Result<>> open(std::stop_token stop);
    QCoro::Task<Result<QJsonObject>> converse(QString op, QJsonObject arguments, Request request, Setup setup);
    QCoro::Task<> unlessAbandoned() const;

    QString m_workspace;
    std::unique_ptr<Link> m_link;
    QJsonObject m_greeting;
    Gate m_opening;
    bool m_abandoned = false;
};

} // namespace lineup
