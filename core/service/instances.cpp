#include "core/service/backend/usage.h"
#include "core/service/operations.h"

namespace lineup::service {
namespace {

QString stateOf(const Instance &instance)
{
    if (!instance.guest) {
        if (!instance.turn.isIdle())
            return u"starting"_s;
        return instance.workspace->shelf.savedTargets().contains(instance.target) ? u"saved"_s : u"stopped"_s;
    }
    if (!instance.guest->isAlive())
        return u"stopped"_s;
    if (instance.guest->machine()->isPaused())
        return u"paused"_s;
    return instance.isIdle() ? u"running"_s : u"busy"_s;
}

QJsonObject describe(const Instance &instance, const Call &call)
{
    QJsonObject json = instance.target.toJson();
    json[u"workspace"] = instance.workspace->name;
    json[u"own"] = instance.workspace == call.workspace;
    json[u"state"] = stateOf(instance);
    if (const auto &guest = instance.guest) {
        const qint64 pid = guest->machine()->pid();
        json[u"pid"] = pid;
        json[u"cpu_load"] = guest->watchdog().cpuLoad();
        json[u"cpu_seconds"] = usage::cpuSeconds(pid);
        json[u"memory_bytes"] = usage::privateBytes(pid);
        json[u"disk_bytes"] = guest->watchdog().diskBytes();
    }
    return json;
}

Result<> needNoConnections(const Instance &instance)
{
    if (instance.connections == 0)
        return {};
    return fail(tr("%1 has forwarded connections open, which cannot be saved.").arg(instance.target.system),
                tr("Close them first."));
}

QCoro::Task<Result<Gate::Pass>> turnOf(InstancePtr instance, std::stop_token stop)
{
    const Gate::Pass turn = co_await instance->turn.enter(stop);
    if (!turn)
        co_return cancelled();
    co_return turn;
}

// The rest of an operation that has the instance's turn and leaves it running.
Reply bringUp(Call call)
{
    const InstancePtr instance = call.instance();
    instance->wantsSpare = call.pool->platform().settings.warmSpares;
    LINEUP_CO_TRY(co_await call.pool->wake(instance, call.request));
    co_return QJsonObject{{u"version"_s, instance->guest->snapshot()->version}};
}

QCoro::Task<> discard(Call call)
{
    const InstancePtr instance = call.instance();
    call.pool->drop(instance);
    instance->notice.clear();
    co_await call.workspace->shelf.discard(call.target);
}

} // namespace

Reply prepare(Call call)
{
    if (call.arguments.value(u"offline").toBool()) {
        const auto system =
            Catalog::load().and_then([&](const Catalog &all) { return all.system(call.target.system); });
        LINEUP_CO_TRY(system);
        if (!images::find(*system))
            co_return fail(tr("There is no image of %1 %2.").arg(system->name, system->version),
                           tr("With a network, `lineup prepare %1` builds it.").arg(system->id));
    }
    const auto prepared = co_await call.pool->prepare(call.target, call.request, GuestSize::fromJson(call.arguments));
    LINEUP_CO_TRY(prepared);
    const Snapshot &snapshot = **prepared;
    co_return QJsonObject{{u"system"_s, snapshot.system},
                          {u"dataset"_s, snapshot.dataset},
                          {u"version"_s, snapshot.version},
                          {u"load_seconds"_s, snapshot.loadSeconds},
                          {u"data_bytes"_s, snapshot.dataBytes}};
}

Reply start(Call call)
{
    const auto turn = co_await turnOf(call.instance(), call.request.stop);
    LINEUP_CO_TRY(turn);
    co_return co_await bringUp(call);
}

Reply stop(Call call)
{
    const InstancePtr instance = call.instance();
    const auto turn = co_await turnOf(instance, call.request.stop);
    LINEUP_CO_TRY(turn);
    LINEUP_CO_TRY(needNoConnections(*instance));
    instance->wantsSpare = false;
    LINEUP_CO_TRY(co_await call.pool->evict(instance));
    co_return QJsonObject();
}

Reply reset(Call call)
{
    const auto turn = co_await turnOf(call.instance(), call.request.stop);
    LINEUP_CO_TRY(turn);
    co_await discard(call);
    co_return co_await bringUp(call);
}

Reply release(Call call)
{
    const InstancePtr instance = call.instance();
    auto turn = co_await turnOf(instance, call.request.stop);
    LINEUP_CO_TRY(turn);
    co_await discard(call);
    instance->wantsSpare = false;
    turn->reset();
    call.pool->remove(instance);
    co_return QJsonObject();
}

Reply status(Call call)
{
    for (const Target &target : call.workspace->shelf.savedTargets())
        call.pool->instance(call.workspace, target);
    QJsonArray instances;
    for (const InstancePtr &instance : call.pool->instances())
        instances << describe(*instance, call);
    const Settings &settings = call.pool->platform().settings;
    co_return QJsonObject{{u"instances"_s, instances},
                          {u"spares"_s, call.pool->spareCount()},
                          {u"memory_bytes"_s, call.pool->memoryBytes()},
                          {u"budget_bytes"_s, qint64(settings.poolMemoryMiB) << 20},
                          {u"guest_cpus"_s, settings.guestCpus},
                          {u"guest_memory_bytes"_s, qint64(settings.guestMemoryMiB) << 20},
                          {u"service_pid"_s, QCoreApplication::applicationPid()}};
}

Reply log(Call call)
{
    const InstancePtr instance = call.instance();
    co_return QJsonObject{{u"text"_s, instance->guest ? instance->guest->machine()->log() : instance->lastLog}};
}

Reply checkpoints(Call call)
{
    co_return QJsonObject{{u"checkpoints"_s, call.workspace->shelf.checkpoints(call.target)}};
}

Reply saveCheckpoint(Call call)
{
    LINEUP_CO_TRY(Shelf::checkName(call.text(u"name")));
    const InstancePtr instance = call.instance();
    const auto turn = co_await turnOf(instance, call.request.stop);
    LINEUP_CO_TRY(turn);
    LINEUP_CO_TRY(needNoConnections(*instance));
    if (instance->unsaved || !call.workspace->shelf.savedTargets().contains(call.target)) {
        const auto share = co_await call.pool->wake(instance, call.request);
        LINEUP_CO_TRY(share);
        if (!instance->notice.isEmpty()) // It is not in the state that the user means to keep.
            co_return fail(std::exchange(instance->notice, {}), tr("Save again to keep it as it is now."));
        LINEUP_CO_TRY(co_await call.pool->save(instance));
    }
    LINEUP_CO_TRY(co_await call.workspace->shelf.checkpointFromSaved(call.target, call.text(u"name")));
    co_return QJsonObject();
}

Reply loadCheckpoint(Call call)
{
    const InstancePtr instance = call.instance();
    const auto turn = co_await turnOf(instance, call.request.stop);
    LINEUP_CO_TRY(turn);
    LINEUP_CO_TRY(co_await call.workspace->shelf.savedFromCheckpoint(call.target, call.text(u"name")));
    call.pool->drop(instance);
    instance->notice.clear();
    co_return co_await bringUp(call);
}

Reply removeCheckpoint(Call call)
{
    LINEUP_CO_TRY(co_await call.workspace->shelf.removeCheckpoint(call.target, call.text(u"name")));
    co_return QJsonObject();
}

} // namespace lineup::service
