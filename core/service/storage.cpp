#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/service/datasets/datasets.h"
#include "core/service/operations.h"

namespace lineup::service {
namespace {

QJsonObject sized(const QString &kind, const QString &name, const QStringList &paths)
{
    const files::Size size = files::sizeOf(paths);
    return {{u"kind"_s, kind}, {u"name"_s, name}, {u"real_bytes"_s, size.real}, {u"apparent_bytes"_s, size.apparent}};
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
    for (const System &system : catalog.systems()) {
        add(images::findBase(system.architecture));
        add(images::find(system).value_or(images::Image()).layer);
    }
    for (const auto &dataset : datasets::list()) {
        const QString name = dataset[u"name"].toString();
        add(datasets::find(name));
        for (const System &system : catalog.systems())
            add(snapshots.find(system, name));
    }
    return current;
}

} // namespace

Reply systems(Call call)
{
    const auto catalog = Catalog::load();
    LINEUP_CO_TRY(catalog);
    co_await call.pool->findQemu(); // Without it, nothing counts as prepared.
    QJsonArray states;
    for (const System &system : catalog->systems()) {
        const auto image = images::find(system);
        const auto snapshot = call.pool->snapshots().find(system, call.target.dataset);
        const QString layer = image ? image->layer.folder : QString();
        states << QJsonObject{{u"id"_s, system.id},
                              {u"state"_s, snapshot ? u"prepared"_s
                                           : image  ? u"built"_s
                                                    : u"not built"_s},
                              {u"image_bytes"_s, image ? files::sizeOf({layer}).real : 0},
                              {u"disk_bytes"_s, snapshot ? files::sizeOf({layer, snapshot->folder}).real
                                                : image  ? files::sizeOf({layer}).real
                                                         : 0}};
    }
    co_return QJsonObject{{u"systems"_s, states}};
}

Reply listDatasets(Call /*call*/)
{
    co_return QJsonObject{{u"datasets"_s, datasets::list()}};
}

Reply addDataset(Call call)
{
    const datasets::Import import{call.text(u"name"), call.arguments.value(u"files").toVariant().toStringList(),
                                  call.arguments.value(u"options").toObject(),
                                  call.arguments.value(u"replace").toBool()};
    if (import.replace)
        LINEUP_CO_TRY(co_await needUnused(call, import.name));
    co_return co_await datasets::add(import, call.request);
}

Reply removeDataset(Call call)
{
    LINEUP_CO_TRY(co_await needUnused(call, call.target.dataset));
    LINEUP_CO_TRY(datasets::remove(call.target.dataset));
    const auto catalog = Catalog::load().value_or(Catalog());
    for (const System &system : catalog.systems())
        co_await call.pool->snapshots().forget(system.id, call.target.dataset);
    co_return QJsonObject();
}

Reply disk(Call /*call*/)
{
    const QList<std::pair<QString, QString>> kinds{{u"image"_s, images::folder()},
                                                   {u"snapshot"_s, Snapshots::folder()},
                                                   {u"dataset"_s, datasets::folder()},
                                                   {u"bundle"_s, paths::bundles()},
                                                   {u"workspace"_s, Pool::workspacesFolder()}};
    QJsonArray items;
    QStringList all{Guest::runFolder()};
    for (const auto &[kind, folder] : kinds) {
        for (const QString &place : files::subfolders(folder)) {
            const QString name = files::textOf(place);
            const bool keyed = kind == u"image" || kind == u"snapshot";
            items << sized(keyed && name.startsWith(u"hits:") ? u"dataset"_s : kind,
                           keyed ? name.section(u'@', 0, -2).replace(u'@', u' ') : name, {place});
            all << place;
        }
    }
    co_return QJsonObject{{u"items"_s, items},
                          {u"total"_s, sized({}, {}, all)},
                          {u"free_bytes"_s, files::freeBytes(Snapshots::folder())}};
}

Reply forget(Call call)
{
    co_await release(call);
    co_await call.pool->settle();
    co_await call.pool->snapshots().forget(call.target.system, call.target.dataset);
    co_return QJsonObject();
}

Reply clean(Call call)
{
    const auto catalog = Catalog::load();
    LINEUP_CO_TRY(catalog);
    const bool all = call.arguments.value(u"all").toBool();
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
    co_return QJsonObject{{u"removed"_s, unused.size()}, {u"freed_bytes"_s, bytes}};
}

Reply removeWorkspace(Call call)
{
    const QString name = call.text(u"name");
    const QString place = Pool::workspacesFolder() + u'/' + files::nameFor(name);
    if (name.isEmpty() || !QFileInfo::exists(place))
        co_return fail(tr("There is no workspace named \"%1\".").arg(name), tr("`lineup status` lists them."));
    if (call.pool->isOpen(name))
        co_return fail(tr("The workspace \"%1\" is in use.").arg(name), tr("End the commands that use it."));
    files::remove(place);
    co_return QJsonObject();
}

} // namespace lineup::service
