#include "core/protocol/doctor.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/documents/records/workbook.h"
#include "core/features/talks/rehearsal.h"
#include "core/model/catalog/builtins.h"
#include "core/protocol/instances.h"
#include "core/run/runner.h"

namespace lineup::cli {
namespace {

using Status = DoctorCheck::Status;

constexpr int selfTestRows = 101; // A size of its own makes sure of a real bake.

QCoro::Task<Result<>> expect(Context context, Target target, QString query, QString value)
{
    const Question question{target, target.system, u"sql"_s, query};
    const Policy policy{.effects = Policy::Effects::Never};
    const Run run = co_await ask(context.client, question, policy, {.stop = context.stop});
    const Result<Answer> &answer = run.answer;
    LINEUP_CO_TRY(answer);
    const Table &table = *answer->table;
    const QString found = table.rowCount() == 1 && table.columnCount() == 1 ? table.cell(0, 0).toString() : QString();
    if (found != value || !answer->notice.isEmpty()) {
        co_return fail(tr("%1 gave \"%2\", not \"%3\". %4").arg(query, found, value, answer->notice),
                       tr("Try LINEUP_ACCEL=tcg, and report this with the output of `lineup doctor`."));
    }
    co_return {};
}

QCoro::Task<Result<>> selfTest(Context context, Target target, QString table)
{
    const QString count = u"SELECT count(*) FROM "_s + table;
    const QString rows = QString::number(selfTestRows);
    ProgressDisplay display;
    const Request request{display.sinkFor(target.system), context.stop};
    LINEUP_CO_TRY(co_await context.client->start(target, request));
    LINEUP_CO_TRY(co_await expect(context, target, count, rows));
    LINEUP_CO_TRY(co_await expect(context, target, u"DELETE FROM %1; %2"_s.arg(table, count), u"0"_s));
    LINEUP_CO_TRY(co_await context.client->stop(target)); // which saves it, as for a checkpoint
    LINEUP_CO_TRY(co_await expect(context, target, count, u"0"_s));
    LINEUP_CO_TRY(co_await context.client->reset(target, request));
    co_return co_await expect(context, target, count, rows);
}

DoctorCheck finding(const QString &name, const Result<QString> &outcome)
{
    if (outcome)
        return {name, Status::Ok, *outcome};
    const Error &error = outcome.error();
    return {name, Status::Failed, error.cause, (error.detail + u'\n' + error.remedy).trimmed()};
}

// What only image builds need does not matter to a talk, so the steps stand in place of the machine's checks.
QCoro::Task<Result<DoctorReport>> rehearseTalk(Context context, QString path)
{
    const Result<Workbook> workbook = Workbook::read(path);
    LINEUP_CO_TRY(workbook);
    if (workbook->steps.isEmpty())
        co_return fail(tr("%1 has no steps.").arg(path), tr("Add a step to it."));
    QList<DoctorCheck> checks;
    for (const Record &step : workbook->steps) {
        const QString name = tr("step %1").arg(checks.size() + 1);
        ProgressDisplay display;
        const Request request{display.sinkFor(name), context.stop};
        const Result<QString> outcome = co_await rehearse(context.client, step, request);
        if (context.stop.stop_requested())
            co_return cancelled();
        checks << finding(name, outcome);
    }
    co_return DoctorReport{checks};
}

class DoctorCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("doctor", "Check that this machine can build and run guests");
        addText(command, "WORKBOOK", m_workbook, "Rehearse this talk instead, and say whether it is ready");
        command->add_flag("--self-test", m_selfTest, "Also bake, restore, query and save a small SQLite guest");
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        auto checking = m_workbook.isEmpty() ? context.client->call(op::Doctor()) : rehearseTalk(context, m_workbook);
        const Result<DoctorReport> found = co_await checking;
        LINEUP_CO_TRY(found);
        QList<DoctorCheck> checks = found->checks;
        if (m_selfTest) {
            LINEUP_CO_TRY(builtins::status());
            const builtins::Generator &generator = builtins::generators().first();
            const Target target{u"sqlite"_s, generator.nameAt(selfTestRows)};
            const Result<> passed = co_await selfTest(context, target, generator.tables.first());
            co_await context.client->call(op::Forget{target});
            checks << finding(u"self-test"_s,
                              passed.transform([] { return tr("baked, restored, queried, saved and reset"); }));
        }

        bool ok = true;
        QStringList lines;
        for (const DoctorCheck &check : std::as_const(checks)) {
            ok = ok && check.status != Status::Failed;
            lines << wire::encode(check.status).toString().leftJustified(9) + check.name.leftJustified(17) +
                         check.message;
            if (!check.remedy.isEmpty())
                lines << QString(26, u' ') + check.remedy;
        }
        if (!m_workbook.isEmpty())
            lines << (ok ? tr("The talk is ready, and needs no network.") : tr("The talk is not ready."));
        printOutcome(context.json, lines.join(u'\n'), {{u"ok"_s, ok}, {u"checks"_s, wire::toJson(checks)}});
        co_return ok ? Exit::Success : Exit::Error;
    }

private:
    QString m_workbook;
    bool m_selfTest = false;
};

} // namespace

std::unique_ptr<Command> doctorCommand()
{
    return std::make_unique<DoctorCommand>();
}

} // namespace lineup::cli
