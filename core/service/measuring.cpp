#include "core/base/files.h"
#include "core/service/backend/usage.h"
#include "core/service/datasets/datasets.h"
#include "core/service/machineturn.h"
#include "core/service/operations.h"

#include <QSysInfo>
#include <QThread>
#include <QUuid>

namespace lineup::service {
namespace {

constexpr auto patienceForOthers = 10s;
constexpr int maxClients = 256;

QCoro::Task<Result<Gate::Pass>> takeFloor(Call call)
{
    auto entering = call.pool->floor().enter(call.request.stop);
    if (!entering.isReady())
        call.request.report(Step::Restore, tr("waiting for a measurement"));
    const Gate::Pass pass = co_await entering;
    if (!pass)
        co_return cancelled();
    co_return pass;
}

// Hands the request's `keys` to the agent's operation `op`.
Reply relay(Call call, QString op, QStringList keys)
{
    LINEUP_CO_TRY(co_await makeWay(call));
    const InstancePtr instance = call.instance();
    const auto turn = co_await call.pool->use(instance, call.request);
    LINEUP_CO_TRY(turn);
    instance->unsaved = true;
    QJsonObject arguments;
    for (const QString &key : keys)
        arguments[key] = call.arguments.value(key);
    co_return co_await finish(call, instance->guest->machine()->open(op, arguments));
}

} // namespace

QCoro::Task<Result<>> makeWay(Call call)
{
    if (!*call.floor) {
        if (!call.pool->floor().isIdle())
            LINEUP_CO_TRY(co_await takeFloor(call));
        co_return {};
    }
    const InstancePtr own = call.instance();
    const auto all = call.pool->instances();
    for (const InstancePtr &each : all) {
        const auto guest = each->guest;
        if (each == own || !guest || !guest->isAlive() || !each->isIdle() || guest->machine()->isPaused())
            continue;
        const Gate::Pass turn = co_await each->turn.enter();
        co_await guest->rest();
    }
    co_return {};
}

Reply serviceId(Call /*call*/)
{
    static const QString id = QUuid::createUuid().toString(QUuid::Id128);
    co_return QJsonObject{{u"id"_s, id}, {u"machine"_s, QString::fromLatin1(QSysInfo::bootUniqueId())}};
}

Reply takeTurn(Call call)
{
    static QString ticket;
    static std::weak_ptr<void> turn;
    if (!turn.expired() && call.text(u"ticket") == ticket) {
        *call.floor = turn.lock();
        co_return QJsonObject{{u"ticket"_s, ticket}};
    }
    Result<Gate::Pass> machineTurn;
    if (call.arguments.value(u"machine").toBool())
        machineTurn = co_await takeMachineTurn(call.request);
    LINEUP_CO_TRY(machineTurn);
    const auto floor = co_await takeFloor(call);
    LINEUP_CO_TRY(floor);
    // Work that is under way may be endless. If it goes on, the measurement warns of a busy host.
    for (const QDeadlineTimer deadline(patienceForOthers);
         !deadline.hasExpired() && std::ranges::any_of(call.pool->instances(), &Instance::working);) {
        const bool waited = co_await delay(50ms, call.request.stop);
        if (!waited)
            co_return cancelled();
    }
    *call.floor = std::make_shared<std::pair<Gate::Pass, Gate::Pass>>(*machineTurn, *floor);
    turn = *call.floor;
    ticket = QUuid::createUuid().toString(QUuid::Id128);
    co_return QJsonObject{{u"ticket"_s, ticket}};
}

Reply endTurn(Call call)
{
    if (!std::exchange(*call.floor, {})) {
        co_return fail(tr("The connection to Lineup's service broke during a measurement."),
                       tr("Start it again. A benchmark carries on where it stopped."));
    }
    co_return QJsonObject();
}

Reply machine(Call call)
{
    LINEUP_CO_TRY(co_await call.pool->findQemu());
    const Platform &platform = call.pool->platform();
    const Backend::Facts facts = platform.backend->facts();
    co_return QJsonObject{{u"name"_s, QSysInfo::machineHostName()},
                          {u"cpu"_s, facts.cpuModel},
                          {u"cores"_s, QThread::idealThreadCount()},
                          {u"memory_bytes"_s, usage::hostMemoryBytes()},
                          {u"kernel"_s, QSysInfo::kernelVersion()},
                          {u"qemu"_s, facts.qemuVersion},
                          {u"accelerator"_s, facts.accelerator},
                          {u"guest_cpus"_s, platform.settings.guestCpus},
                          {u"guest_memory_mib"_s, platform.settings.guestMemoryMiB},
                          {u"lineup"_s, QCoreApplication::applicationVersion()}};
}

Reply findDataset(Call call)
{
    const QString name = call.target.dataset;
    if (!name.startsWith(u"hits:"))
        LINEUP_CO_TRY(co_await datasets::obtain(nullptr, name, {})); // The user's own are never made on demand.
    co_return QJsonObject{{u"name"_s, name}};
}

Reply stage(Call call)
{
    const InstancePtr instance = call.instance();
    if (call.arguments.value(u"fresh").toBool()) {
        const Gate::Pass turn = co_await instance->turn.enter();
        call.pool->drop(instance);
        instance->notice.clear();
        instance->size = GuestSize::fromJson(call.arguments);
        co_await call.workspace->shelf.discard(call.target);
    }
    const auto turn = co_await call.pool->use(instance, call.request);
    LINEUP_CO_TRY(turn);
    const Snapshot &snapshot = *instance->guest->snapshot();
    co_return QJsonObject{{u"version"_s, snapshot.version},
                          {u"cpus"_s, snapshot.cpus},
                          {u"memory_mib"_s, snapshot.memoryMiB},
                          {u"load_seconds"_s, snapshot.loadSeconds},
                          {u"load_memory_bytes"_s, snapshot.loadMemoryBytes},
                          {u"data_bytes"_s, snapshot.dataBytes}};
}

Reply meter(Call call)
{
    const auto guest = call.instance()->guest;
    if (!guest)
        co_return fail(tr("%1 is not in memory.").arg(call.target.system), tr("Start it first."));
    const auto diskBytes = co_await guest->machine()->diskReadBytes();
    LINEUP_CO_TRY(diskBytes);
    const qint64 pid = guest->machine()->pid();
    co_return QJsonObject{{u"cpu_seconds"_s, usage::cpuSeconds(pid)},
                          {u"starved_seconds"_s, usage::starvedSeconds(pid)},
                          {u"disk_read_bytes"_s, *diskBytes},
                          {u"host_read_bytes"_s, usage::storageReadBytes(pid)}};
}

Reply cool(Call call)
{
    const auto cooled = co_await relay(call, u"cool"_s, {});
    LINEUP_CO_TRY(cooled);
    if (const auto guest = call.instance()->guest)
        LINEUP_CO_TRY(co_await guest->machine()->dropFromPageCache());
    co_return cooled;
}

Reply plan(Call call)
{
    return relay(std::move(call), u"plan"_s, {u"text"_s});
}

Reply memory(Call call)
{
    return relay(std::move(call), u"memory"_s, {u"watch"_s});
}

Reply crowd(Call call)
{
    if (const int clients = call.arguments.value(u"clients").toInt(); clients < 1 || clients > maxClients)
        co_return fail(tr("There cannot be %1 clients.").arg(clients), tr("Give from 1 to %1.").arg(maxClients));
    const QStringList keys{u"text"_s, u"max_rows"_s, u"clients"_s, u"rounds"_s};
    co_return co_await relay(call, u"crowd"_s, keys);
}

} // namespace lineup::service
