#include "core/service/pool/guest.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/service/pool/bake.h"

namespace lineup {
namespace {

const QStringList diskNames{u"state.qcow2"_s, u"swap.qcow2"_s};
constexpr qsizetype maxRefusalsShown = 5;

Result<> copyDisks(const QString &fromPrefix, const QString &folder)
{
    for (const QString &name : diskNames)
        LINEUP_TRY(files::copy(fromPrefix + name, folder + u'/' + name));
    return {};
}

} // namespace

QString Guest::runFolder()
{
    return paths::cache() + u"/run"_s;
}

QCoro::Task<Result<std::shared_ptr<Guest>>> Guest::start(const Platform *platform, Origin origin, Request request)
{
    const auto guest = std::make_shared<Guest>();
    const Result<> launched = co_await guest->launch(platform, origin, request);
    if (!launched)
        co_await guest->retire();
    co_return launched.transform([&] { return guest; });
}

QCoro::Task<Result<>> Guest::launch(const Platform *platform, Origin origin, Request request)
{
    m_snapshot = origin.snapshot;
    const auto folder = files::makeScratch(runFolder());
    LINEUP_CO_TRY(folder);
    m_folder = *folder;
    const bool changed = !origin.changes.isEmpty();
    const QString source = changed ? origin.changes + u'/' : m_snapshot->file(u"blank-"_s);
    LINEUP_CO_TRY(co_await files::inThread([&] { return copyDisks(source, m_folder); }));

    const bool thaw = origin.withMemory && m_snapshot->fingerprint == platform->fingerprint(m_snapshot->architecture);
    VmSpec spec = m_snapshot->spec(platform->hypervisor.choice.accelerator);
    spec.memory = thaw ? VmSpec::Memory::Template : VmSpec::Memory::Anonymous;
    spec.state = {m_folder + u'/' + diskNames[0], m_snapshot->file(diskNames[0])};
    spec.swap = {m_folder + u'/' + diskNames[1], m_snapshot->file(diskNames[1])};
    const auto machine = Machine::launch(platform->qemu, spec, m_snapshot->systemName);
    LINEUP_CO_TRY(machine);
    m_machine = *machine;

    if (!thaw) {
        LINEUP_CO_TRY(co_await startEngine(m_machine, request));
    } else if (changed) {
        LINEUP_CO_TRY(co_await m_machine->loadPages(source + u"pages"_s));
        LINEUP_CO_TRY(co_await m_machine->loadDevices(source + u"devices"_s));
    } else {
        LINEUP_CO_TRY(co_await m_machine->loadDevices(m_snapshot->file(u"devices"_s)));
    }

    const Settings &settings = platform->settings;
    m_watchdog.emplace(m_machine.get(),
                       Watchdog::Limits{std::chrono::seconds(settings.hogSeconds), qint64(settings.diskMiB) << 20,
                                        std::chrono::seconds(settings.silenceSeconds)});
    const auto onRefusal = [machine = m_machine.get(), refusals = m_refusals](const QString &why) {
        const QString line = tr("The proxy refused a connection. %1").arg(why);
        machine->note(line);
        qInfo().noquote() << machine->name() << line;
        if (refusals->size() < maxRefusalsShown && !refusals->contains(line))
            *refusals << line;
    };
    m_gateway =
        std::make_shared<proxy::Gateway>(m_machine->agent(), settings.network.value(m_snapshot->system), onRefusal);
    co_return co_await run(request.stop);
}

QCoro::Task<Result<>> Guest::run(std::stop_token stop)
{
    LINEUP_CO_TRY(co_await m_machine->resume(stop));
    m_watchdog->rearm();
    co_return co_await m_gateway->open();
}

QCoro::Task<Result<>> Guest::rest()
{
    co_await m_watchdog->quiet();
    co_return co_await m_machine->pause();
}

QCoro::Task<Result<>> Guest::saveChanges(QString folder)
{
    LINEUP_CO_TRY(co_await m_machine->resume());
    co_await m_gateway->close();
    co_await m_watchdog->quiet();
    LINEUP_CO_TRY(co_await m_machine->await(m_machine->open(u"sync"_s), 10min)); // so that a plain boot finds it all
    LINEUP_CO_TRY(co_await m_machine->pause());
    if (isClone())
        LINEUP_CO_TRY(co_await m_machine->saveChanges(folder + u"/devices"_s, folder + u"/pages"_s));
    co_return co_await files::inThread([&] { return copyDisks(m_folder + u'/', folder); });
}

QCoro::Task<> Guest::retire()
{
    if (m_machine)
        co_await m_machine->gone();
    co_await files::removeInThread(m_folder);
}

} // namespace lineup
