#include "core/protocol/storage.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/model/catalog/builtins.h"
#include "core/model/catalog/loadfacts.h"
#include "core/protocol/fit.h"
#include "core/service/datasets/datasets.h"
#include "core/service/images/releases.h"
#include "core/service/operations.h"
#include "core/service/pool/bake.h"
#include "core/service/restoring.h"

namespace lineup::service {
namespace {

DiskItem sized(const QString &kind, const QString &name, const QStringList &paths)
{
    const files::Size size = files::sizeOf(paths);
    return {kind, name, size.real, size.apparent};
}

QCoro::Task<Result<>> needUnused(Call call, QString dataset)
{
    co_await call.pool->settle(); // An instance that was just released may still be ending.
    if (call.pool->snapshots().needs(dataset))
        co_return fail(tr("The dataset \"%1\" is in use.").arg(dataset),
                       tr("Close the panes and commands that use it."));
    co_return {};
}

// The cached folders that today's recipes, adapters, datasets and settings lead to.
QStringList currentFolders(Snapshots &snapshots, const Catalog &catalog)
{
    QStringList current;
    const auto add = [&](const std::optional<Artifact> &artifact) { current << artifact.value_or(Artifact()).folder; };
    const QList<System> systems = releases::withBuiltVersions(catalog);
    for (const System &system : systems) {
        add(images::findBase(system.architecture));
        add(images::find(system).value_or(images::Image()).layer);
    }
    QStringList names{builtins::noData};
    for (const DatasetInfo &dataset : datasets::list())
        names << dataset.name;
    for (const QString &name : std::as_const(names)) {
        for (const QString &form : LoadFacts::forms())
            add(datasets::find(name, form));
        for (const System &system : systems)
            add(snapshots.find(system, name));
    }
    return current;
}

ReplyTo<op::Systems> systems(Call call, op::Systems request)
{
    const Result<QString> dataset = call.resolvedDataset(request.dataset);
    LINEUP_CO_TRY(dataset);
    const auto catalog = Catalog::load();
    LINEUP_CO_TRY(catalog);
    co_await call.pool->findQemu(); // Without it, nothing counts as prepared.
    SystemStates states;
    for (const System &listed : catalog->systems()) {
        const System system = images::asBundled(listed);
        const auto image = images::find(system);
        const auto snapshot = call.pool->snapshots().find(system, *dataset);
        const QString layer = image ? image->layer.folder : QString();
        const qint64 imageBytes = image ? files::sizeOf({layer}).real : 0;
        states.systems << SystemState{.id = system.id,
                                      .readiness = snapshot ? Readiness::Prepared
                                                   : image  ? Readiness::ImageBuilt
                                                            : Readiness::NotBuilt,
                                      .diskBytes =
                                          snapshot ? files::sizeOf({layer, snapshot->folder}).real : imageBytes,
                                      .imageBytes = imageBytes};
    }
    co_return states;
}

ReplyTo<op::ListDatasets> listDatasets(Call /*call*/, op::ListDatasets /*request*/)
{
    co_return DatasetList{datasets::list()};
}

ReplyTo<op::FindDataset> findDataset(Call call, op::FindDataset request)
{
    const Result<QString> name = call.resolvedDataset(request.dataset);
    LINEUP_CO_TRY(name);
    if (!builtins::contains(*name))
        LINEUP_CO_TRY(co_await datasets::obtain(nullptr, *name, {})); // The user's own are never made on demand.
    FoundDataset found{*name};
    const QList<DatasetInfo> all = datasets::list();
    if (const auto info = std::ranges::find(all, *name, &DatasetInfo::name); info != all.end())
        std::ranges::transform(info->tables, std::back_inserter(found.tables), &DatasetTable::name);
    co_return found;
}

ReplyTo<op::DatasetFit> datasetFit(Call call, op::DatasetFit /*request*/)
{
    const auto snapshot = co_await call.pool->prepare(call.target, call.request);
    LINEUP_CO_TRY(snapshot);
    Fit fit = fitOf(**snapshot);
    fit.notes = datasets::entry(call.target.dataset).notes;
    co_return fit;
}

ReplyTo<op::AddDataset> addDataset(Call call, op::AddDataset import)
{
    if (import.replace)
        LINEUP_CO_TRY(co_await needUnused(call, import.name));
    const datasets::Restore restore = [&](const QString &folder) {
        return restoreDump(call.pool, folder, import.options.value(u"from").toString(), call.request);
    };
    co_return co_await datasets::add(import, restore, call.request);
}

ReplyTo<op::RemoveDataset> removeDataset(Call call, op::RemoveDataset request)
{
    const Result<QString> name = call.resolvedDataset(request.dataset);
    LINEUP_CO_TRY(name);
    LINEUP_CO_TRY(co_await needUnused(call, *name));
    LINEUP_CO_TRY(datasets::remove(*name));
    // Those of other versions too, and of systems that are gone.
    const QStringList places = files::subfolders(Snapshots::folder());
    for (const QString &place : places)
        co_await call.pool->snapshots().forget(files::textOf(QFileInfo(place).fileName().section(u'@', 0, 0)), *name);
    co_return Done();
}

ReplyTo<op::Disk> disk(Call /*call*/, op::Disk /*request*/)
{
    const QList<std::pair<QString, QString>> kinds{{u"image"_s, images::folder()},
                                                   {u"snapshot"_s, Snapshots::folder()},
                                                   {u"dataset"_s, datasets::folder()},
                                                   {u"bundle"_s, paths::bundles()},
                                                   {u"workspace"_s, Pool::workspacesFolder()}};
    QList<DiskItem> items;
    QStringList all{Guest::runFolder()};
    for (const auto &[kind, folder] : kinds) {
        for (const QString &place : files::subfolders(folder)) {
            const QString name = files::textOf(place);
            const bool keyed = kind == u"image" || kind == u"snapshot";
            const QString unkeyed = name.section(u'@', 0, -2);
            items << sized(keyed && builtins::contains(unkeyed) ? u"dataset"_s : kind,
                           keyed ? QString(unkeyed).replace(u'@', u' ') : name, {place});
            all << place;
        }
    }
    co_return DiskUsage{items, sized({}, {}, all), files::freeBytes(Snapshots::folder())};
}

ReplyTo<op::Clean> clean(Call call, op::Clean request)
{
    const auto catalog = Catalog::load();
    LINEUP_CO_TRY(catalog);
    const bool all = request.all;
    if (!all) // Without it, every snapshot would look outdated.
        LINEUP_CO_TRY(co_await call.pool->findQemu());
    Snapshots &snapshots = call.pool->snapshots();
    if (!snapshots.isIdle())
        co_return fail(tr("A system is being prepared."), tr("Clean when it has finished."));

    QStringList kept = all ? QStringList() : currentFolders(snapshots, *catalog);
    for (const auto &snapshot : snapshots.inUse())
        kept << snapshot->folder << snapshot->baseFolder << snapshot->layerFolder << snapshot->datasetFolder;
    QStringList unused = files::subfolders(Snapshots::folder()) + files::subfolders(images::folder());
    unused.removeIf([&](const QString &place) { return kept.contains(place); });
    const qint64 bytes = files::sizeOf(unused).real;
    std::ranges::for_each(unused, files::remove); // No other operation runs meanwhile, so none can start to use one.
    co_return Cleaned{unused.size(), bytes};
}

ReplyTo<op::RemoveWorkspace> removeWorkspace(Call call, op::RemoveWorkspace request)
{
    const QString name = request.name;
    const QString place = Pool::workspacesFolder() + u'/' + files::nameFor(name);
    if (name.isEmpty() || !QFileInfo::exists(place))
        co_return fail(tr("There is no workspace named \"%1\".").arg(name), tr("`lineup status` lists them."));
    if (call.pool->isOpen(name))
        co_return fail(tr("The workspace \"%1\" is in use.").arg(name), tr("End the commands that use it."));
    files::remove(place);
    co_return Done();
}

} // namespace

void addStorage(Operations &operations)
{
    operations.add(systems);
    operations.add(listDatasets);
    operations.add(findDataset);
    operations.add(datasetFit);
    operations.add(addDataset);
    operations.add(removeDataset);
    operations.add(disk);
    operations.add(clean);
    operations.add(removeWorkspace);
}

} // namespace lineup::service
