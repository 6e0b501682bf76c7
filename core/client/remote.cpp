#include "core/client/remote.h"

#include "core/client/portable.h"
#include "core/client/relay.h"
#include "core/protocol/frame.h"

#include <QLocalSocket>
#include <QUuid>

#include <sys/socket.h>

namespace lineup {
namespace {

using Phase = HostState::Phase;

constexpr auto patienceForRelay = 150s;
constexpr auto longestPause = 4000ms;
constexpr int commandNotFound = 127;

} // namespace

Remote::Remote(QString host, RemoteOptions options, std::function<void()> onChange)
    : m_host(std::move(host)), m_options(std::move(options)), m_onChange(std::move(onChange)),
      m_tunnel(m_host, m_options.configFile, m_options.prompter)
{
}

void Remote::abandon()
{
    m_onChange = {};
    m_sessionEnd.request_stop();
    m_tunnel.shutDown();
}

void Remote::set(Phase phase, const QString &detail)
{
    m_state = {phase, detail};
    m_changed.notify();
    if (m_onChange)
        m_onChange();
}

Error Remote::whyEnded() const
{
    return m_gaveUp.value_or(Error{tr("The session on %1 has ended, and its instances with it.").arg(m_host),
                                   tr("What was under way may or may not have run, and is not sent again. Changes that "
                                      "were not saved in a workspace are gone."),
                                   Error::Kind::Disconnected});
}

QCoro::Task<Result<std::unique_ptr<QIODevice>>> Remote::open(std::stop_token stop)
{
    std::exchange(m_sessionEnd, {}).request_stop();
    m_tunnel.logOut(); // The session before may not have got to it.
    m_session = QUuid::createUuid().toString(QUuid::Id128);
    m_gaveUp.reset();
    set(Phase::Connecting);
    auto lifeline = std::make_unique<Lifeline>();
    if (const Result<> dialled = co_await dialOrInstall(lifeline.get(), stop); !dialled) {
        m_tunnel.hangUp();
        set(stop.stop_requested() ? Phase::Unconnected : Phase::Failed, dialled.error().cause);
        co_return std::unexpected(dialled.error());
    }
    supervise(lifeline.get(), m_sessionEnd.get_token());
    co_return std::move(lifeline);
}

QCoro::Task<Result<>> Remote::dialOrInstall(Lifeline *lifeline, std::stop_token stop)
{
    Result<> dialled = co_await dial(lifeline, stop);
    if (dialled || !m_lacksLineup || !m_options.program.isEmpty() || !m_options.prompter)
        co_return dialled;
    const ssh::Prompt offer{
        ssh::Prompt::Kind::Confirm,
        tr("%1\nInstall the portable bundle there, in ~/%2?").arg(dialled.error().cause, portable::folder),
        tr("Install")};
    if (!co_await m_options.prompter(offer, stop))
        co_return dialled;
    LINEUP_CO_TRY(co_await install(stop));
    set(Phase::Connecting);
    co_return co_await dial(lifeline, stop);
}

QCoro::Task<Result<>> Remote::install(std::stop_token stop)
{
    const auto self = shared_from_this();
    const auto report = [this](const QString &detail) { set(Phase::Installing, detail); };
    const Result<> installed = co_await portable::install(&m_tunnel, report, stop);
    set(Phase::Unconnected);
    co_return installed;
}

// `lifeline` lives for as long as `stop` has not come.
QCoro::Task<Result<>> Remote::dial(Lifeline *lifeline, std::stop_token stop)
{
    m_lacksLineup = false;
    const QJsonObject request{{u"session"_s, m_session},
                              {u"resume"_s, lifeline->hasBegun()},
                              {u"patience_seconds"_s, qint64(m_options.patience.count())}};
    auto connecting = m_tunnel.connect();
    const std::stop_callback onStop(stop, [this] { m_tunnel.hangUp(); });
    LINEUP_CO_TRY(co_await connecting);

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends.data()) != 0)
        co_return fail(tr("Cannot make a socket: %1.").arg(qt_error_string()), tr("Close some programs."));
    auto socket = std::make_unique<QLocalSocket>();
    socket->setSocketDescriptor(ends[0]);
    m_relay = m_tunnel.run(portable::relayCommand(m_options.program), ends[1]);
    LINEUP_CO_TRY(co_await awaitBanner(socket.get(), stop));
    socket->write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
    lifeline->attach(socket.release());
    co_return {};
}

QCoro::Task<Result<>> Remote::awaitBanner(QLocalSocket *socket, std::stop_token stop)
{
    QByteArray line;
    const auto hasCome = [&] {
        while (!line.startsWith(relayBanner) && socket->canReadLine())
            line = socket->readLine();
        return line.startsWith(relayBanner) || socket->state() != QLocalSocket::ConnectedState;
    };
    const QObject context;
    QObject::connect(socket, &QLocalSocket::readyRead, &context, [this] { m_changed.notify(); });
    QObject::connect(socket, &QLocalSocket::disconnected, &context, [this] { m_changed.notify(); });
    const Waited waited = co_await m_changed.until(hasCome, patienceForRelay, stop);
    if (stop.stop_requested())
        co_return cancelled();
    if (waited == Waited::TimedOut)
        co_return fail(tr("Lineup on %1 does not answer.").arg(m_host),
                       tr("Check that no login script there waits for input."));

    const QString remedy =
        m_options.program.isEmpty()
            ? tr("Install it there with `lineup install --host %1`, or give --remote-program.").arg(m_host)
            : tr("Check --remote-program.");
    if (line.startsWith(relayBanner)) {
        const QStringList words = QString::fromUtf8(line).simplified().split(u' ');
        if (words.value(1).toInt() == protocolVersion)
            co_return {};
        m_lacksLineup = true;
        co_return fail(tr("%1 has Lineup %2, which does not work with this one.").arg(m_host, words.value(2)), remedy);
    }
    auto relay = *std::exchange(m_relay, std::nullopt);
    const Result<ssh::Ending> ending = co_await relay;
    LINEUP_CO_TRY(ending);
    m_lacksLineup = ending->status == commandNotFound;
    co_return std::unexpected(Error{.cause = m_lacksLineup ? tr("%1 has no Lineup.").arg(m_host)
                                                           : tr("Lineup did not start on %1.").arg(m_host),
                                    .remedy = m_lacksLineup ? remedy : tr("Run `lineup doctor` there."),
                                    .detail = ending->messages});
}

// `stop` comes when the session ends, whoever ends it.
QCoro::Task<> Remote::supervise(QPointer<Lifeline> lifeline, std::stop_token stop)
{
    const auto self = shared_from_this();
    ++supervisors;
    const auto leave = qScopeGuard([this, session = m_session] {
        --supervisors;
        if (session == m_session)
            m_tunnel.logOut();
    });
    const QObject context;
    QObject::connect(lifeline, &Lifeline::carriedChanged, &context, [&] {
        if (lifeline->isCarried())
            set(Phase::Connected);
        m_changed.notify();
    });
    QObject::connect(lifeline, &QIODevice::aboutToClose, &context, [&] {
        if (!stop.stop_requested() && m_sessionEnd.request_stop())
            set(m_gaveUp ? Phase::Failed : Phase::Unconnected, m_gaveUp.value_or(Error()).cause);
    });
    QObject::connect(lifeline, &QObject::destroyed, &context, [end = m_sessionEnd]() mutable { end.request_stop(); });

    for (QDeadlineTimer deadline;;) {
        auto relay = *std::exchange(m_relay, std::nullopt);
        const Result<ssh::Ending> ending = co_await relay;
        // The service's goodbye may not have been read yet.
        co_await m_changed.until([&] { return !lifeline || !lifeline->isCarried(); }, QDeadlineTimer::Forever, stop);
        if (stop.stop_requested())
            co_return;
        if (m_state.phase != Phase::Lost) {
            deadline = QDeadlineTimer(m_options.patience);
            set(Phase::Lost, ending ? tr("Lineup there has hung up.") : ending.error().cause);
        }
        const Result<> back = co_await redial(lifeline, deadline, stop);
        if (stop.stop_requested())
            co_return;
        if (!back) {
            m_gaveUp = Error{.cause = tr("The link to %1 was lost, and has not come back.").arg(m_host),
                             .remedy = tr("What was under way may or may not have run, and is not sent again. A system "
                                          "that was being prepared carries on there."),
                             .kind = Error::Kind::Disconnected,
                             .detail = back.error().cause};
            lifeline->end();
            co_return;
        }
    }
}

QCoro::Task<Result<>> Remote::redial(QPointer<Lifeline> lifeline, QDeadlineTimer deadline, std::stop_token stop)
{
    std::stop_source attempts;
    const std::stop_callback onStop(stop, [&] { attempts.request_stop(); });
    QTimer timer;
    timer.callOnTimeout([&] { attempts.request_stop(); });
    timer.start(std::chrono::milliseconds(deadline.remainingTime()));

    Error failure{m_state.detail};
    for (auto pause = 100ms; co_await delay(pause, attempts.get_token()); pause = std::min(2 * pause, longestPause)) {
        if (attempts.stop_requested())
            break;
        const Result<> dialled = co_await dial(lifeline, attempts.get_token());
        // A changed key or a refused login will not mend itself.
        if (dialled || (!attempts.stop_requested() && !m_tunnel.mayRecover()))
            co_return dialled;
        if (!attempts.stop_requested())
            failure = dialled.error();
    }
    co_return std::unexpected(failure);
}

} // namespace lineup
