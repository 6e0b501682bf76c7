#include "core/client/local.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/protocol/rendezvous.h"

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

} // namespace

QCoro::Task<Result<>> reachService(QString socketSuffix, Greeter greet, std::stop_token stop)
{
    const auto rendezvous = Rendezvous::open();
    LINEUP_CO_TRY(rendezvous);
    qint64 started = 0;
    int starts = 0;
    for (const QDeadlineTimer deadline(patienceForService); !deadline.hasExpired();) {
        auto socket = std::make_unique<QLocalSocket>();
        socket->connectToServer((*rendezvous)->socketPath() + socketSuffix);
        if (socket->state() == QLocalSocket::ConnectedState) {
            const Result<bool> answered = co_await greet(std::move(socket), deadline);
            LINEUP_CO_TRY(answered);
            if (*answered)
                co_return {};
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

} // namespace lineup
