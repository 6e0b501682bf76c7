#include "core/features/talks/bundles.h"

#include "core/documents/records/recheck.h"
#include "core/documents/records/workbook.h"

#include <QCoroFuture>
#include <QLocale>
#include <QtConcurrentRun>

namespace lineup {
namespace {

Result<QJsonObject> argumentsFor(BundleOrder order)
{
    for (const QString &path : std::as_const(order.workbooks)) {
        const Result<Workbook> workbook = Workbook::read(path);
        LINEUP_TRY(workbook);
        for (const Record &step : workbook->steps) {
            for (const Question &question : questionsOf(step))
                order.targets.append({question.target.system, step.dataset});
        }
    }
    if (order.targets.isEmpty() && order.workbooks.isEmpty())
        return fail(tr("The bundle would be empty."), tr("Choose systems, or a workbook."));
    QJsonArray targets;
    for (const Target &target : std::as_const(order.targets))
        targets << target.toJson();
    return QJsonObject{{u"targets"_s, targets},
                       {u"workbooks"_s, Client::absolutePaths(order.workbooks)},
                       {u"program"_s, order.program}};
}

QCoro::Task<Result<QJsonObject>> ask(Client *client, QString op, BundleOrder order, QString file, Request request)
{
    const QPointer alive(client);
    Result<QJsonObject> arguments = co_await QtConcurrent::run(argumentsFor, order);
    LINEUP_CO_TRY(arguments);
    if (!alive)
        co_return cancelled();
    arguments->insert(u"file", QFileInfo(file).absoluteFilePath());
    co_return co_await client->call(op, *arguments, request);
}

} // namespace

QCoro::Task<Result<QJsonObject>> planBundle(Client *client, BundleOrder order, Request request)
{
    return ask(client, u"plan-bundle"_s, order, u"."_s, request);
}

QCoro::Task<Result<QJsonObject>> createBundle(Client *client, BundleOrder order, QString file, Request request)
{
    return ask(client, u"create-bundle"_s, order, file, request);
}

QCoro::Task<Result<QJsonObject>> openBundle(Client *client, QString file, Request request)
{
    const QJsonObject arguments{{u"file"_s, QFileInfo(file).absoluteFilePath()}};
    const Result<QJsonObject> opened = co_await client->call(u"open-bundle"_s, arguments, request);
    LINEUP_CO_TRY(opened);
    const QJsonArray snapshots = opened->value(u"snapshots").toArray();
    for (const auto &snapshot : snapshots) {
        const Target target{snapshot[u"system"].toString(), snapshot[u"dataset"].toString()};
        QJsonObject offline = target.toJson();
        offline[u"offline"] = true;
        const auto prepared = co_await client->call(u"prepare"_s, offline, request);
        LINEUP_CO_TRY(prepared);
    }
    co_return opened;
}

QString describePlan(const QJsonObject &plan, bool program)
{
    QStringList names;
    for (const QJsonArray snapshots = plan[u"snapshots"].toArray(); const auto &each : snapshots)
        names << tr("%1 with %2").arg(each[u"system"].toString(), each[u"dataset"].toString());
    names << plan[u"workbooks"].toVariant().toStringList();
    const QString size = QLocale::c().formattedDataSize(plan[u"bytes"].toInteger(), 1);
    QStringList lines{tr("It holds %1.").arg(names.join(u", ")),
                      tr("Opened, it takes %1. The file is compressed, and so smaller.").arg(size)};
    if (program)
        lines << tr("The program and QEMU add about 110 MiB.");
    return (lines + plan[u"warnings"].toVariant().toStringList()).join(u'\n');
}

} // namespace lineup
