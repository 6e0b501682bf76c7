#include "core/service/images/releases.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/model/catalog/versions.h"
#include "core/service/images/images.h"
#include "core/service/images/ownbuilds.h"

#include <QVersionNumber>

namespace lineup::releases {
namespace {

constexpr int indexFormat = 1;
constexpr auto indexLasts = 24h;
constexpr auto failureLasts = 5min; // Without a network, each question would otherwise wait for the index to fail.

struct Failure {
    Error error;
    QDeadlineTimer forgotten;
};

QCoro::Task<Result<QJsonObject>> readIndex(System plain, Index index, Request request)
{
    static Store store;
    static QHash<QString, Failure> failures;

    plain.versions.pinned = true;
    QStringList inputs{paths::shipped(u"vm-images/versions"_s)};
    for (const QString &recipe : images::installFolders(plain))
        inputs << recipe + u"/install"_s;
    const QString folder = paths::cache() + u"/versions/"_s + plain.id + u'@' + files::digest({}, inputs);
    const QString file = folder + u"/versions.json"_s;
    if (index == Index::Unread)
        co_return fail(tr("Nothing may be fetched now."));
    if (index == Index::Today && failures.contains(folder) && !failures[folder].forgotten.hasExpired())
        co_return std::unexpected(failures[folder].error);
    if (index == Index::Now || QFileInfo(file).lastModified().addDuration(indexLasts) < QDateTime::currentDateTime())
        files::remove(folder);

    const auto make = [plain](const QString &scratch, const Request &shared) {
        return images::listVersions(&store, plain, scratch, shared);
    };
    const Result<Artifact> made = co_await store.obtain(folder, make, request);
    failures.remove(folder);
    if (!made && made.error().kind != Error::Kind::Cancelled)
        failures[folder] = {made.error(), QDeadlineTimer(failureLasts)};
    LINEUP_CO_TRY(made);
    co_return files::readJson(file, indexFormat);
}

QMap<QString, System> onThisHost(const System &plain)
{
    QMap<QString, System> systems;
    for (const QString &version : images::builtVersions(plain) + ownbuilds::of(plain).keys())
        systems[version] = exactly(plain, version);
    return systems;
}

QCoro::Task<Result<System>> pickFrom(System plain, QString wanted, Index index, Request request)
{
    const Result<Offer> offer = co_await offerOf(plain, index, request);
    LINEUP_CO_TRY(offer);
    Result<QString> version = versions::pick(plain, wanted, offer->systems.keys());
    if (!version && offer->unread) {
        version.error().cause = tr("%1 %2 is not prepared here. %3").arg(plain.name, wanted, offer->unread->cause);
        version.error().detail = offer->unread->detail;
    } else if (!version && offer->source.isEmpty()) {
        version.error().cause += tr(" Its recipe names no package source that keeps other versions.");
    }
    LINEUP_CO_TRY(version);
    co_return offer->systems[*version];
}

} // namespace

System exactly(const System &plain, const QString &version)
{
    System other = versions::at(plain, version);
    if (versions::isBuildName(version))
        other.versions.ownBuild = ownbuilds::of(plain).value(version);
    return version == plain.version && images::installFolders(other) == images::installFolders(plain) ? plain : other;
}

QCoro::Task<Result<Offer>> offerOf(System plain, Index index, Request request)
{
    const Result<QJsonObject> listed = co_await readIndex(plain, index, request);
    if (request.stop.stop_requested())
        co_return cancelled();
    Offer offer{.systems = onThisHost(plain)};
    if (listed) {
        offer.source = listed->value(u"source").toString();
        const QVersionNumber oldest = QVersionNumber::fromString(plain.versions.oldest);
        for (const QString &version : listed->value(u"versions").toVariant().toStringList()) {
            if (versions::isRelease(version) && QVersionNumber::fromString(version) >= oldest)
                offer.systems[version] = exactly(plain, version);
        }
    } else {
        offer.unread = listed.error();
    }
    const bool hasStandard = std::ranges::any_of(offer.systems.keys(), std::bind_front(versions::isOf, plain.version));
    if (!hasStandard && (listed || images::find(plain)))
        offer.systems[plain.version] = plain;
    co_return offer;
}

QCoro::Task<Result<System>> resolve(QString id, Request request, Index index)
{
    const Result<Catalog> catalog = Catalog::load();
    LINEUP_CO_TRY(catalog);
    const Result<System> named = catalog->system(id);
    if (!named || !named->hasOwnVersion())
        co_return named.transform(images::asBundled);
    const Result<System> plain = catalog->system(named->plainId());
    LINEUP_CO_TRY(plain);
    const System exact = exactly(*plain, named->version);
    if (const QString &path = exact.versions.ownBuild; !path.isEmpty())
        LINEUP_CO_TRY(ownbuilds::check(*plain, path));
    if (!exact.hasOwnVersion() || !exact.versions.ownBuild.isEmpty() || images::find(exact))
        co_return exact;
    co_return co_await pickFrom(*plain, named->version, index, request);
}

QList<System> withBuiltVersions(const Catalog &catalog)
{
    QList<System> systems = catalog.systems();
    for (const System &plain : catalog.systems())
        systems += onThisHost(plain).values();
    return systems;
}

} // namespace lineup::releases
