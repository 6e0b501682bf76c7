#include "core/client/ssh/tunnel.h"

#include "core/client/ssh/channel.h"
#include "core/client/ssh/login.h"

#include <QCoroFuture>
#include <QtConcurrentRun>

#include <future>
#include <unistd.h>

namespace lineup::ssh {
namespace {

using namespace std::chrono_literals;
using Reply = std::promise<std::optional<QString>>;

QCoro::Task<> fulfil(Prompter prompter, Prompt prompt, std::stop_token stop, std::shared_ptr<Reply> reply)
{
    if (!stop.stop_requested())
        reply->set_value(co_await prompter(prompt, stop));
}

template<typename T>
QCoro::Task<T> awaited(QFuture<T> future)
{
    co_return co_await future;
}

} // namespace

// Each session but the first travels on a channel of the one before it.
struct Tunnel::Chain {
    explicit Chain(std::stop_token stop) : wire(std::move(stop)) {}
    ~Chain()
    {
        for (; !sessions.empty(); sessions.pop_back())
            channels.resize(sessions.size() - 1);
    }
    Q_DISABLE_COPY_MOVE(Chain)

    Result<> extend(const Hop &hop, const Ask &ask, Secrets &secrets)
    {
        Carrier *carrier = &wire;
        if (sessions.empty()) {
            LINEUP_TRY(wire.open(hop));
        } else {
            carrier = channels.emplace_back(std::make_unique<Channel>(sessions.back().get())).get();
            LINEUP_TRY(channels.back()->openTo(hop));
        }
        Session &session = *sessions.emplace_back(std::make_unique<Session>(&wire, carrier));
        LINEUP_TRY(session.greet(hop, ask));
        return logIn(session, hop, ask, secrets);
    }

    Wire wire;
    std::vector<std::unique_ptr<Session>> sessions;
    std::vector<std::unique_ptr<Channel>> channels;
};

Tunnel::Tunnel(QString address, QString configFile, Prompter prompter)
    : m_address(std::move(address)), m_configFile(std::move(configFile)), m_prompter(std::move(prompter))
{
    m_thread.setMaxThreadCount(1);
}

Tunnel::~Tunnel()
{
    shutDown();
}

void Tunnel::shutDown()
{
    m_shutDown = true;
    m_thread.waitForDone(1s);
    hangUp();
    m_thread.waitForDone();
}

QCoro::Task<Result<>> Tunnel::connect()
{
    if (!m_shutDown)
        std::exchange(m_stop, {}).request_stop();
    return awaited(QtConcurrent::run(&m_thread, [this, stop = m_stop.get_token()] {
        const Result<> built = build(stop);
        m_mayRecover = m_chain && !m_chain->wire.fault().isEmpty();
        if (!built)
            m_chain.reset();
        return stop.stop_requested() ? Result<>(cancelled()) : built;
    }));
}

Result<> Tunnel::build(const std::stop_token &stop)
{
    m_chain.reset();
    if (stop.stop_requested())
        return cancelled();
    const auto route = routeTo(m_address, m_configFile);
    LINEUP_TRY(route);
    m_chain = std::make_unique<Chain>(stop);
    for (const Hop &hop : *route) {
        Result<> extended = m_chain->extend(hop, hop.batchMode ? Ask() : askOnMainThread(stop), m_secrets);
        if (!extended && !m_chain->wire.fault().isEmpty()) {
            extended.error().cause.prepend(
                tr("Cannot connect to %1 (%2, port %3). ").arg(hop.alias, hop.hostName, QString::number(hop.port)));
        }
        LINEUP_TRY(extended);
    }
    return {};
}

Ask Tunnel::askOnMainThread(const std::stop_token &stop) const
{
    if (!m_prompter)
        return {};
    return [this, stop](const Prompt &prompt) -> std::optional<QString> {
        const auto reply = std::make_shared<Reply>();
        auto answer = reply->get_future();
        QMetaObject::invokeMethod(
            qApp, [prompter = m_prompter, prompt, stop, reply] { fulfil(prompter, prompt, stop, reply); },
            Qt::QueuedConnection);
        while (answer.wait_for(100ms) != std::future_status::ready) {
            if (stop.stop_requested())
                return std::nullopt;
        }
        return answer.get();
    };
}

QCoro::Task<Result<Ending>> Tunnel::run(QString command, int local)
{
    return awaited(QtConcurrent::run(&m_thread, [this, command, local] {
        Result<Ending> ending = cancelled();
        if (m_chain) {
            ending = Channel(m_chain->sessions.back().get()).run(command, local);
            m_mayRecover = !m_chain->wire.fault().isEmpty();
        }
        close(local);
        if (!ending)
            m_chain.reset();
        return ending;
    }));
}

void Tunnel::hangUp()
{
    m_stop.request_stop();
    m_thread.start([this] { m_chain.reset(); });
}

void Tunnel::logOut()
{
    hangUp();
    m_thread.start([this] { m_secrets.clear(); });
}

} // namespace lineup::ssh
