#include "core/features/replay/invocation.h"

#include "core/features/replay/postgres.h"

namespace lineup::replay {

Result<Scenario> Invocation::scenario() const
{
    Result<Scenario> scenario = Scenario::read(path);
    LINEUP_TRY(scenario);
    if (!server.isEmpty())
        LINEUP_TRY(Address::parse(server));
    if (!branch.isEmpty())
        scenario->branch = branch == u"views" ? BranchKind::Views : BranchKind::Undo;
    if (timeoutSeconds > 0)
        scenario->startSeconds = scenario->requestSeconds = timeoutSeconds;
    if (seed >= 0)
        scenario->seed = seed;
    scenario->masks.ignore << masks;
    scenario->masks.compare << unmasks;
    return scenario;
}

QStringList Invocation::arguments() const
{
    QStringList arguments{u"replay"_s, path};
    if (!branch.isEmpty())
        arguments << u"--branch"_s << branch;
    if (timeoutSeconds > 0)
        arguments << u"--timeout"_s << QString::number(timeoutSeconds);
    for (const QString &place : masks)
        arguments << u"--mask"_s << place;
    for (const QString &place : unmasks)
        arguments << u"--unmask"_s << place;
    if (Result<Address> address = Address::parse(server)) {
        // Reports end up in logs.
        address->keywords.remove(u"password"_s);
        address->keywords.remove(u"sslpassword"_s);
        arguments << u"--server"_s << address->url() << u"--disposable"_s;
    }
    return arguments;
}

QString Invocation::warning() const
{
    return tr("A replay makes and drops databases on %1, and runs both versions there as a superuser.")
        .arg(Address::parse(server).value_or(Address()).host());
}

} // namespace lineup::replay
