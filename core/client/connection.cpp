#include "core/client/connection.h"

#include "core/base/paths.h"
#include "core/host/files.h"
#include "core/link/protocol.h"

#include <QLocalSocket>

#include <csignal>

namespace lineup {
namespace {

constexpr auto patienceForService = 120s; // One that is ending saves its workspaces first.
constexpr int maxStarts = 3;

qint64 startService()
{
    QProcess service;
    service.setProgram(QCoreApplication::applicationDirPath() + u"/lineup"_s);
    service.setArguments({u"serve"_s});
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    if (const QString home = variables.value(u"LINEUP_HOME"_s); !home.isEmpty())
        variables.insert(u"LINEUP_HOME"_s, QDir(home).absolutePath());
    service.setProcessEnvironment(variables);
    service.setWorkingDirectory(u"/"_s);
    service.setStandardInputFile(QProcess::nullDevice());
    service.setStandardOutputFile(QProcess::nullDevice());
    service.setStandardErrorFile(Rendezvous::logPath());
    service.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors);
    qint64 pid = 0;
    service.startDetached(&pid);
    return pid;
}

// A process whose parent has not yet collected it has no program.
bool isRunning(qint64 pid)
{
    return !QFile::symLinkTarget(u"/proc/%1/exe"_s.arg(pid)).isEmpty();
}

Error notStarted()
{
    if (const auto space = files::needSpace(paths::cache(), 1 << 20); !space)
        return space.error();
    return {.cause = tr("Lineup's service did not start."),
            .remedy = tr("Run `lineup serve --stay` to see why."),
            .detail = files::tail(Rendezvous::logPath(), 10)};
}

std::optional<Progress> progressIn(const QJsonObject &event)
{
    for (const Step step : {Step::Dataset, Step::Image, Step::Boot, Step::Load, Step::Snapshot, Step::Restore}) {
        if (event[u"step"] == stepName(step))
            return Progress{step, event[u"detail"].toString()};
    }
    return std::nullopt;
}

} // namespace

Connection::Connection(QString workspace) : m_workspace(std::move(workspace)) {}

void Connection::abandon()
{
    m_abandoned = true;
    if (Link *link = m_link.release()) {
        link->end(cancelled().error());
        link->deleteLater(); // It may be in the middle of a read.
    }
}

QCoro::Task<> Connection::unlessAbandoned() const
{
    if (m_abandoned)
        co_await std::suspend_always();
}

QCoro::Task<Result<>> Connection::open(std::stop_token stop)
{
    const Gate::Pass turn = co_await m_opening.enter(stop);
    if (!turn)
        co_return cancelled();
    if (isOpen())
        co_return {};
    const auto rendezvous = Rendezvous::open();
    LINEUP_CO_TRY(rendezvous);

    qint64 started = 0;
    int starts = 0;
    for (const QDeadlineTimer deadline(patienceForService); !deadline.hasExpired() && !m_abandoned;) {
        auto socket = std::make_unique<QLocalSocket>();
        socket->connectToServer((*rendezvous)->socketPath());
        if (socket->state() == QLocalSocket::ConnectedState) {
            auto link = std::make_unique<Link>(socket.release());
            const auto hello =
                link->open(u"hello"_s, {{u"protocol"_s, protocolVersion}, {u"workspace"_s, m_workspace}});
            const Waited waited = co_await hello->closed(deadline, stop);
            if (waited == Waited::Stopped || m_abandoned)
                co_return cancelled();
            // A service that was just ending closes the link without a reply.
            if (waited == Waited::Done && (hello->outcome() || !hello->outcome().error().remedy.isEmpty())) {
                LINEUP_CO_TRY(hello->outcome());
                m_greeting = *hello->outcome();
                m_link = std::move(link);
                co_return {};
            }
        } else if (!isRunning(started)) {
            if (++starts > maxStarts)
                break;
            started = startService();
        }
        if (!co_await delay(5ms, stop))
            co_return cancelled();
    }
    co_return std::unexpected(notStarted());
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
        co_await stream->closed();
    }
    if (const auto &outcome = stream->outcome(); !outcome && !isOpen() && outcome.error().remedy.isEmpty()) {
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
