#pragma once

#include "core/base/async.h"
#include "core/client/hoststate.h"
#include "core/client/ssh/tunnel.h"
#include "core/protocol/lifeline.h"

namespace lineup {

// The way to another machine's service: a lifeline over SSH, which is connected again whenever its link is lost.
class Remote : public std::enable_shared_from_this<Remote>
{
public:
    Remote(QString host, RemoteOptions options, std::function<void()> onChange);

    // Starts a new session. It offers to install Lineup on a host that lacks it.
    QCoro::Task<Result<std::unique_ptr<QIODevice>>> open(std::stop_token stop);
    QCoro::Task<Result<>> install(std::stop_token stop);
    void abandon();

    [[nodiscard]] const HostState &state() const { return m_state; }
    // Why the session's device has closed.
    [[nodiscard]] Error whyEnded() const;

    // Whether any session's link is still watched. After abandon(), that ends from the event loop.
    static bool isAnySupervised() { return supervisors > 0; }

private:
    static inline int supervisors = 0;

    QCoro::Task<Result<>> dial(Lifeline *lifeline, std::stop_token stop);
    QCoro::Task<Result<>> awaitBanner(QLocalSocket *socket, std::stop_token stop);
    QCoro::Task<Result<>> dialOrInstall(Lifeline *lifeline, std::stop_token stop);
    QCoro::Task<> supervise(QPointer<Lifeline> lifeline, std::stop_token stop);
    QCoro::Task<Result<>> redial(QPointer<Lifeline> lifeline, QDeadlineTimer deadline, std::stop_token stop);
    void set(HostState::Phase phase, const QString &detail = {});

    QString m_host;
    RemoteOptions m_options;
    std::function<void()> m_onChange;
    ssh::Tunnel m_tunnel;
    HostState m_state;
    Wakeup m_changed;

    QString m_session;
    std::stop_source m_sessionEnd;
    std::optional<QCoro::Task<Result<ssh::Ending>>> m_relay;
    bool m_lacksLineup = false; // as the last dial found
    std::optional<Error> m_gaveUp;
};

} // namespace lineup
