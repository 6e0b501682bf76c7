#include "core/image/images.h"

#include "core/base/paths.h"
#include "core/host/files.h"
#include "core/host/tools.h"

namespace lineup::images {
namespace {

QString shipped(const QString &name)
{
    return paths::shipped(u"vm-images/"_s + name);
}

QString baseFolder()
{
    return folder() + u"/base@"_s +
           files::digest({}, {shipped(u"build-base"_s), shipped(u"base"_s), shipped(u"lib"_s)});
}

QString layerFolder(const Artifact &base, const System &system)
{
    QStringList inputs{shipped(u"build-layer"_s), shipped(u"recipe"_s)};
    for (const QString &recipe : system.recipeFolders)
        inputs << recipe + u"/install"_s << recipe + u"/files"_s;
    return folder() + u'/' + files::nameFor(system.id) + u'@' + files::digest({base.id, system.version}, inputs);
}

QCoro::Task<Result<>> build(QStringList command, QString name, QString title, Request request)
{
    const auto show = [&](const QString &line) { request.report(Step::Image, name + u": "_s + line); };
    request.report(Step::Image, name);
    const tools::Job job{command, title, Store::logFile(name), show, request.stop};
    co_return co_await tools::run(job);
}

} // namespace

QString folder()
{
    return paths::cache() + u"/images"_s;
}

std::optional<Artifact> findBase()
{
    return Artifact::at(baseFolder());
}

std::optional<Image> find(const System &system)
{
    const auto base = findBase();
    const auto layer = base ? Artifact::at(layerFolder(*base, system)) : std::nullopt;
    return layer ? std::optional(Image{*base, *layer}) : std::nullopt;
}

QCoro::Task<Result<Image>> obtain(Store *store, System system, Request request)
{
    const auto makeBase = [](const QString &scratch, const Request &shared) {
        return build({shipped(u"build-base"_s), scratch}, u"base"_s, tr("build the base image"), shared);
    };
    const auto base = co_await store->obtain(baseFolder(), makeBase, request);
    LINEUP_CO_TRY(base);

    const auto makeLayer = [base = base->folder, system](const QString &scratch, const Request &shared) {
        return build(QStringList{shipped(u"build-layer"_s), base, scratch, system.version} + system.recipeFolders,
                     system.id, tr("build the image of %1").arg(system.name), shared);
    };
    const auto layer = co_await store->obtain(layerFolder(*base, system), makeLayer, request);
    LINEUP_CO_TRY(layer);
    co_return Image{*base, *layer};
}

QString codeKey(const System &system)
{
    return files::digest({}, QStringList{shipped(u"build-code"_s), shipped(u"agent"_s)} + system.recipeFolders,
                         {u"samples"_s, u"system.toml"_s});
}

QCoro::Task<Result<>> buildCode(System system, QString file, std::stop_token stop)
{
    return tools::run({.command = QStringList{shipped(u"build-code"_s), file} + system.recipeFolders,
                       .title = tr("pack the adapter of %1").arg(system.name),
                       .log = Store::logFile(system.id + u"-adapter"_s),
                       .stop = std::move(stop)});
}

} // namespace lineup::images
