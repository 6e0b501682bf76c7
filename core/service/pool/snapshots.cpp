#include "core/service/pool/snapshots.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/model/catalog/versions.h"
#include "core/service/datasets/datasets.h"
#include "core/service/pool/bake.h"
#include "core/service/pool/cachelimit.h"
#include "core/service/pool/forecast.h"

#include <QScopeGuard>
#include <QThread>
#include <QUuid>

namespace lineup {
namespace {

// How many times the size of a dataset's disk a guest may touch in loading it.
constexpr qint64 growthInLoad = 32;

QString prefixFor(const QString &system, const QString &dataset)
{
    return Snapshots::folder() + u'/' + files::nameFor(system) + u'@' + files::nameFor(dataset) + u'@';
}

// What the folders of one system, dataset and guest share.
QString prefixOf(const QString &place)
{
    return place.left(place.lastIndexOf(u'@') + 1);
}

// Without this the engine would die of an illegal instruction. An emulated CPU has all that the shipped ones need.
Result<> checkCpu(const System &system, const Backend::Facts &host)
{
    QStringList missing = system.cpuFlags;
    missing.removeIf([&](const QString &flag) { return host.cpuFlags.contains(flag); });
    if (missing.isEmpty() || host.emulated || system.architecture != System().architecture)
        return {};
    return fail(tr("%1 needs a CPU with %2, which this one lacks.").arg(system.name, missing.join(u", ").toUpper()),
                tr("If this machine is a VM, give it the host's CPU. Otherwise use --host, or LINEUP_ACCEL=tcg."));
}

} // namespace

Snapshots::Snapshots(const Platform *platform)
    : m_platform(platform), m_ovens(std::max(1, QThread::idealThreadCount() / platform->settings.guestCpus)),
      m_largeLoads(std::max(1, platform->settings.poolMemoryMiB / platform->settings.guestMemoryMiB))
{
}

QString Snapshots::folder()
{
    return paths::cache() + u"/snapshots"_s;
}

GuestSize Snapshots::completed(GuestSize size) const
{
    size.cpus = size.cpus > 0 ? size.cpus : m_platform->settings.guestCpus;
    size.memoryMiB = size.memoryMiB > 0 ? size.memoryMiB : m_platform->settings.guestMemoryMiB;
    return size;
}

QString Snapshots::dataKey(const System &system, const images::Image &image, const Artifact &disk) const
{
    return files::digest(
        {m_platform->backend->fingerprint(system.architecture), image.base.id, image.layer.id, disk.id});
}

QString Snapshots::folderFor(const System &system, const QString &dataset, const images::Image &image,
                             const Artifact &disk, const GuestSize &size) const
{
    const QString guest =
        u"%1-%2x%3@"_s.arg(m_platform->backend->facts().accelerator).arg(size.cpus).arg(size.memoryMiB);
    const QString cached =
        prefixFor(system.id, dataset) + guest +
        files::digest({dataKey(system, image, disk), images::codeKey(system), QString::number(system.port)});
    const QStringList places = QStringList{cached} + paths::inBundles(u"snapshots/"_s + QFileInfo(cached).fileName());
    const auto whole =
        std::ranges::find_if(places, [](const QString &place) { return Artifact::at(place).has_value(); });
    return whole == places.end() ? cached : *whole;
}

std::optional<Artifact> Snapshots::find(const System &system, const QString &dataset, const GuestSize &size) const
{
    const auto image = images::find(system);
    const auto disk = datasets::find(dataset, LoadFacts::of(system).value_or(LoadFacts()).reads);
    return image && disk ? Artifact::at(folderFor(system, dataset, *image, *disk, completed(size))) : std::nullopt;
}

Result<Forecast> Snapshots::foresee(const System &system, const LoadFacts &facts, const QString &dataset,
                                    const GuestSize &size) const
{
    const auto disk = datasets::find(dataset, facts.reads);
    if (find(system, dataset, size))
        return Forecast();
    const Forecast forecast = Forecast::of({.facts = facts,
                                            .cells = datasets::cellsOf(dataset),
                                            .datasetBytes = disk ? files::sizeOf({disk->folder}).real : 0,
                                            .emulated = m_platform->backend->facts().emulated,
                                            .guestMemoryMiB = size.memoryMiB});
    // What is small is simply tried.
    if (m_platform->settings.refuseMisfits && !forecast.text().isEmpty())
        LINEUP_TRY(forecast.checkRoom(tr("%1 with %2").arg(system.name, dataset), files::freeBytes(folder())));
    return forecast;
}

QCoro::Task<Result<std::shared_ptr<const Snapshot>>> Snapshots::obtain(System system, QString dataset, GuestSize size,
                                                                       Request request)
{
    LINEUP_CO_TRY(checkCpu(system, m_platform->backend->facts()));
    size = completed(size);
    const Result<LoadFacts> facts = LoadFacts::of(system);
    LINEUP_CO_TRY(facts);
    const Result<Forecast> forecast = foresee(system, *facts, dataset, size);
    LINEUP_CO_TRY(forecast);
    const QString notice = system.notice.isEmpty() || images::find(system) ? QString() : system.notice + u' ';
    request.onProgress = [asked = request, text = (notice + forecast->text()).trimmed()](Progress progress) {
        progress.forecast = text;
        asked.report(progress);
    };
    m_obtaining << dataset;
    m_preparing << system.id;
    const auto done = qScopeGuard([&] {
        m_obtaining.removeOne(dataset);
        m_preparing.removeOne(system.id);
    });
    const auto disk = co_await datasets::obtain(&m_store, dataset, request, facts->reads);
    LINEUP_CO_TRY(disk);
    const auto image = co_await images::obtain(&m_store, system, request);
    LINEUP_CO_TRY(image);
    const auto located = [image = *image, disk = *disk, seconds = forecast->loadSeconds](Snapshot snapshot) {
        snapshot.expectedSeconds = seconds;
        snapshot.baseFolder = image.base.folder;
        snapshot.layerFolder = image.layer.folder;
        snapshot.datasetFolder = disk.folder;
        return snapshot;
    };

    const QString place = folderFor(system, dataset, *image, *disk, size);
    const auto make = [=, this](const QString &scratch, const Request &shared) {
        if (QFileInfo::exists(place))
            shared.report(Step::Boot, tr("The snapshot is damaged, so it is being made again."));
        return bakeInTurn(system,
                          located({.folder = scratch,
                                   .id = QUuid::createUuid().toString(QUuid::Id128),
                                   .backend = m_platform->backend->facts().name,
                                   .system = system.id,
                                   .systemName = system.name,
                                   .dataset = dataset,
                                   .fingerprint = m_platform->backend->fingerprint(system.architecture),
                                   .dataKey = dataKey(system, *image, *disk),
                                   .architecture = system.architecture,
                                   .port = system.port,
                                   .cpus = size.cpus,
                                   .memoryMiB = size.memoryMiB}),
                          place, shared);
    };
    m_grown = m_grown || !QFileInfo::exists(place);
    LINEUP_CO_TRY(co_await m_store.obtain(place, make, request));
    const auto described = Snapshot::read(place);
    LINEUP_CO_TRY(described);
    const auto snapshot = give(located(*described));
    co_await removeUnused(prefixOf(place)); // those that this one outdates
    // A snapshot is of no use without its images, so it counts as the older.
    cache::noteUse({place, snapshot->datasetFolder, snapshot->layerFolder, snapshot->baseFolder});
    if (m_obtaining.size() == 1 && std::exchange(m_grown, false))
        co_await cache::trim(qint64(m_platform->settings.cacheMiB) << 20, std::bind_front(&Snapshots::isNeeded, this));
    co_return snapshot;
}

bool Snapshots::isNeeded(const QString &folder) const
{
    // It is not known yet which folders another obtain() will take.
    return m_obtaining.size() > 1 || std::ranges::any_of(inUse(), [&](const auto &each) {
               return QStringList{each->folder, each->baseFolder, each->layerFolder, each->datasetFolder}.contains(
                   folder);
           });
}

std::shared_ptr<const Snapshot> Snapshots::give(Snapshot snapshot)
{
    const auto held = std::make_shared<const Snapshot>(std::move(snapshot));
    std::erase_if(m_given, [](const auto &given) { return given.expired(); });
    m_given.push_back(held);
    return held;
}

std::shared_ptr<const Snapshot> Snapshots::predecessorOf(const Snapshot &wanted, const QString &place)
{
    for (const QString &other : files::subfolders(folder())) {
        if (!other.startsWith(prefixOf(place)) || !Artifact::at(other))
            continue;
        if (auto found = Snapshot::read(other); found && found->dataKey == wanted.dataKey) {
            found->baseFolder = wanted.baseFolder;
            found->layerFolder = wanted.layerFolder;
            found->datasetFolder = wanted.datasetFolder;
            return give(*found);
        }
    }
    return nullptr;
}

QCoro::Task<Result<>> Snapshots::bakeInTurn(System system, Snapshot snapshot, QString place, Request request)
{
    Gate::Pass room;
    if (QFileInfo(snapshot.datasetDisk()).size() * growthInLoad > qint64(snapshot.memoryMiB) << 20) {
        auto waiting = m_largeLoads.enter(request.stop);
        if (!waiting.isReady())
            request.report(Step::Boot, tr("waiting for memory"));
        room = co_await waiting;
    }
    auto entering = m_ovens.enter(request.stop);
    if (!entering.isReady())
        request.report(Step::Boot, tr("waiting for a free core"));
    const Gate::Pass oven = co_await entering;
    if (!oven)
        co_return cancelled();
    LINEUP_CO_TRY(co_await bake(m_platform->backend.get(), system, snapshot, predecessorOf(snapshot, place), request));
    const Result<Snapshot> baked = Snapshot::read(snapshot.folder);
    LINEUP_CO_TRY(baked);
    co_return versions::checkReported(system, baked->version);
}

void Snapshots::distrust(const Snapshot &snapshot)
{
    if (const auto onDisk = Snapshot::read(snapshot.folder); onDisk && onDisk->id == snapshot.id)
        QFile::remove(snapshot.file(u"made.json"_s));
}

QList<std::shared_ptr<const Snapshot>> Snapshots::inUse() const
{
    QList<std::shared_ptr<const Snapshot>> held;
    for (const auto &given : m_given) {
        if (auto snapshot = given.lock())
            held << std::move(snapshot);
    }
    return held;
}

bool Snapshots::needs(const QString &dataset) const
{
    return m_obtaining.contains(dataset) || std::ranges::contains(inUse(), dataset, &Snapshot::dataset);
}

QCoro::Task<> Snapshots::forget(QString system, QString dataset)
{
    return removeUnused(prefixFor(system, dataset));
}

QCoro::Task<> Snapshots::removeUnused(QString prefix)
{
    for (const QString &place : files::subfolders(folder())) {
        if (place.startsWith(prefix) && !std::ranges::contains(inUse(), place, &Snapshot::folder))
            co_await files::removeInThread(place);
    }
}

} // namespace lineup
