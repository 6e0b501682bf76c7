#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/features/check/conformance.h"
#include "core/features/check/tablechecks.h"
#include "core/model/catalog/builtins.h"
#include "core/protocol/instances.h"
#include "core/protocol/storage.h"

using namespace std::chrono_literals;

namespace lineup::cli {
namespace {

using Status = Check::Status;

constexpr std::chrono::milliseconds defaultTimeout = 10min;

qsizetype countOf(const QList<Check> &checks, Status outcome)
{
    return std::ranges::count(checks, outcome, &Check::outcome);
}

void printReport(const System &system, const QList<Check> &checks)
{
    print(tr("%1: %2 passed, %3 differed as expected, %4 missing, %5 failed")
              .arg(system.nameAndVersion())
              .arg(countOf(checks, Status::Passed))
              .arg(countOf(checks, Status::Expected))
              .arg(countOf(checks, Status::Missing))
              .arg(countOf(checks, Status::Failed)));
    for (const Check &check : checks) {
        if (check.outcome != Status::Passed)
            print(u"  %1 %2: %3"_s.arg(check.outcomeName().leftJustified(8), check.name,
                                       QString(check.detail).replace(u'\n', u"\n           "_s)));
    }
}

QJsonObject reportOf(const System &system, const QList<Check> &checks, const QList<SystemState> &states)
{
    QJsonObject report = system.toJson();
    QJsonArray lines;
    for (const Check &check : checks)
        lines.append(check.toJson());
    report[u"checks"] = lines;
    report[u"passed"] = countOf(checks, Status::Failed) == 0;
    for (const SystemState &state : states) {
        if (state.id == system.id)
            report[u"image_bytes"] = state.imageBytes;
    }
    return report;
}

class CheckCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("check", "Run the conformance suite on systems, each in a real VM");
        command->footer(
            "It checks the load's checksums, every sample against the baseline, types, awkward values,\n"
            "an error and its place, a cancel, a script that writes, and a restore. With a --dataset of your own,\n"
            "it checks the load and the samples that any table can be asked. Exit status 1 means that a check failed.");
        addTexts(command, "SYSTEM", m_ids, "The systems to check; all of them by default");
        addText(command, "--baseline", m_baseline, "The SQL system whose answers count as right; duckdb by default")
            ->type_name("SYSTEM");
        command->add_flag("--forget", m_forget, "Delete each system's snapshot after its check, to save disk");
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        const Result<Catalog> catalog = Catalog::load();
        LINEUP_CO_TRY(catalog);
        const Result<QList<System>> systems = chosen(*catalog);
        LINEUP_CO_TRY(systems);
        const Result<System> baseline = catalog->system(m_baseline);
        LINEUP_CO_TRY(baseline);
        if (!context.workspace.isEmpty())
            co_return fail(tr("A check needs pristine instances, and it resets them."), tr("Leave out --workspace."));

        Client &client = *context.client;
        const Result<HostInfo> host = co_await client.host();
        LINEUP_CO_TRY(host);
        const QString dataset = context.dataset.isEmpty() ? host->defaultDataset : context.dataset;
        const Policy policy{.timeout = context.timeout.count() ? context.timeout : defaultTimeout};
        std::unique_ptr<CheckSuite> suite;
        const builtins::Generator *generator = builtins::generatorOf(dataset);
        if (generator && std::ranges::contains(catalog->samples(), generator->id, &Sample::dataset))
            suite = std::make_unique<Conformance>(client, *catalog, dataset, policy);
        else
            suite = std::make_unique<TableChecks>(client, dataset, policy);
        {
            ProgressDisplay display;
            const Request request{display.sinkFor(baseline->id), context.stop};
            LINEUP_CO_TRY(co_await suite->learnFrom(*baseline, request));
        }

        QJsonArray reports;
        bool passed = true;
        for (const System &system : *systems) {
            const Result<QList<Check>> checks = co_await check(suite.get(), system, context.stop);
            LINEUP_CO_TRY(checks);
            const op::Forget forget{{system.id, dataset}};
            if (m_forget)
                LINEUP_CO_TRY(co_await client.call(forget));
            const Result<SystemStates> states = co_await client.call(op::Systems{dataset});
            LINEUP_CO_TRY(states);
            reports.append(reportOf(system, *checks, states->systems));
            passed = passed && countOf(*checks, Status::Failed) == 0;
            if (!context.json)
                printReport(system, *checks);
        }
        if (context.json) {
            printJson(QJsonObject{{u"format"_s, 1},
                                  {u"passed"_s, passed},
                                  {u"dataset"_s, dataset},
                                  {u"baseline"_s, baseline->id},
                                  {u"emulated"_s, host->emulated},
                                  {u"systems"_s, reports}});
        }
        co_return passed ? Exit::Success : Exit::Different;
    }

private:
    [[nodiscard]] Result<QList<System>> chosen(const Catalog &catalog) const
    {
        if (m_ids.isEmpty() && !catalog.problems().isEmpty())
            return std::unexpected(catalog.problems().first());
        if (m_ids.isEmpty())
            return catalog.systems();
        QList<System> systems;
        for (const QString &id : m_ids.join(u',').split(u',')) {
            const Result<System> system = catalog.system(id);
            LINEUP_TRY(system);
            systems.append(*system);
        }
        return systems;
    }

    static QCoro::Task<Result<QList<Check>>> check(CheckSuite *suite, System system, std::stop_token stop)
    {
        ProgressDisplay display;
        const Request request{display.sinkFor(system.id), stop};
        const auto onCheck = [&](const QString &name, qsizetype number, qsizetype count) {
            display.showActivity(tr("%1 check %2 of %3: %4").arg(system.id).arg(number).arg(count).arg(name));
        };
        co_return co_await suite->run(system, request, onCheck);
    }

    QStringList m_ids;
    QString m_baseline = u"duckdb"_s;
    bool m_forget = false;
};

} // namespace

std::unique_ptr<Command> checkCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace lineup::cli
