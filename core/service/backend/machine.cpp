#include "core/service/backend/machine.h"

#include "core/base/files.h"
#include "core/base/tools.h"
#include "core/protocol/target.h"

#include <QLocalSocket>
#include <QRandomGenerator>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace lineup {
namespace {

constexpr qsizetype maxLogBytes = 64 << 10;

QLocalSocket *socketFor(int descriptor)
{
    auto *socket = new QLocalSocket;
    socket->setReadBufferSize(2 * windowBytes);
    socket->setSocketDescriptor(descriptor);
    return socket;
}

} // namespace

SocketPair::SocketPair()
{
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, m_ends.data()) != 0)
        m_failure = qt_error_string();
}

SocketPair::~SocketPair()
{
    for (const int end : m_ends) {
        if (end >= 0)
            close(end);
    }
}

Result<> SocketPair::check(const QString &guestName) const
{
    if (m_failure.isEmpty())
        return {};
    return fail(tr("Cannot start %1: %2.").arg(guestName, m_failure), tr("Raise the limit on open files."));
}

Machine::Machine(QString name, QString folder, int agentSocket, bool paused)
    : m_name(std::move(name)), m_folder(std::move(folder)), m_agent(socketFor(agentSocket)), m_paused(paused)
{
    connect(&m_process, &QProcess::readyRead, this, [this] { record(m_process.readAll()); });
    connect(&m_process, &QProcess::finished, this, &Machine::noteExit);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            end({tr("Cannot start %1: %2.").arg(m_process.program(), m_process.errorString()),
                 tr("`lineup doctor` checks it.")});
    });
    connect(&m_agent, &Link::ended, this, [this](const QString &violation) {
        if (!violation.isEmpty())
            end({tr("The guest of %1 broke the protocol: it sent %2.").arg(m_name, violation)});
    });
}

void Machine::spawn(const QStringList &command, const QList<int> &inherited, void (*prepare)())
{
    m_process.setProcessEnvironment(tools::environment());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession |
                                       QProcess::UnixProcessFlag::UseVFork);
    m_process.setChildProcessModifier([inherited, prepare] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (const int descriptor : inherited)
            fcntl(descriptor, F_SETFD, 0);
        if (prepare)
            prepare();
    });
    m_process.start(command.first(), command.sliced(1));
}

Machine::~Machine()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

QString Machine::log() const
{
    return QString::fromUtf8(m_log).remove(u'\r');
}

void Machine::note(const QString &line)
{
    record("lineup: " + line.toUtf8() + '\n');
}

void Machine::record(const QByteArray &output)
{
    m_log += output;
    m_log.remove(0, std::max<qsizetype>(0, m_log.size() - maxLogBytes));
}

void Machine::noteExit()
{
    // A baking guest whose memory file cannot grow dies of SIGBUS.
    if (const auto space = files::needSpace(m_folder, 16 << 20); !space)
        end(space.error());
    end({.cause = describeExit(m_process),
         .remedy = tr("If it happens again, `lineup doctor` checks this machine."),
         .detail = log().trimmed().section(u'\n', -12).right(2000)});
    m_changed.notify();
}

void Machine::end(const Error &why)
{
    if (m_whyEnded)
        return;
    m_whyEnded = why;
    kill();
    m_agent.end(why);
    m_changed.notify();
    Q_EMIT ended();
}

QCoro::Task<> Machine::gone()
{
    end(cancelled().error());
    co_await m_changed.until([this] { return m_process.state() == QProcess::NotRunning; }, 60s);
}

// A socket closes a moment before the process is known to have ended, and only that tells the cause.
QCoro::Task<Result<>> Machine::explained(Result<> result)
{
    if (result)
        co_return result;
    co_await m_changed.until([this] { return m_whyEnded || m_agent.isOpen(); }, 10s);
    if (!m_agent.isOpen())
        end(result.error());
    co_return std::unexpected(m_whyEnded.value_or(result.error()));
}

std::shared_ptr<Stream> Machine::open(const QString &op, const QJsonObject &arguments)
{
    return m_agent.open(op, arguments);
}

QCoro::Task<Result<QJsonObject>> Machine::outcomeOf(std::shared_ptr<Stream> stream)
{
    co_await stream->closed();
    if (stream->outcome())
        co_return stream->outcome();
    const Result<> failure = std::unexpected(stream->outcome().error());
    co_return std::unexpected((co_await explained(failure)).error());
}

QCoro::Task<Result<QJsonObject>> Machine::await(std::shared_ptr<Stream> stream, QDeadlineTimer deadline,
                                                std::stop_token stop)
{
    const Waited waited = co_await stream->closed(deadline, stop);
    if (waited == Waited::Stopped)
        end(cancelled().error());
    if (waited == Waited::TimedOut) {
        end({.cause = tr("The guest of %1 has stopped answering.").arg(m_name),
             .remedy = tr("Try again when the host is less busy."),
             .detail = log().trimmed().section(u'\n', -12).right(2000)});
    }
    co_return co_await outcomeOf(stream);
}

QCoro::Task<Result<Machine::Engine>> Machine::startEngine(Request request)
{
    request.report(Step::Boot, tr("booting"));
    const auto hello = co_await await(open(u"hello"_s), 15min, request.stop);
    LINEUP_CO_TRY(hello);
    if (hello->value(u"protocol") != protocolVersion)
        co_return fail(tr("The agent of %1 speaks another protocol.").arg(m_name), tr("Upgrade Lineup."));
    LINEUP_CO_TRY(co_await resume(request.stop));
    request.report(Step::Boot, tr("starting %1").arg(m_name));
    const auto started = co_await await(open(u"start"_s), 30min, request.stop);
    LINEUP_CO_TRY(started);
    co_return Engine{started->value(u"version").toString().left(100), started->value(u"in_memory").toBool()};
}

QCoro::Task<Result<>> Machine::pause()
{
    if (std::exchange(m_paused, true))
        co_return {};
    co_return co_await setRunning(false);
}

QCoro::Task<Result<>> Machine::resume(std::stop_token stop)
{
    if (m_whyEnded)
        co_return std::unexpected(*m_whyEnded);
    if (!m_paused && m_seeded)
        co_return {};
    if (std::exchange(m_paused, false))
        LINEUP_CO_TRY(co_await setRunning(true));
    QJsonObject wake{{u"time"_s, double(QDateTime::currentMSecsSinceEpoch()) / 1000}};
    if (!std::exchange(m_seeded, true)) {
        std::array<quint32, 8> seed{};
        QRandomGenerator::system()->generate(seed.begin(), seed.end());
        wake[u"seed"] = QString::fromLatin1(QByteArray(reinterpret_cast<char *>(seed.data()), sizeof seed).toHex());
    }
    LINEUP_CO_TRY(co_await await(open(u"wake"_s, wake), 120s, stop));
    co_return {};
}

} // namespace lineup
