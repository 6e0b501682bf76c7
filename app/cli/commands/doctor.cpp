#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/documents/records/workbook.h"
#include "core/features/talks/rehearsal.h"

namespace lineup::cli {
namespace {

QCoro::Task<Result<>> expect(Context context, Target target, QString query, QString value)
{
    const auto answer = co_await context.client->query(target, query, {}, {.stop = context.stop});
    LINEUP_CO_TRY(answer);
    const Table &table = *answer->table;
    const QString found = table.rowCount() == 1 && table.columnCount() == 1 ? table.cell(0, 0).toString() : QString();
    if (found != value || !answer->notice.isEmpty()) {
        co_return fail(tr("%1 gave \"%2\", not \"%3\". %4").arg(query, found, value, answer->notice),
                       tr("Try LINEUP_ACCEL=tcg, and report this with the output of `lineup doctor`."));
    }
    co_return {};
}

// A size of its own makes sure of a real bake.
QCoro::Task<Result<>> selfTest(Context context, Target target)
{
    const QString count = u"SELECT count(*) FROM hits"_s;
    ProgressDisplay display;
    const Request request{display.sinkFor(target.system), context.stop};
    LINEUP_CO_TRY(co_await context.client->start(target, request));
    LINEUP_CO_TRY(co_await expect(context, target, count, u"101"_s));
    LINEUP_CO_TRY(co_await expect(context, target, u"DELETE FROM hits; "_s + count, u"0"_s));
    LINEUP_CO_TRY(co_await context.client->stop(target)); // which saves it, as for a checkpoint
    LINEUP_CO_TRY(co_await expect(context, target, count, u"0"_s));
    LINEUP_CO_TRY(co_await context.client->reset(target, request));
    co_return co_await expect(context, target, count, u"101"_s);
}

QJsonObject finding(const QString &name, const Result<QString> &outcome)
{
    return {{u"name"_s, name},
            {u"status"_s, outcome ? u"ok"_s : u"failed"_s},
            {u"message"_s, outcome ? *outcome : outcome.error().cause},
            {u"remedy"_s, outcome ? QString() : (outcome.error().detail + u'\n' + outcome.error().remedy).trimmed()}};
}

// What only image builds need does not matter to a talk, so the steps stand in place of the machine's checks.
QCoro::Task<Result<QJsonArray>> rehearseTalk(Context context, QString path)
{
    const Result<Workbook> workbook = Workbook::read(path);
    LINEUP_CO_TRY(workbook);
    if (workbook->steps.isEmpty())
        co_return fail(tr("%1 has no steps.").arg(path), tr("Add a step to it."));
    QJsonArray checks;
    for (const Record &step : workbook->steps) {
        const QString name = tr("step %1").arg(checks.size() + 1);
        ProgressDisplay display;
        const Request request{display.sinkFor(name), context.stop};
        const Result<QString> outcome = co_await rehearse(context.client, step, request);
        if (context.stop.stop_requested())
            co_return cancelled();
        checks << finding(name, outcome);
    }
    co_return checks;
}

QCoro::Task<Result<QJsonArray>> checkMachine(Context context)
{
    const auto reply = co_await context.client->call(u"doctor"_s);
    co_return reply.transform([](const QJsonObject &json) { return json[u"checks"].toArray(); });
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
        auto checking = m_workbook.isEmpty() ? checkMachine(context) : rehearseTalk(context, m_workbook);
        const Result<QJsonArray> found = co_await checking;
        LINEUP_CO_TRY(found);
        QJsonArray checks = *found;
        if (m_selfTest) {
            const Target target{u"sqlite"_s, u"hits:101"_s};
            const Result<> passed = co_await selfTest(context, target);
            co_await context.client->call(u"forget"_s, target.toJson());
            checks << finding(u"self-test"_s,
                              passed.transform([] { return tr("baked, restored, queried, saved and reset"); }));
        }

        bool ok = true;
        QStringList lines;
        for (const auto &check : std::as_const(checks)) {
            ok = ok && check[u"status"] != u"failed"_s;
            lines << check[u"status"].toString().leftJustified(9) + check[u"name"].toString().leftJustified(17) +
                         check[u"message"].toString();
            if (const QString remedy = check[u"remedy"].toString(); !remedy.isEmpty())
                lines << QString(26, u' ') + remedy;
        }
        if (!m_workbook.isEmpty())
            lines << (ok ? tr("The talk is ready, and needs no network.") : tr("The talk is not ready."));
        printOutcome(context.json, lines.join(u'\n'), {{u"ok"_s, ok}, {u"checks"_s, checks}});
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
