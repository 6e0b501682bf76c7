#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"
#include "core/protocol/instances.h"
#include "core/protocol/storage.h"

namespace lineup::cli {
namespace {

void printInstances(const PoolStatus &status)
{
    QList<QStringList> rows;
    for (const InstanceInfo &each : status.instances) {
        rows << QStringList{each.workspace.isEmpty() ? tr("(unnamed)") : each.workspace,
                            each.target.system,
                            each.target.dataset,
                            each.state,
                            u"%1%"_s.arg(qRound(each.cpuLoad * 100)),
                            each.pid ? formatBytes(each.memoryBytes) : QString(),
                            each.pid ? formatBytes(each.diskBytes) : QString()};
    }
    print(tr("Guests have %1 vCPU and %2. The pool uses %3 of %4.\n")
              .arg(QString::number(status.guestCpus), formatBytes(status.guestMemoryBytes),
                   formatBytes(status.memoryBytes), formatBytes(status.budgetBytes)));
    if (rows.isEmpty())
        print(tr("No instance is running."));
    else
        printTable({tr("Workspace"), tr("System"), tr("Dataset"), tr("State"), tr("CPU"), tr("Memory"), tr("Disk")},
                   rows, {4, 5, 6});
}

void printDisk(const DiskUsage &disk)
{
    QList<QStringList> rows;
    for (const DiskItem &item : disk.items)
        rows << QStringList{item.kind, item.name, formatBytes(item.realBytes), formatBytes(item.apparentBytes)};
    rows << QStringList{tr("total"), tr("%1 free").arg(formatBytes(disk.freeBytes)), formatBytes(disk.total.realBytes),
                        formatBytes(disk.total.apparentBytes)};
    print({});
    printTable({tr("On disk"), tr("Name"), tr("Real size"), tr("Apparent size")}, rows, {2, 3});
}

class StatusCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        return app.add_subcommand("status", "Show the instances, and what is on disk");
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        const auto host = co_await context.client->host();
        LINEUP_CO_TRY(host);
        const auto status = co_await context.client->call(op::Status());
        LINEUP_CO_TRY(status);
        const auto disk = co_await context.client->call(op::Disk());
        LINEUP_CO_TRY(disk);
        if (context.json) {
            QJsonObject document = wire::toJson(*status);
            document.insert(u"emulated", host->emulated);
            document.insert(u"disk", wire::toJson(*disk));
            printJson(document);
        } else {
            print(host->emulated ? tr("Guests are emulated. %1").arg(host->whyEmulated) : tr("Guests run under KVM."));
            printInstances(*status);
            printDisk(*disk);
        }
        co_return Exit::Success;
    }
};

} // namespace

std::unique_ptr<Command> statusCommand()
{
    return std::make_unique<StatusCommand>();
}

} // namespace lineup::cli
