#include "core/base/tools.h"

#include "core/base/async.h"
#include "core/base/files.h"
#include "core/base/paths.h"

#include <QStandardPaths>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace lineup::tools {
namespace {

QCoro::Task<Waited> finished(QProcess *process, QDeadlineTimer deadline, std::stop_token stop = {})
{
    Wakeup changed;
    const QObject context;
    QObject::connect(process, &QProcess::stateChanged, &context, [&changed] { changed.notify(); });
    co_return co_await changed.until([process] { return process->state() == QProcess::NotRunning; }, deadline, stop);
}

bool succeeded(const QProcess &process)
{
    return process.error() == QProcess::UnknownError && process.state() == QProcess::NotRunning &&
           process.exitCode() == 0;
}

} // namespace

QString find(const QString &name)
{
    return QStandardPaths::findExecutable(name, environment().value(u"PATH"_s).split(u':', Qt::SkipEmptyParts));
}

QProcessEnvironment environment()
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert(u"PATH"_s, paths::tools() + u':' + variables.value(u"PATH"_s) + u":/usr/sbin:/sbin"_s);
    variables.insert(u"PYTHONPATH"_s, paths::shipped(u"vm-images"_s));
    variables.insert(u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s);
    variables.insert(u"PYTHONSAFEPATH"_s, u"1"_s);
    variables.insert(u"PYTHONUNBUFFERED"_s, u"1"_s);
    return variables;
}

QCoro::Task<Result<QString>> capture(QStringList command)
{
    const QString program = find(command.first());
    if (program.isEmpty())
        co_return fail(tr("%1 is not installed.").arg(command.first()), tr("Run ./run, which installs it."));
    QProcess process;
    process.setProcessEnvironment(environment());
    process.start(program, command.sliced(1), QIODevice::ReadOnly);
    co_await finished(&process, 60s);
    if (succeeded(process))
        co_return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    const QString message = QString::fromUtf8(process.readAllStandardError()).trimmed();
    co_return fail(message.isEmpty() ? tr("%1 failed.").arg(command.first()) : message);
}

QCoro::Task<Result<>> run(Job job)
{
    // The kernel signals only this shell when its parent dies, so it passes the signal on to its group.
    const QString supervisor = uR"(trap 'trap "" TERM; kill -TERM 0; wait; exit 143' TERM; "$@" & wait $!)"_s;
    QDir().mkpath(QFileInfo(job.log).path());
    QProcess process;
    process.setProcessEnvironment(environment());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(job.log);
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession |
                                     QProcess::UnixProcessFlag::ResetSignalHandlers);
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    process.start(u"/bin/sh"_s, QStringList{u"-c"_s, supervisor, u"lineup"_s} + job.command);
    const auto group = pid_t(process.processId());

    QString shown;
    for (Waited waited{}; (waited = co_await finished(&process, 250ms, job.stop)) != Waited::Done;) {
        if (waited == Waited::Stopped) {
            process.terminate();
            co_await finished(&process, 20s);
            if (group > 0)
                kill(-group, SIGKILL);
            co_await finished(&process, 5s);
            co_return cancelled();
        }
        if (const QString line = files::tail(job.log, 1).left(160); job.onLine && std::exchange(shown, line) != line)
            job.onLine(line);
    }
    if (succeeded(process))
        co_return {};

    const QJsonDocument refusal = QJsonDocument::fromJson(files::tail(job.log, 1).toUtf8());
    if (process.exitCode() == 2 && refusal[u"error"].isObject())
        co_return std::unexpected(Error::fromJson(refusal[u"error"].toObject()));
    Error error{.cause = tr("Cannot %1.").arg(job.title),
                .remedy = tr("The whole log is in %1. `lineup doctor` checks this machine.").arg(job.log),
                .detail = files::tail(job.log, 15)};
    // A failed command has cleaned up after itself, so the free space no longer shows the cause.
    if (error.detail.contains(u"No space left on device") || files::freeBytes(job.log) == 0) {
        error.cause = tr("Cannot %1: the disk is full.").arg(job.title);
        error.remedy = files::spaceRemedy();
    }
    co_return std::unexpected(error);
}

} // namespace lineup::tools
