#include "core/features/talks/bundles.h"

#include "core/documents/records/recheck.h"
#include "core/documents/records/workbook.h"
#include "core/protocol/instances.h"

#include <QCoroFuture>
#include <QLocale>
#include <QtConcurrentRun>

namespace lineup {
namespace {

Result<BundleOrder> completed(BundleOrder order)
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
    order.workbooks = Client::absolutePaths(order.workbooks);
    return order;
}

template<typename Op>
ReplyTo<Op> ask(Client *client, Op operation, Request request)
{
    const QPointer alive(client);
    const Result<BundleOrder> order = co_await QtConcurrent::run(completed, operation.order);
    LINEUP_CO_TRY(order);
    if (!alive)
        co_return cancelled();
    operation.order = *order;
    co_return co_await client->call(operation, request);
}

} // namespace

QCoro::Task<Result<BundleInfo>> planBundle(Client *client, BundleOrder order, Request request)
{
    return ask(client, op::PlanBundle{order}, request);
}

QCoro::Task<Result<BundleInfo>> createBundle(Client *client, BundleOrder order, QString file, Request request)
{
    return ask(client, op::CreateBundle{order, QFileInfo(file).absoluteFilePath()}, request);
}

QCoro::Task<Result<BundleInfo>> openBundle(Client *client, QString file, Request request)
{
    const op::OpenBundle open{QFileInfo(file).absoluteFilePath()};
    const Result<BundleInfo> opened = co_await client->call(open, request);
    LINEUP_CO_TRY(opened);
    for (const BundledSnapshot &snapshot : opened->snapshots) {
        const op::Prepare prepare{.target = {snapshot.system, snapshot.dataset}, .offline = true};
        LINEUP_CO_TRY(co_await client->call(prepare, request));
    }
    co_return opened;
}

QString describePlan(const BundleInfo &plan, bool program)
{
    QStringList names;
    for (const BundledSnapshot &each : plan.snapshots)
        names << tr("%1 with %2").arg(each.system, each.dataset);
    names << plan.workbooks;
    const QString size = QLocale::c().formattedDataSize(plan.bytes, 1);
    QStringList lines{tr("It holds %1.").arg(names.join(u", ")),
                      tr("Opened, it takes %1. The file is compressed, and so smaller.").arg(size)};
    if (program)
        lines << tr("The program and QEMU add about 110 MiB.");
    return (lines + plan.warnings.value_or(QStringList())).join(u'\n');
}

} // namespace lineup
