#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tools.h"
#include "core/service/bundles/contents.h"
#include "core/service/bundles/opened.h"
#include "core/service/datasets/datasets.h"
#include "core/service/operations.h"

#include <QScopeGuard>

#include <atomic>

namespace lineup::service {
namespace {

struct Packing {
    bundle::Contents contents;
    QList<std::shared_ptr<const Snapshot>> held; // so that nothing removes them meanwhile
};

QCoro::Task<Result<Packing>> gather(Call call)
{
    const auto catalog = Catalog::load();
    LINEUP_CO_TRY(catalog);
    Packing packing;
    const QJsonArray targets = call.arguments.value(u"targets").toArray();
    for (const auto &each : targets) {
        Target target = Target::fromJson(each.toObject());
        const auto dataset = datasets::canonicalName(target.dataset.isEmpty() ? call.target.dataset : target.dataset);
        LINEUP_CO_TRY(dataset);
        target.dataset = *dataset;
        const auto system = catalog->system(target.system);
        LINEUP_CO_TRY(system);
        const auto snapshot = co_await call.pool->prepare(target, call.request);
        LINEUP_CO_TRY(snapshot);
        packing.held << *snapshot;
        LINEUP_CO_TRY(packing.contents.addSnapshot(*system, **snapshot));
    }
    for (const QString &path : call.arguments.value(u"workbooks").toVariant().toStringList())
        LINEUP_CO_TRY(packing.contents.addWorkbook(path));
    co_return packing;
}

// Runs `work` on another thread, and passes on the percentage that it sets.
QCoro::Task<Result<>> withProgress(Call call, std::function<Result<>(std::atomic_int &)> work)
{
    std::atomic_int percent = 0;
    QTimer timer;
    timer.callOnTimeout([&] { call.request.report(Step::Bundle, u"%1%"_s.arg(percent.load())); });
    timer.start(250ms);
    co_return co_await files::inThread([&] { return work(percent); });
}

} // namespace

Reply planBundle(Call call)
{
    const auto packing = co_await gather(call);
    LINEUP_CO_TRY(packing);
    QJsonObject plan = packing->contents.manifest({});
    plan[u"warnings"] = QJsonArray::fromStringList(packing->contents.warnings());
    co_return plan;
}

Reply createBundle(Call call)
{
    auto packing = co_await gather(call);
    LINEUP_CO_TRY(packing);
    const auto scratch = files::makeScratch(Store::scratchFolder());
    LINEUP_CO_TRY(scratch);
    const auto discard = qScopeGuard([&] { files::remove(*scratch); });
    if (call.arguments.value(u"program").toBool()) {
        call.request.report(Step::Bundle, tr("packing the program"));
        const QString program = *scratch + u"/lineup.tar.gz"_s;
        const tools::Job job{.command = {paths::shipped(u"packaging/portable"_s), u"--window"_s, program,
                                         QCoreApplication::applicationDirPath() + u"/.."_s},
                             .title = tr("pack the program"),
                             .log = Store::logFile(u"portable"_s),
                             .stop = call.request.stop};
        LINEUP_CO_TRY(co_await tools::run(job));
        packing->contents.addProgram(program);
    }
    const QString file = call.text(u"file");
    QJsonObject manifest = packing->contents.manifest(QFileInfo(file).completeBaseName());
    const qint64 bytes = std::max<qint64>(1, manifest.value(u"bytes").toInteger());
    const auto write = [&](std::atomic_int &percent) {
        const bundle::Transfer transfer{[&](qint64 done) { percent = int(100 * done / bytes); }, call.request.stop};
        return bundle::writeArchive(file, manifest, packing->contents.files(), transfer);
    };
    LINEUP_CO_TRY(co_await withProgress(call, write));
    manifest[u"file"] = file;
    manifest[u"file_bytes"] = QFileInfo(file).size();
    manifest[u"warnings"] = QJsonArray::fromStringList(packing->contents.warnings());
    co_return manifest;
}

Reply openBundle(Call call)
{
    QJsonObject opened;
    const auto read = [&](std::atomic_int &percent) {
        return bundle::open(
                   call.text(u"file"), [&](int now) { percent = now; }, call.request.stop)
            .transform([&](const QJsonObject &json) { opened = json; });
    };
    LINEUP_CO_TRY(co_await withProgress(call, read));
    co_return opened;
}

Reply listBundles(Call /*call*/)
{
    co_return QJsonObject{{u"bundles"_s, bundle::list()}};
}

Reply removeBundle(Call call)
{
    const auto folder = bundle::folderOf(call.text(u"name"));
    LINEUP_CO_TRY(folder);
    co_await call.pool->settle();
    const auto uses = [inside = *folder + u'/'](const std::shared_ptr<const Snapshot> &snapshot) {
        return !QStringList{snapshot->folder, snapshot->layerFolder, snapshot->datasetFolder}.filter(inside).isEmpty();
    };
    if (!call.pool->snapshots().isIdle() || std::ranges::any_of(call.pool->snapshots().inUse(), uses))
        co_return fail(tr("The bundle is in use, or a system is being prepared."),
                       tr("Close the panes and commands that use it."));
    files::remove(*folder);
    co_return QJsonObject();
}

} // namespace lineup::service
