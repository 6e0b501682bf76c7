#include "core/service/process/sandbox.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tools.h"
#include "core/service/backend/usage.h"

#include <csignal>

namespace lineup {
namespace {

const QString archive = u"/state.tar"_s;

} // namespace

QString Sandbox::scripts()
{
    return paths::shipped(u"sandbox"_s);
}

Result<MachinePtr> Sandbox::launch(const Snapshot &snapshot, const QString &saved, const QString &folder)
{
    if (snapshot.architecture != u"amd64") {
        return fail(tr("%1 is built for %2, which only a VM can run.").arg(snapshot.systemName, snapshot.architecture),
                    tr("Unset LINEUP_BACKEND."));
    }
    SocketPair agent;
    LINEUP_TRY(agent.check(snapshot.systemName));
    const std::shared_ptr<Sandbox> sandbox(new Sandbox(snapshot.systemName, folder, agent.takeOurs(), false));
    sandbox->spawn({scripts() + u"/run"_s, sandbox->place(), paths::cache() + u"/images/.unpacked"_s,
                    snapshot.baseDisk(), snapshot.layerDisk(), snapshot.datasetDisk(),
                    folder == snapshot.folder ? snapshot.codeDisk() : QString(),
                    saved.isEmpty() ? QString() : saved + archive, QString::number(agent.childs()),
                    QString::number(snapshot.cpus), QString::number(snapshot.memoryMiB)},
                   {agent.childs()});
    return sandbox;
}

// The child's own child is process 1 of the namespace. If that is killed first, the child outlasts all the others.
void Sandbox::kill()
{
    const QList<qint64> children = usage::childrenOf(pid());
    QFile status(u"/proc/%1/status"_s.arg(children.value(0)));
    if (status.open(QIODevice::ReadOnly) && status.readAll().contains("\t1\nNSpgid:"))
        ::kill(pid_t(children.first()), SIGKILL);
    else
        Machine::kill();
}

QString Sandbox::describeExit(const QProcess &process) const
{
    return tr("The process of %1 has ended with status %2.").arg(name(), QString::number(process.exitCode()));
}

QCoro::Task<Result<>> Sandbox::setRunning(bool /*running*/)
{
    co_return {};
}

qint64 Sandbox::diskBytes() const
{
    return files::sizeOf({place() + u"/state/upper"_s}).real;
}

QCoro::Task<Result<qint64>> Sandbox::diskReadBytes()
{
    co_return usage::storageReadBytes(pid());
}

QCoro::Task<Result<>> Sandbox::dropFromPageCache()
{
    co_return {}; // The agent has, since it shares the host's.
}

QCoro::Task<Result<Machine::Engine>> Sandbox::startEngine(Request request)
{
    auto engine = co_await Machine::startEngine(request);
    if (engine) {
        m_inMemory = engine->inMemory;
        engine->version += u" (no VM)"_s;
    }
    co_return engine;
}

QCoro::Task<Result<>> Sandbox::stopAndPack(QString target, std::stop_token stop)
{
    LINEUP_CO_TRY(co_await await(open(u"stop"_s), 30min, stop));
    const tools::Job job{.command = {scripts() + u"/pack"_s, place(), target + archive},
                         .title = tr("save the files of %1").arg(name()),
                         .log = paths::cache() + u"/logs/sandbox.log"_s,
                         .stop = stop};
    co_return co_await tools::run(job);
}

QCoro::Task<Result<>> Sandbox::freeze(std::stop_token stop)
{
    LINEUP_CO_TRY(co_await stopAndPack(folder(), stop));
    co_await gone();
    co_await files::removeInThread(place());
    co_return {};
}

Result<> Sandbox::checkSavable() const
{
    if (!m_inMemory)
        return {};
    return fail(tr("%1 keeps its data in memory, and the backend `process` can save only files.").arg(name()),
                tr("Unset LINEUP_BACKEND to run it in a VM."));
}

QCoro::Task<Result<>> Sandbox::saveChanges(QString folder)
{
    const Result<> packed = co_await stopAndPack(folder, {});
    LINEUP_CO_TRY(co_await await(open(u"start"_s), 30min));
    LINEUP_CO_TRY(packed);
    co_return co_await pause();
}

} // namespace lineup
