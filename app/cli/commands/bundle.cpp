#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/features/talks/bundles.h"

namespace lineup::cli {
namespace {

class BundleCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command =
            app.add_subcommand("bundle", "Carry systems, data and workbooks to a machine with no network");
        command->require_subcommand(1);
        m_create = command->add_subcommand("create", "Pack them into one file");
        addText(m_create, "FILE", m_file, "The bundle to write, such as talk.lineup-bundle")->required();
        addTexts(m_create, "--systems", m_systems, "Ids, with commas between them")
            ->delimiter(',')
            ->allow_extra_args(false);
        addTexts(m_create, "--datasets", m_datasets, "Pack each system with each of these, not only with --dataset")
            ->delimiter(',')
            ->allow_extra_args(false);
        addTexts(m_create, "--workbook", m_order.workbooks, "Add it, with its systems and datasets; can be repeated")
            ->type_name("FILE")
            ->allow_extra_args(false);
        m_create->add_flag("--program", m_order.program, "Add Lineup and QEMU, to run without installing");
        m_create->add_flag("--dry-run", m_dryRun, "Only prepare the systems and tell the size");
        m_open = command->add_subcommand("open", "Unpack one, and bake again what does not fit this machine");
        addText(m_open, "FILE", m_file, "The bundle")->required();
        m_remove = command->add_subcommand("remove", "Remove one that was opened; its workbooks stay");
        addText(m_remove, "NAME", m_file, "Its name or id")->required();
        command->add_subcommand("list", "List those that were opened");
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        if (!context.host.isEmpty())
            co_return fail(tr("A bundle is made and opened on this machine."),
                           tr("Run the command on the host itself."));
        if (*m_create)
            co_return co_await create(context);
        if (*m_open)
            co_return co_await open(context);
        if (!*m_remove)
            co_return co_await list(context);
        const op::RemoveBundle removal{m_file};
        LINEUP_CO_TRY(co_await context.client->call(removal));
        printOutcome(context.json, tr("Removed %1.").arg(m_file), wire::toJson(removal));
        co_return Exit::Success;
    }

private:
    QCoro::Task<Result<Exit>> create(Context context)
    {
        if (std::ranges::contains(m_order.workbooks, QFileInfo(m_file),
                                  [](const QString &path) { return QFileInfo(path); }) ||
            m_file.endsWith(u".lineup"))
            co_return fail(tr("%1 is a workbook's name.").arg(m_file),
                           tr("Name the bundle first, as in: lineup bundle create talk%1 --workbook talk.lineup")
                               .arg(bundleExtension));
        for (const QString &dataset : m_datasets.isEmpty() ? QStringList{context.dataset} : m_datasets) {
            for (const QString &system : std::as_const(m_systems))
                m_order.targets.append({system, dataset});
        }
        ProgressDisplay display;
        const Request request{display.sinkFor(QFileInfo(m_file).fileName()), context.stop};
        const Result<BundleInfo> plan = co_await planBundle(context.client, m_order, request);
        LINEUP_CO_TRY(plan);
        if (m_dryRun) {
            printOutcome(context.json, describePlan(*plan, m_order.program), wire::toJson(*plan));
            co_return Exit::Success;
        }
        printNote(describePlan(*plan, m_order.program));
        const Result<BundleInfo> made = co_await createBundle(context.client, m_order, m_file, request);
        LINEUP_CO_TRY(made);
        printOutcome(context.json, tr("Wrote %1, %2.").arg(m_file, formatBytes(made->fileBytes)), wire::toJson(*made));
        co_return Exit::Success;
    }

    [[nodiscard]] QCoro::Task<Result<Exit>> open(Context context) const
    {
        ProgressDisplay display;
        const Request request{display.sinkFor(QFileInfo(m_file).fileName()), context.stop};
        const Result<BundleInfo> opened = co_await openBundle(context.client, m_file, request);
        LINEUP_CO_TRY(opened);
        QStringList lines{tr("Ready: %1.").arg(systemsIn(*opened))};
        for (const QString &workbook : opened->workbooks)
            lines << tr("Workbook: %1").arg(workbook);
        printOutcome(context.json, lines.join(u'\n'), wire::toJson(*opened));
        co_return Exit::Success;
    }

    static QCoro::Task<Result<Exit>> list(Context context)
    {
        const auto reply = co_await context.client->call(op::ListBundles());
        LINEUP_CO_TRY(reply);
        QList<QStringList> rows;
        for (const BundleInfo &each : reply->bundles)
            rows << QStringList{each.id, each.time, formatBytes(each.bytes), systemsIn(each)};
        if (context.json)
            printJson(wire::toJson(reply->bundles));
        else
            printTable({tr("Bundle"), tr("Made"), tr("Size"), tr("Systems")}, rows, {2});
        co_return Exit::Success;
    }

    static QString systemsIn(const BundleInfo &bundle)
    {
        QStringList systems;
        for (const BundledSnapshot &each : bundle.snapshots)
            systems << each.system;
        systems.removeDuplicates();
        return systems.join(u", ");
    }

    CLI::App *m_create = nullptr;
    CLI::App *m_open = nullptr;
    CLI::App *m_remove = nullptr;
    QString m_file;
    QStringList m_systems;
    QStringList m_datasets;
    BundleOrder m_order;
    bool m_dryRun = false;
};

} // namespace

std::unique_ptr<Command> bundleCommand()
{
    return std::make_unique<BundleCommand>();
}

} // namespace lineup::cli
