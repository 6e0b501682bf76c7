#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"

namespace lineup::cli {
namespace {

QString bytes(const QJsonValue &count)
{
    return count.isDouble() ? formatBytes(count.toInteger()) : QString();
}

void printInstances(const QJsonObject &status)
{
    QList<QStringList> rows;
    for (const auto &each : status[u"instances"].toArray()) {
        const QString workspace = each[u"workspace"].toString();
        rows << QStringList{workspace.isEmpty() ? tr("(unnamed)") : workspace,
                            each[u"system"].toString(),
                            each[u"dataset"].toString(),
                            each[u"state"].toString(),
                            u"%1%"_s.arg(qRound(each[u"cpu_load"].toDouble() * 100)),
                            bytes(each[u"memory_bytes"]),
                            bytes(each[u"disk_bytes"])};
    }
    print(tr("Guests have %1 vCPU and %2. The pool uses %3 of %4.\n")
              .arg(QString::number(status[u"guest_cpus"].toInt()), bytes(status[u"guest_memory_bytes"]),
                   bytes(status[u"memory_bytes"]), bytes(status[u"budget_bytes"])));
    if (rows.isEmpty())
        print(tr("No instance is running."));
    else
        printTable({tr("Workspace"), tr("System"), tr("Dataset"), tr("State"), tr("CPU"), tr("Memory"), tr("Disk")},
                   rows, {4, 5, 6});
}

void printDisk(const QJsonObject &disk)
{
    QList<QStringList> rows;
    for (const auto &item : disk[u"items"].toArray()) {
        rows << QStringList{item[u"kind"].toString(), item[u"name"].toString(), bytes(item[u"real_bytes"]),
                            bytes(item[u"apparent_bytes"])};
    }
    rows << QStringList{tr("total"), tr("%1 free").arg(bytes(disk[u"free_bytes"])),
                        bytes(disk[u"total"][u"real_bytes"]), bytes(disk[u"total"][u"apparent_bytes"])};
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
        auto status = co_await context.client->call(u"status"_s);
        LINEUP_CO_TRY(status);
        const auto disk = co_await context.client->call(u"disk"_s);
        LINEUP_CO_TRY(disk);
        if (context.json) {
            status->insert(u"emulated", host->emulated);
            status->insert(u"disk", *disk);
            printJson(*status);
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
