#include "core/model/catalog/versions.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace lineup::versions {
namespace {

bool isOlder(const QString &one, const QString &other)
{
    const auto key = [](const QString &version) {
        return std::tuple(!version.isEmpty() && !version.front().isDigit(), QVersionNumber::fromString(version),
                          version);
    };
    return key(one) < key(other);
}

// The releases on both sides of a number, or the builds and the newest release for a name.
QStringList nearest(const QString &wanted, const QStringList &ordered)
{
    const qsizetype releases = std::ranges::count_if(ordered, std::not_fn(isBuildName));
    if (isBuildName(wanted))
        return ordered.mid(std::max<qsizetype>(0, releases - 1));
    const qsizetype place = std::ranges::lower_bound(ordered, wanted, isOlder) - ordered.begin();
    const qsizetype first = std::max<qsizetype>(0, place - 1);
    return ordered.mid(first, std::min(place + 1, releases) - first);
}

} // namespace

QString systemOf(const QString &id)
{
    return id.section(u'@', 0, 0);
}

QString versionOf(const QString &id)
{
    return id.section(u'@', 1);
}

QString idOf(const QString &system, const QString &version)
{
    return systemOf(system) + u'@' + version;
}

bool isWellFormed(const QString &version)
{
    static const QRegularExpression pattern(uR"(\A(?!.*\.\.)(?!.*\.whl\z)[a-z0-9][a-z0-9._-]{0,38}(?<!\.)\z)"_s);
    return pattern.match(version).hasMatch();
}

bool isRelease(const QString &version)
{
    static const QRegularExpression pattern(uR"(\A[0-9]{1,9}(\.[0-9]{1,9})*\z)"_s);
    return pattern.match(version).hasMatch();
}

bool isBuildName(const QString &version)
{
    return isWellFormed(version) && version.front().isLetter();
}

QStringList sorted(QStringList versions)
{
    versions.removeDuplicates();
    std::ranges::sort(versions, isOlder);
    return versions;
}

bool isOf(const QString &wanted, const QString &version)
{
    return version == wanted || (isRelease(wanted) && version.startsWith(wanted + u'.'));
}

Result<QString> pick(const System &system, const QString &wanted, const QStringList &available)
{
    if (available.contains(wanted))
        return wanted;
    const QStringList ordered = sorted(available);
    for (const QString &version : ordered | std::views::reverse) {
        if (isOf(wanted, version))
            return version;
    }
    const QStringList near = nearest(wanted, ordered);
    const QString listing = tr("`lineup versions %1` lists them all.").arg(system.plainId());
    const QString hint = near.size() == 1 ? tr("The nearest is %1. ") : tr("The nearest are %1. ");
    return std::unexpected(Error{tr("%1 has no version %2.").arg(system.name, wanted),
                                 (near.isEmpty() ? QString() : hint.arg(near.join(tr(" and ")))) + listing,
                                 Error::Kind::Unsupported});
}

System at(System plain, const QString &version)
{
    if (const QString suffix = u' ' + plain.version; plain.name.endsWith(suffix))
        plain.name.chop(suffix.size());
    plain.id = idOf(plain.id, version);
    plain.name += u' ' + version;
    plain.version = version;
    plain.versions.pinned = true;
    return plain;
}

bool isReported(const System &system, const QString &reported)
{
    if (!isRelease(system.version))
        return true;
    static const QRegularExpression numbers(uR"([0-9]+(\.[0-9]+)*)"_s);
    const QVersionNumber wanted = QVersionNumber::fromString(system.version);
    // An engine may name its package's version beside its own.
    for (const QRegularExpressionMatch &match : numbers.globalMatch(reported)) {
        const QVersionNumber running = QVersionNumber::fromString(match.captured());
        const auto agrees = [&](qsizetype part) { return wanted.segmentAt(part) == running.segmentAt(part); };
        if (std::ranges::all_of(std::views::iota(qsizetype(0), wanted.segmentCount()), agrees))
            return true;
    }
    return false;
}

QString shown(const System &system, const QString &reported)
{
    return reported.isEmpty() || isReported(system, reported) ? system.datedVersion() : reported.section(u' ', 0, 0);
}

Result<> checkReported(const System &system, const QString &reported)
{
    if (!system.versions.pinned || isReported(system, reported))
        return {};
    return fail(
        tr("%1 was asked for, but the engine says that its version is \"%2\".").arg(system.nameAndVersion(), reported),
        tr("Check that the recipe in %1 installs $LINEUP_VERSION, and that the adapter runs what it installs.")
            .arg(system.folder));
}

} // namespace lineup::versions
