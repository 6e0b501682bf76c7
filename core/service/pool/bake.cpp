#include "core/service/pool/bake.h"

#include "core/base/files.h"
#include "core/base/tools.h"
#include "core/protocol/target.h"
#include "core/service/pool/watchdog.h"

namespace lineup {
namespace {

constexpr qint64 stateDiskMiB = 256 << 10;

// The blank copy starts each clone's overlay, which saves running qemu-img at every restore.
QCoro::Task<Result<>> makeDisk(Snapshot snapshot, QString name, qint64 mebibytes)
{
    const QString blank = snapshot.file(u"blank-"_s + name);
    const QStringList command{u"qemu-img"_s, u"create"_s, u"-qf"_s, u"qcow2"_s, blank, u"%1M"_s.arg(mebibytes)};
    if (const auto made = co_await tools::capture(command); !made)
        co_return std::unexpected(made.error().remedy.isEmpty() ? files::cannotWrite(blank, made.error().cause)
                                                                : made.error());
    co_return files::copy(blank, snapshot.file(name));
}

QCoro::Task<Result<QJsonObject>> eachTable(std::shared_ptr<Machine> machine, QString op, QString verb, Request request)
{
    const auto stream = machine->open(op);
    stream->onEvent = [&](const QJsonObject &event) {
        request.report(Step::Load, verb.arg(event[u"table"].toString().left(100)));
    };
    co_return co_await machine->await(stream, QDeadlineTimer::Forever, request.stop);
}

QCoro::Task<Result<>> fill(std::shared_ptr<Machine> machine, Snapshot snapshot, Request request)
{
    const auto version = co_await startEngine(machine, request);
    LINEUP_CO_TRY(version);
    // Loading takes as long as it takes, but the guest must keep answering.
    Watchdog watchdog(machine.get(), {.silence = 600s});
    request.report(Step::Load);
    const auto loaded = co_await eachTable(machine, u"load"_s, tr("loading %1"), request);
    LINEUP_CO_TRY(loaded);
    LINEUP_CO_TRY(co_await eachTable(machine, u"verify"_s, tr("checking %1"), request));

    request.report(Step::Snapshot);
    co_await watchdog.quiet();
    LINEUP_CO_TRY(co_await machine->await(machine->open(u"sync"_s), 30min, request.stop));
    LINEUP_CO_TRY(co_await machine->saveTemplate(snapshot.file(u"devices"_s)));
    snapshot.version = *version;
    snapshot.loadSeconds = loaded->value(u"seconds").toDouble();
    snapshot.loadMemoryBytes = loaded->value(u"peak_memory_bytes").toInteger();
    snapshot.dataBytes = loaded->value(u"data_bytes").toInteger();
    co_return snapshot.describe();
}

} // namespace

QCoro::Task<Result<QString>> startEngine(std::shared_ptr<Machine> machine, Request request)
{
    request.report(Step::Boot, tr("booting"));
    const auto hello = co_await machine->await(machine->open(u"hello"_s), 15min, request.stop);
    LINEUP_CO_TRY(hello);
    if (hello->value(u"protocol") != protocolVersion)
        co_return fail(tr("The agent of %1 speaks another protocol.").arg(machine->name()), tr("Upgrade Lineup."));
    LINEUP_CO_TRY(co_await machine->resume(request.stop));
    request.report(Step::Boot, tr("starting %1").arg(machine->name()));
    const auto started = co_await machine->await(machine->open(u"start"_s), 30min, request.stop);
    co_return started.transform([](const QJsonObject &reply) { return reply[u"version"].toString().left(100); });
}

QCoro::Task<Result<>> bake(const Platform *platform, System system, Snapshot snapshot, Request request)
{
    LINEUP_CO_TRY(co_await images::buildCode(system, snapshot.file(u"code.sqfs"_s), request.stop));
    LINEUP_CO_TRY(co_await makeDisk(snapshot, u"state.qcow2"_s, stateDiskMiB));
    LINEUP_CO_TRY(co_await makeDisk(snapshot, u"swap.qcow2"_s, std::clamp(4 * snapshot.memoryMiB, 8 << 10, 256 << 10)));

    VmSpec spec = snapshot.spec(platform->hypervisor.choice.accelerator);
    spec.memory = VmSpec::Memory::Baking;
    spec.state.file = snapshot.file(u"state.qcow2"_s);
    spec.swap.file = snapshot.file(u"swap.qcow2"_s);
    const auto machine = Machine::launch(platform->qemu, spec, system.name);
    LINEUP_CO_TRY(machine);
    Result<> filled = co_await fill(*machine, snapshot, request);
    co_await (*machine)->gone();

    const QString log = Store::logFile(system.id + u"-guest"_s);
    if (QFile file(log); file.open(QIODevice::WriteOnly))
        file.write((*machine)->log().toUtf8());
    if (!filled && filled.error().kind != Error::Kind::Cancelled) {
        Error &error = filled.error();
        error.cause = tr("Cannot prepare %1 with %2. %3").arg(system.name, snapshot.dataset, error.cause);
        error.kind = Error::Kind::Failed;
        if (error.remedy.isEmpty())
            error.remedy = tr("The guest's log is in %1.").arg(log);
    }
    co_return filled;
}

} // namespace lineup
