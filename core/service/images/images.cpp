#include "core/service/images/images.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tools.h"
#include "core/model/catalog/versions.h"
#include "core/service/images/modules.h"

namespace lineup::images {
namespace {

constexpr qint64 maxRecipeBytes = 1 << 20;

QString shipped(const QString &name)
{
    return paths::shipped(u"vm-images/"_s + name);
}

bool isForeign(const QString &architecture)
{
    return architecture != System().architecture;
}

QString baseFolder(const QString &architecture)
{
    return folder() + (isForeign(architecture) ? u"/base-%1@"_s.arg(architecture) : u"/base@"_s) +
           files::digest({}, {shipped(u"build-base"_s), shipped(u"base"_s), shipped(u"lib"_s)});
}

QString layerFolder(const Artifact &base, const System &system)
{
    QStringList inputs{shipped(u"build-layer"_s)};
    QStringList unused{u"jdbc"_s}; // a change to the bridge rebuilds only the images that have it
    for (const QString &recipe : installFolders(system)) {
        inputs << recipe + u"/install"_s << recipe + u"/files"_s;
        if (files::read(recipe + u"/install"_s, maxRecipeBytes, {}).value_or("jdbc").contains("jdbc"))
            unused.clear();
    }
    QStringList words{base.id, system.version, files::digest({}, {shipped(u"recipe"_s)}, unused)};
    if (const System::Versions &own = system.versions; !own.ownBuild.isEmpty()) {
        inputs << shipped(u"versions"_s) << own.ownBuild;
        words << own.standard << own.engineFile;
    }
    return folder() + u'/' + files::nameFor(system.id) + u'@' + files::digest(words, inputs);
}

QStringList layerCommand(const System &system, const QString &base, const QString &scratch)
{
    const System::Versions &own = system.versions;
    if (!own.ownBuild.isEmpty())
        return {shipped(u"versions/build-own"_s), own.ownBuild, own.engineFile, base, scratch, own.standard};
    return {shipped(own.pinned ? u"versions/build"_s : u"build-layer"_s), base, scratch, system.version};
}

// An image that a bundle has is not that of a user's own recipe, whatever its name.
std::optional<Image> findInBundles(const System &system)
{
    if (system.folder.startsWith(Catalog::userFolder() + u'/') || !system.versions.ownBuild.isEmpty())
        return std::nullopt;
    const QString relative = layerInBundle(system);
    for (const QString &place : paths::inBundles(relative)) {
        const auto base = Artifact::at(place.chopped(relative.size()) + baseInBundle(system));
        if (const auto layer = Artifact::at(place); base && layer)
            return Image{*base, *layer};
    }
    return std::nullopt;
}

QStringList commandPrefix(const System &system, const QString &scratch)
{
    return isForeign(system.architecture) ? QStringList{shipped(u"for-architecture"_s), system.architecture, scratch}
                                          : QStringList();
}

QCoro::Task<Result<>> build(QStringList command, QString name, QString title, Request request)
{
    const auto show = [&](const QString &line) { request.report(Step::Image, name + u": "_s + line); };
    request.report(Step::Image, name);
    const tools::Job job{command, title, Store::logFile(name), show, request.stop};
    co_return co_await tools::run(job);
}

Result<> checkBuildable(const System &system)
{
    if (system.recipeFolders.filter(paths::bundles() + u'/').isEmpty())
        return {};
    return fail(tr("%1 came in a bundle, and its image is missing or damaged.").arg(system.name),
                tr("Open the bundle again. Lineup builds nothing that a bundle describes."));
}

QCoro::Task<Result<Artifact>> obtainBase(Store *store, const System &system, const Request &request)
{
    const auto make = [system](const QString &scratch, const Request &shared) {
        return build(commandPrefix(system, scratch) << shipped(u"build-base"_s) << scratch, u"base"_s,
                     tr("build the base image"), shared);
    };
    return store->obtain(baseFolder(system.architecture), make, request);
}

} // namespace

QStringList installFolders(const System &system)
{
    QStringList folders = system.recipeFolders;
    for (QString &each : folders) {
        if (system.versions.pinned && QFileInfo::exists(each + u"/versions/install"_s))
            each += u"/versions"_s;
    }
    return folders;
}

QString folder()
{
    return paths::cache() + u"/images"_s;
}

std::optional<Artifact> findBase(const QString &architecture)
{
    return Artifact::at(baseFolder(architecture));
}

QString baseInBundle(const System &system)
{
    return u"images/%1/base"_s.arg(system.architecture);
}

QString layerInBundle(const System &system)
{
    return u"images/%1/%2@%3"_s.arg(system.architecture, files::nameFor(system.id), files::nameFor(system.version));
}

std::optional<Image> find(const System &system)
{
    const auto base = findBase(system.architecture);
    const auto layer = base ? Artifact::at(layerFolder(*base, system)) : std::nullopt;
    return layer ? std::optional(Image{*base, *layer}) : findInBundles(system);
}

QCoro::Task<Result<Image>> obtain(Store *store, System system, Request request)
{
    if (const auto found = find(system))
        co_return *found;
    LINEUP_CO_TRY(checkBuildable(system));
    const auto base = co_await obtainBase(store, system, request);
    LINEUP_CO_TRY(base);

    const auto makeLayer = [base = base->folder, system](const QString &scratch, const Request &shared) {
        return build(commandPrefix(system, scratch) << layerCommand(system, base, scratch) << installFolders(system),
                     system.id, tr("build the image of %1").arg(system.name), shared);
    };
    const auto layer = co_await store->obtain(layerFolder(*base, system), makeLayer, request);
    LINEUP_CO_TRY(layer);
    co_return Image{*base, *layer};
}

System asBundled(const System &plain)
{
    QStringList bundled;
    for (const QString &inBundle : paths::inBundles(u"images/"_s + plain.architecture)) {
        for (const QString &place : files::subfolders(inBundle)) {
            if (const QStringList parts = files::textOf(place).split(u'@'); parts.size() == 2 && parts[0] == plain.id)
                bundled << parts[1];
        }
    }
    if (bundled.isEmpty() || find(plain))
        return plain;
    System packed = plain;
    packed.version = versions::sorted(bundled).last();
    return findInBundles(packed) ? packed : plain;
}

QStringList builtVersions(const System &plain)
{
    QStringList places = files::subfolders(folder());
    for (const QString &inBundle : paths::inBundles(u"images/"_s + plain.architecture))
        places += files::subfolders(inBundle);
    QStringList built;
    for (const QString &place : std::as_const(places)) {
        const QStringList parts = files::textOf(place).split(u'@');
        if (parts.size() == 3 && parts[0] == plain.id && find(versions::at(plain, parts[1])))
            built << parts[1];
    }
    return versions::sorted(built);
}

QCoro::Task<Result<>> listVersions(Store *store, System system, QString scratch, Request request)
{
    LINEUP_CO_TRY(checkBuildable(system));
    const auto base = co_await obtainBase(store, system, request);
    LINEUP_CO_TRY(base);
    const QStringList command = commandPrefix(system, scratch)
                                << shipped(u"versions/list"_s) << base->folder << scratch << installFolders(system);
    co_return co_await build(command, system.id + u" versions"_s, tr("list the versions of %1").arg(system.name),
                             request);
}

QString codeKey(const System &system)
{
    const QString package = shipped(u"agent/lineup_agent"_s);
    const QString agent = files::digest({}, {package}, unusedModules(package, system.recipeFolders));
    return files::digest({agent},
                         QStringList{shipped(u"build-code"_s), shipped(u"agent/init"_s)} + system.recipeFolders,
                         {u"files"_s, u"install"_s, u"samples"_s, u"system.toml"_s, u"versions"_s});
}

QCoro::Task<Result<>> buildCode(System system, QString file, std::stop_token stop)
{
    return tools::run({.command = QStringList{shipped(u"build-code"_s), file} + system.recipeFolders,
                       .title = tr("pack the adapter of %1").arg(system.name),
                       .log = Store::logFile(system.id + u"-adapter"_s),
                       .stop = std::move(stop)});
}

QCoro::Task<bool> runAlike(QString oldCode, QString newCode, QString ranFile)
{
    const QStringList command{u"lineup-python"_s, shipped(u"run_alike.py"_s), oldCode, newCode, ranFile};
    co_return (co_await tools::capture(command)).has_value();
}

} // namespace lineup::images
