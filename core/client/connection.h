#pragma once

#include "core/base/progress.h"
#include "core/protocol/link.h"

namespace lineup {

class Remote;

// The link to one service, made when it is first needed and again after it has gone.
class Connection : public std::enable_shared_from_this<Connection>
{
public:
    // Without `remote`, the service is this machine's.
    explicit Connection(QString workspace, std::shared_ptr<Remote> remote = {});

    // Sets the stream's handlers, before anything can arrive. Progress events go to the request, whatever it sets.
    using Setup = std::function<void(const std::shared_ptr<Stream> &)>;
    QCoro::Task<Result<QJsonObject>> exchange(QString op, QJsonObject arguments, Request request = {},
                                              Setup setup = {});
    QCoro::Task<Result<QJsonObject>> greeting();
    [[nodiscard]] bool isOpen() const { return m_link && m_link->isOpen(); }
    // Open, and not waiting for a lost link to come back.
    [[nodiscard]] bool isReachable() const;
    [[nodiscard]] Remote *remote() const { return m_remote.get(); }

    // Ends the session, and fails what is under way with `why`. The next call starts another.
    void hangUp(const Error &why);
    // Drops the link. From then on, no task resumes its caller.
    void abandon();
    QCoro::Task<> unlessAbandoned() const;

private:
    QCoro::Task<Result<>> open(std::stop_token stop);
    QCoro::Task<Result<>> reach();
    QCoro::Task<Result<bool>> greet(std::unique_ptr<QIODevice> device, QDeadlineTimer deadline);
    QCoro::Task<Result<QJsonObject>> converse(QString op, QJsonObject arguments, Request request, Setup setup);

    QString m_workspace;
    std::shared_ptr<Remote> m_remote;
    std::unique_ptr<Link> m_link;
    QJsonObject m_greeting;
    Gate m_opening;
    std::stop_source m_attempt;
    int m_failures = 0;
    Error m_failure;
    bool m_abandoned = false;
};

} // namespace lineup
