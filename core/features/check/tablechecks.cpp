#include "core/features/check/tablechecks.h"

namespace lineup {
namespace {

using Status = Check::Status;

constexpr qint64 mostRows = 100'000; // the load's checksums vouch for a longer table

QString nameOf(const TableSample &sample)
{
    const QString name = sample.task + u' ' + sample.table.name;
    return sample.column < 0 ? name : name + u'.' + sample.table.columnTypes[sample.column].name;
}

} // namespace

TableChecks::TableChecks(Client &client, QString dataset, Policy policy)
    : m_client(client), m_dataset(std::move(dataset)), m_policy(std::move(policy))
{
    m_policy.maxRows = mostRows;
}

QCoro::Task<Result<QList<TableSchema>>> TableChecks::load(System system, Request request)
{
    LINEUP_CO_TRY(co_await m_client.start(targetOf(system), request));
    co_return co_await m_client.schema(targetOf(system), request);
}

QCoro::Task<Result<Answer>> TableChecks::ask(System system, Result<QString> text, Request request)
{
    LINEUP_CO_TRY(text);
    co_return co_await answerTo(&m_client, system, targetOf(system), *text, m_policy, request);
}

QCoro::Task<Result<>> TableChecks::learnFrom(System baseline, Request request)
{
    const Result<QList<TableSchema>> schema = co_await load(baseline, request);
    LINEUP_CO_TRY(schema);
    for (const TableSchema &table : *schema) {
        for (const TableSample &sample : TableSample::allFor(table)) {
            Result<Answer> answer = co_await ask(baseline, sample.textFor(baseline, *schema), request);
            if (!answer) {
                answer.error().cause = tr("The baseline failed on %1: %2").arg(nameOf(sample), answer.error().cause);
                co_return std::unexpected(answer.error());
            }
            if (!answer->table->truncated())
                m_lessons.append({sample, answer->table});
        }
    }
    co_return co_await m_client.release(targetOf(baseline));
}

QCoro::Task<Result<QList<Check>>> TableChecks::run(System system, Request request, CheckSink onCheck)
{
    const Result<QList<TableSchema>> schema = co_await load(system, request);
    if (request.stop.stop_requested())
        co_return cancelled();
    QList<Check> checks{Check::of(u"load"_s, schema.transform([](const auto &) {}))};
    if (!schema)
        co_return checks;

    for (const auto &[sample, expected] : std::as_const(m_lessons)) {
        const QString name = nameOf(sample);
        onCheck(name, checks.size() + 1, m_lessons.size() + 1);
        Check check{name};
        if (const Result<QString> pattern = Catalog::sampleText(system, sample.task); !pattern) {
            check = {name, Status::Missing, pattern.error().cause};
        } else {
            const Result<Answer> answer = co_await ask(system, sample.textFor(system, *schema), request);
            check = Check::of(name, expected, answer, sample.compareOptions(*expected));
            const bool byEngine = answer || answer.error().kind == Error::Kind::Engine;
            if (check.outcome == Status::Failed && byEngine && system.deviations.contains(sample.task))
                check = {name, Status::Expected, system.deviations[sample.task], check.verdict};
            const bool sortsText = sample.column >= 0 && expected->columns().value(0).type == Type::Text;
            if (check.verdict == Verdict::Different && sortsText && !system.collation.isEmpty())
                check = {name, Status::Expected, tr("Its collation is %1. %2").arg(system.collation, check.detail),
                         check.verdict};
        }
        if (request.stop.stop_requested())
            co_return cancelled();
        check.kind = u"table"_s;
        checks.append(check);
    }
    LINEUP_CO_TRY(co_await m_client.release(targetOf(system)));
    co_return checks;
}

} // namespace lineup
