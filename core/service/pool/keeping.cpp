#include "core/service/pool/pool.h"

// The part of Pool that saves instances, brings them back, and tells what did not come back.
namespace lineup {
namespace {

// A kill or a busy host can fail a thaw, and a boot gives the memory up.
constexpr int thawAttempts = 2;

QString timeText(const QDateTime &time)
{
    return time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"_s);
}

void settleChanges(Instance &instance, const QString &loss = {})
{
    for (const auto &changes : std::exchange(instance.unkept, {})) {
        changes->loss = loss;
        changes->settled.request_stop();
    }
}

void forgetUnsaved(Instance &instance, const QString &loss = {})
{
    instance.unsaved = false;
    instance.commits = Commits::None;
    instance.unsavedWork.clear();
    instance.unsavedWrites = 0;
    settleChanges(instance, loss);
}

QString whatIsLost(const Instance &instance, const QString &system)
{
    if (instance.commits == Commits::OnDisk)
        return tr("%1 will recover from its disk.").arg(system);
    const bool saved = instance.workspace->shelf.savedTargets().contains(instance.target);
    QString text = (saved ? tr("%1 is back at its last saved state; later changes are gone.")
                          : tr("%1 is back at its snapshot; any changes are gone."))
                       .arg(system);
    if (instance.unsavedWork.isEmpty())
        return text;
    text += tr(" They are those of: %1").arg(instance.unsavedWork.join(u"; "));
    const qsizetype others = instance.unsavedWrites - instance.unsavedWork.size();
    return text + (others > 0 ? tr("; and %1 more.").arg(others) : u"."_s);
}

} // namespace

QCoro::Task<Result<std::shared_ptr<Guest>>> Pool::fromShelf(InstancePtr instance, Origin origin, Request request)
{
    LINEUP_CO_TRY(co_await findQemu());
    LINEUP_CO_TRY(co_await admit(instance, request));
    request.report(Step::Restore);
    origin.timed = !instance->measurement.expired();
    const bool followedDisk = origin.interrupted && !origin.withMemory;
    Result<std::shared_ptr<Guest>> guest;
    for (int attempt = 1;; ++attempt) {
        guest = co_await Guest::start(&m_platform, origin, request, instance->workspace->disksFolder());
        if (guest || !origin.withMemory || request.stop.stop_requested())
            break;
        origin.withMemory = attempt < thawAttempts;
    }
    LINEUP_CO_TRY(guest);

    const QString name = origin.snapshot->systemName;
    const QString time = timeText(origin.savedAt);
    if (origin.interrupted && !followedDisk) {
        instance->tell(tr("%1 keeps its data only in memory, so what forwarded connections changed after %2 is gone.")
                           .arg(name, time));
    }
    const bool booted = (*guest)->machine()->hasLostMemory();
    instance->unsaved = booted || origin.interrupted;
    if (!booted)
        co_return guest;

    const QString how = followedDisk ? tr("%1 had ended with forwarded connections, and has recovered from its disk.")
                                     : tr("%1 was booted from its saved disk, because its saved memory does not fit "
                                          "this QEMU and CPU, or cannot be read.");
    Result<bool> onDisk = co_await (*guest)->keepsDataOnDisk();
    QString lost = tr("Its committed data is there. Open transactions, session settings, and temporary, unlogged or "
                      "in-memory tables are gone.");
    if (onDisk && !*onDisk) { // The next save would overwrite the only copy.
        const QString checkpoint = u"memory-"_s + origin.savedAt.toLocalTime().toString(u"yyyyMMdd-HHmmss"_s);
        const Result<> aside = co_await instance->workspace->shelf.checkpointFromSaved(instance->target, checkpoint);
        onDisk = aside.transform([] { return false; });
        lost = tr("It keeps its changes only in memory, so it has just the dataset and its files: every table and "
                  "variable that was made or changed up to %1 is gone. The checkpoint %2 holds them for the QEMU "
                  "and CPU that saved them.")
                   .arg(time, checkpoint);
    }
    if (!onDisk) {
        retire(*guest);
        instance->unsaved = false;
        co_return std::unexpected(onDisk.error());
    }
    instance->tell(how.arg(name) + u' ' + lost);
    co_return guest;
}

QCoro::Task<Result<>> Pool::save(InstancePtr instance)
{
    LINEUP_CO_TRY(co_await instance->workspace->shelf.save(instance->target, instance->guest));
    forgetUnsaved(*instance);
    co_return {};
}

QCoro::Task<Result<>> Pool::keep(InstancePtr instance)
{
    const auto guest = instance->guest;
    if (!guest || !instance->unsaved)
        co_return {};
    Result<> kept;
    if (instance->connections == 0) {
        kept = co_await save(instance);
    } else if (instance->commits == Commits::OnDisk) {
        kept = co_await guest->flush();
        if (kept)
            settleChanges(*instance);
    } else {
        kept = std::unexpected(Error{tr("%1 keeps its data only in memory, which cannot be saved while forwarded "
                                        "connections are open.")
                                         .arg(guest->snapshot()->systemName),
                                     tr("The changes are made, and are saved when the connections have closed."),
                                     Error::Kind::Unsupported});
    }
    if (!guest->isAlive())
        co_await evict(instance);
    co_return kept;
}

QCoro::Task<Result<>> Pool::expectCommits(InstancePtr instance)
{
    if (!instance->workspace->lasts() || instance->commits != Commits::None)
        co_return {};
    const auto guest = instance->guest;
    Shelf &shelf = instance->workspace->shelf;
    const Result<bool> onDisk = co_await guest->keepsDataOnDisk();
    LINEUP_CO_TRY(onDisk);
    if (*onDisk) {
        LINEUP_CO_TRY(co_await guest->flush());
        LINEUP_CO_TRY(co_await shelf.follow(instance->target, guest));
    } else {
        if (instance->unsaved || !shelf.savedTargets().contains(instance->target))
            LINEUP_CO_TRY(co_await save(instance));
        LINEUP_CO_TRY(co_await shelf.markOpen(instance->target));
    }
    instance->commits = *onDisk ? Commits::OnDisk : Commits::InMemory;
    instance->noteChange();
    co_return co_await guest->run();
}

QCoro::Task<Result<>> Pool::evict(InstancePtr instance)
{
    const auto guest = instance->guest;
    if (!guest)
        co_return {};
    if (guest->isAlive() && instance->unsaved) {
        if (const Result<> savable = guest->machine()->checkSavable(); !savable) { // Trying again would not help.
            instance->notice = savable.error().cause + u' ' + drop(instance);
            co_return fail(instance->notice, savable.error().remedy);
        }
        if (const Result<> saved = co_await save(instance); !saved && guest->isAlive()) {
            co_await guest->rest();
            instance->sinceUse.start();
            co_return saved;
        }
    }
    const std::optional<Error> death = guest->machine()->whyEnded();
    const QString outcome = drop(instance);
    if (death)
        instance->tell(death->cause + u' ' + outcome);
    co_return {};
}

QString Pool::drop(const InstancePtr &instance)
{
    const auto guest = std::exchange(instance->guest, {});
    if (!guest)
        return {};
    const QString outcome = whatIsLost(*instance, guest->snapshot()->systemName);
    forgetUnsaved(*instance, (guest->machine()->whyEnded().value_or(Error()).cause + u' ' + outcome).trimmed());
    instance->lastLog = guest->machine()->log();
    retire(guest);
    return outcome;
}

void Pool::abandon(const InstancePtr &instance)
{
    settleChanges(*instance);
    drop(instance);
    instance->notice.clear();
}

} // namespace lineup
