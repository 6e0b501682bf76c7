#include "core/client/connection.h"

#include "core/client/local.h"
#include "core/client/remote.h"
#include "core/protocol/target.h"

namespace lineup {
namespace {

constexpr auto patienceForHello = 120s;

std::optional<Progress> progressIn(const QJsonObject &event)
{
    for (const Step step :
         {Step::Dataset, Step::Image, Step::Boot, Step::Load, Step::Snapshot, Step::Restore, Step::Bundle}) {
        if (event[u"step"] == stepName(step))
            return Progress{step, event[u"detail"].toString()};
    }
    return std::nullopt;
}

// Leaves a stream to close by itself, with nobody waiting.
void disown(const std::shared_ptr<Stream> &stream)
{
    stream->onEvent = {};
    stream->onCredit = {};
    stream->receive([stream = stream.get()](const QByteArray &data) { stream->credit(data.size()); });
}

} // namespace

Connection::Connection(QString workspace, std::shared_ptr<Remote> remote)
    : m_workspace(std::move(workspace)), m_remote(std::move(remote))
{
}

void Connection::abandon()
{
    m_abandoned = true;
    m_attempt.request_stop();
    if (Link *link = m_link.release()) {
        link->end(cancelled().error());
        link->deleteLater(); // It may be in the middle of a read.
    }
    if (m_remote)
        m_remote->abandon();
}

void Connection::hangUp(const Error &why)
{
    m_attempt.request_stop();
    if (m_link)
        m_link->end(why);
}

bool Connection::isReachable() const
{
    return isOpen() && (!m_remote || m_remote->state().phase == HostState::Phase::Connected);
}

QCoro::Task<> Connection::unlessAbandoned() const
{
    if (m_abandoned)
        co_await std::suspend_always();
}

QCoro::Task<Result<bool>> Connection::greet(std::unique_ptr<QIODevice> device, QDeadlineTimer deadline)
{
    auto link = std::make_unique<Link>(device.release());
    const auto hello = link->open(u"hello"_s, {{u"protocol"_s, protocolVersion}, {u"workspace"_s, m_workspace}});
    const Waited waited = co_await hello->closed(deadline, m_attempt.get_token());
    if (waited == Waited::Stopped || m_abandoned)
        co_return cancelled();
    if (waited == Waited::TimedOut || (!hello->outcome() && hello->outcome().error().remedy.isEmpty()))
        co_return false;
    LINEUP_CO_TRY(hello->outcome());
    m_greeting = *hello->outcome();
    m_link = std::move(link);
    co_return true;
}

QCoro::Task<Result<>> Connection::reach()
{
    if (!m_remote)
        co_return co_await reachService({}, std::bind_front(&Connection::greet, this), m_attempt.get_token());
    auto device = co_await m_remote->open(m_attempt.get_token());
    LINEUP_CO_TRY(device);
    const Result<bool> answered = co_await greet(*std::move(device), patienceForHello);
    LINEUP_CO_TRY(answered);
    co_return *answered ? Result<>() : std::unexpected(m_remote->whyEnded());
}

QCoro::Task<Result<>> Connection::open(std::stop_token stop)
{
    const int failuresBefore = m_failures;
    const Gate::Pass turn = co_await m_opening.enter(stop);
    if (stop.stop_requested() || m_abandoned)
        co_return cancelled();
    if (isOpen())
        co_return {};
    // Calls that waited for one attempt share its failure, or each would ask for the password again.
    if (m_failures != failuresBefore)
        co_return std::unexpected(m_failure);
    m_attempt = {};
    const std::stop_callback onStop(stop, [this] { m_attempt.request_stop(); });
    const Result<> reached = co_await reach();
    if (!reached && !m_attempt.stop_requested()) {
        ++m_failures;
        m_failure = reached.error();
    }
    co_return reached;
}

QCoro::Task<Result<QJsonObject>> Connection::converse(QString op, QJsonObject arguments, Request request, Setup setup)
{
    LINEUP_CO_TRY(co_await open(request.stop));
    if (request.stop.stop_requested() || m_abandoned)
        co_return cancelled();
    const auto stream = m_link->open(op, arguments);
    if (setup && stream->isOpen())
        setup(stream);
    stream->onEvent = [onProgress = request.onProgress, other = stream->onEvent](const QJsonObject &event) {
        const auto progress = progressIn(event);
        if (progress && onProgress)
            onProgress(*progress);
        else if (!progress && other)
            other(event);
    };
    if (co_await stream->closed(QDeadlineTimer::Forever, request.stop) == Waited::Stopped) {
        stream->cancel();
        while (stream->isOpen() && isReachable())
            co_await stream->closed(100ms);
        if (stream->isOpen()) {
            disown(stream);
            co_return std::unexpected(Error{tr("Stopped here, while the link to the host is down."),
                                            tr("The host stops too when it hears of it, unless it has finished."),
                                            Error::Kind::Cancelled});
        }
    }
    if (const auto &outcome = stream->outcome(); !outcome && !isOpen() && outcome.error().remedy.isEmpty()) {
        if (m_remote)
            co_return std::unexpected(m_remote->whyEnded());
        co_return fail(tr("Lineup's service has ended, and its instances with it."),
                       tr("Try again: it starts by itself. Changes that were not saved in a workspace are gone."));
    }
    co_return stream->outcome();
}

QCoro::Task<Result<QJsonObject>> Connection::exchange(QString op, QJsonObject arguments, Request request, Setup setup)
{
    const auto self = shared_from_this();
    const auto outcome = co_await converse(op, arguments, request, setup);
    co_await unlessAbandoned();
    co_return outcome;
}

QCoro::Task<Result<QJsonObject>> Connection::greeting()
{
    const auto self = shared_from_this();
    const Result<> opened = co_await open({});
    co_await unlessAbandoned();
    co_return opened.transform([this] { return m_greeting; });
}

} // namespace lineup
