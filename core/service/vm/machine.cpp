#include "core/service/vm/machine.h"

#include "core/base/files.h"
#include "core/base/tools.h"
#include "core/service/vm/pages.h"

#include <QRandomGenerator>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <linux/securebits.h>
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

// Runs in the child, before QEMU does.
void prepareChild(int monitorSocket, int agentSocket)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (geteuid() == 0) // QEMU then starts with none of root's capabilities.
        prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED);
    fcntl(monitorSocket, F_SETFD, 0);
    fcntl(agentSocket, F_SETFD, 0);
}

} // namespace

Result<std::shared_ptr<Machine>> Machine::launch(const Qemu &qemu, VmSpec spec, const QString &name)
{
    const Result<QString> program = qemu.programFor(spec.architecture);
    LINEUP_TRY(program);
    // Sockets that have no name cannot be reached by anyone else.
    std::array<int, 2> monitor{-1, -1};
    std::array<int, 2> agent{-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, monitor.data()) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, agent.data()) != 0) {
        const QString reason = qt_error_string();
        std::ranges::for_each(monitor, close);
        return fail(tr("Cannot start %1: %2.").arg(name, reason), tr("Raise the limit on open files."));
    }
    spec.monitorSocket = monitor[1];
    spec.agentSocket = agent[1];
    const std::shared_ptr<Machine> machine(new Machine(spec, name, monitor[0], agent[0]));

    QStringList command = qemu.confinable ? confinementPrefix(spec.cpus, spec.memoryMiB) : QStringList();
    command << *program << qemuArguments(spec);
    QProcess &process = machine->m_process;
    process.setProcessEnvironment(tools::environment());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession | QProcess::UnixProcessFlag::UseVFork);
    process.setChildProcessModifier([=] { prepareChild(monitor[1], agent[1]); });
    process.start(command.first(), command.sliced(1));
    close(monitor[1]);
    close(agent[1]);
    return machine;
}

Machine::Machine(VmSpec spec, QString name, int monitorSocket, int agentSocket)
    : m_spec(std::move(spec)), m_name(std::move(name)), m_monitor(monitorSocket), m_agent(socketFor(agentSocket)),
      m_paused(m_spec.memory == VmSpec::Memory::Template)
{
    connect(&m_process, &QProcess::readyRead, this, [this] { record(m_process.readAll()); });
    connect(&m_process, &QProcess::finished, this, &Machine::noteExit);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            end({tr("Cannot start QEMU: %1.").arg(m_process.errorString()), tr("`lineup doctor` checks it.")});
    });
    connect(&m_agent, &Link::ended, this, [this](const QString &violation) {
        if (!violation.isEmpty())
            end({tr("The guest of %1 broke the protocol: it sent %2.").arg(m_name, violation)});
    });
    connect(&m_monitor, &Monitor::diskFailed, this,
            [this](const QString &reason) { end(files::cannotWrite(m_spec.state.file, reason)); });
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
    if (const auto space = files::needSpace(m_spec.state.file, 16 << 20); !space)
        end(space.error());
    const QString how = m_process.exitStatus() == QProcess::CrashExit
                            ? tr("QEMU was ended by signal %1").arg(m_process.exitCode())
                        : m_process.exitCode() != 0 ? tr("QEMU failed")
                                                    : tr("the guest shut down or crashed");
    end({.cause = tr("The VM of %1 has ended: %2.").arg(m_name, how),
         .remedy = tr("If it happens again, `lineup doctor` checks this machine."),
         .detail = log().trimmed().section(u'\n', -12).right(2000)});
    m_changed.notify();
}

void Machine::end(const Error &why)
{
    if (m_whyEnded)
        return;
    m_whyEnded = why;
    m_process.kill();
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

QCoro::Task<Result<>> Machine::pause()
{
    if (std::exchange(m_paused, true))
        co_return {};
    const auto stopped = co_await m_monitor.execute(u"stop"_s);
    co_return co_await explained(stopped.transform([](const auto &) {}));
}

QCoro::Task<Result<>> Machine::resume(std::stop_token stop)
{
    if (m_whyEnded)
        co_return std::unexpected(*m_whyEnded);
    if (!m_paused && m_seeded)
        co_return {};
    if (std::exchange(m_paused, false)) {
        const auto continued = co_await m_monitor.execute(u"cont"_s);
        LINEUP_CO_TRY(co_await explained(continued.transform([](const auto &) {})));
    }
    QJsonObject wake{{u"time"_s, double(QDateTime::currentMSecsSinceEpoch()) / 1000}};
    if (!std::exchange(m_seeded, true)) {
        std::array<quint32, 8> seed{};
        QRandomGenerator::system()->generate(seed.begin(), seed.end());
        wake[u"seed"] = QString::fromLatin1(QByteArray(reinterpret_cast<char *>(seed.data()), sizeof seed).toHex());
    }
    LINEUP_CO_TRY(co_await await(open(u"wake"_s, wake), 120s, stop));
    co_return {};
}

QCoro::Task<Result<>> Machine::saveTemplate(QString devicesFile)
{
    LINEUP_CO_TRY(co_await pause());
    co_return co_await explained(co_await m_monitor.migrate(u"migrate"_s, devicesFile));
}

QCoro::Task<Result<>> Machine::loadDevices(QString devicesFile)
{
    co_return co_await explained(co_await m_monitor.migrate(u"migrate-incoming"_s, devicesFile));
}

QCoro::Task<Result<>> Machine::saveChanges(QString devicesFile, QString pagesFile)
{
    // Despite its name, this needs no Xen. With `live` it would give up the disks.
    const QJsonObject arguments{{u"filename"_s, devicesFile}, {u"live"_s, false}};
    const auto saved = co_await m_monitor.execute(u"xen-save-devices-state"_s, arguments);
    LINEUP_CO_TRY(co_await explained(saved.transform([](const auto &) {})));
    const pages::Clone clone{pid(), qint64(m_spec.memoryMiB) << 20};
    co_return co_await files::inThread([&] { return pages::save(clone, pagesFile); });
}

QCoro::Task<Result<>> Machine::loadPages(QString pagesFile)
{
    const auto started = co_await m_monitor.execute(u"query-status"_s); // By its answer, the memory is mapped.
    LINEUP_CO_TRY(co_await explained(started.transform([](const auto &) {})));
    const pages::Clone clone{pid(), qint64(m_spec.memoryMiB) << 20};
    co_return co_await files::inThread([&] { return pages::load(clone, pagesFile); });
}

} // namespace lineup
