#include "core/features/check/conformance.h"

#include "core/model/table/resultfile.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace lineup {
namespace {

using Status = Check::Status;

constexpr auto cancelAfter = 1500ms;    // long enough for an emulated engine to have begun
constexpr qsizetype behaviourCount = 5; // load, oddities, error, cancel and restore

Sample odditiesSample()
{
    return {.id = u"check-oddities"_s, .orderBy = {0}};
}

Sample probeSample()
{
    return {.id = u"overview"_s};
}

Check cancelCheck(const System &system, const Result<bool> &stopped)
{
    const QString name = u"cancel"_s;
    if (!stopped)
        return {name, Status::Failed, stopped.error().text()};
    if (*stopped)
        return {name};
    if (const QString cause = system.deviations.value(u"check-endless"_s); !cause.isEmpty())
        return {name, Status::Expected, cause};
    return {name, Status::Failed, tr("The engine did not stop its query, so its instance was replaced.")};
}

} // namespace

Conformance::Conformance(Client &client, const Catalog &catalog, QString dataset, Policy policy)
    : m_client(client), m_catalog(catalog), m_dataset(std::move(dataset)), m_policy(std::move(policy))
{
}

QCoro::Task<Result<Answer>> Conformance::ask(System system, QString sampleId, Request request)
{
    const Result<QString> text = Catalog::sampleText(system, sampleId);
    LINEUP_CO_TRY(text);
    co_return co_await answerTo(&m_client, system, targetOf(system), *text, m_policy, request);
}

QCoro::Task<Result<Answer>> Conformance::askForType(System system, QString type, Request request)
{
    return answerTo(&m_client, system, targetOf(system), system.typeQueries[type], m_policy, std::move(request));
}

QCoro::Task<Result<>> Conformance::learnFrom(System baseline, Request request)
{
    LINEUP_CO_TRY(co_await m_client.start(targetOf(baseline), request));
    QList<Sample> samples = m_catalog.samples();
    samples.append(odditiesSample());
    for (const Sample &sample : std::as_const(samples)) {
        Result<Answer> answer = co_await ask(baseline, sample.id, request);
        if (!answer) {
            answer.error().cause = tr("The baseline failed on %1: %2").arg(sample.id, answer.error().cause);
            co_return std::unexpected(answer.error());
        }
        m_expected[sample.id] = answer->table;
    }
    for (const QString &type : baseline.typeQueries.keys()) {
        const Result<Answer> answer = co_await askForType(baseline, type, request);
        LINEUP_CO_TRY(answer);
        m_expectedTypes[type] = answer->table;
    }
    co_return co_await m_client.release(targetOf(baseline));
}

Check Conformance::judge(const System &system, const Sample &sample, const Result<Answer> &answer) const
{
    Check check = Check::of(sample.id, m_expected[sample.id], answer, {.orderBy = sample.orderBy});
    const bool differs = check.outcome == Status::Failed && check.verdict;
    if (differs && sample.tour) {
        check.outcome = Status::Expected;
        check.detail = system.deviations.value(sample.id, check.detail);
    } else if (differs && system.deviations.contains(sample.id)) {
        const Check stated = judgeDeviation(system, sample, answer);
        check.outcome = stated.outcome;
        check.detail = stated.detail;
    }
    return check;
}

Check Conformance::judgeDeviation(const System &system, const Sample &sample, const Result<Answer> &answer) const
{
    const QString path = Catalog::deviationFile(system, sample.id, m_dataset);
    if (!QFile::exists(path)) {
        return {sample.id, Status::Failed,
                tr("Its deviation states no answer for this dataset. If this one is the engine's own, save it:\n"
                   "lineup query %1 --dataset %2 --sample %3 --json > %4")
                    .arg(system.id, m_dataset, sample.id, path)};
    }
    const Result<ResultFile> stated = readResultFile(path);
    if (!stated)
        return {sample.id, Status::Failed, stated.error().text()};
    const Check check = Check::of(sample.id, stated->table, answer, {.orderBy = sample.orderBy});
    if (check.outcome == Status::Passed)
        return {sample.id, Status::Expected, system.deviations[sample.id]};
    return {sample.id, Status::Failed, tr("It is not the answer that its deviation states. %1").arg(check.detail)};
}

QCoro::Task<Result<Answer>> Conformance::probe(System system, Request request)
{
    const Sample sample = probeSample();
    const Result<Answer> answer = co_await ask(system, sample.id, request);
    if (const Check check = judge(system, sample, answer); check.outcome != Status::Passed)
        co_return fail(tr("Afterwards, the sample %1 fails: %2").arg(sample.id, check.detail));
    co_return answer;
}

QCoro::Task<Result<>> Conformance::survivesError(System system, Request request)
{
    const Result<Answer> answer = co_await ask(system, u"check-error"_s, request);
    if (answer)
        co_return fail(tr("check-error gave a result, and no error."));
    if (answer.error().kind != Error::Kind::Engine)
        co_return std::unexpected(answer.error());
    LINEUP_CO_TRY(co_await probe(system, request));
    co_return {};
}

// Whether the engine stopped by itself, and so kept its instance.
QCoro::Task<Result<bool>> Conformance::survivesCancel(System system, Request request)
{
    LINEUP_CO_TRY(co_await probe(system, request));
    std::stop_source cancel;
    const auto stop = [&cancel] { cancel.request_stop(); };
    const std::stop_callback onInterrupt(request.stop, stop);
    QTimer timer;
    timer.callOnTimeout(&timer, stop);
    timer.start(cancelAfter);
    const Request endless{request.onProgress, cancel.get_token()};
    const Result<Answer> answer = co_await ask(system, u"check-endless"_s, endless);
    if (answer)
        co_return fail(tr("check-endless ended by itself."));
    if (answer.error().kind != Error::Kind::Cancelled)
        co_return std::unexpected(answer.error());

    const Result<Answer> next = co_await probe(system, request);
    LINEUP_CO_TRY(next);
    co_return !next->firstAfterRestore;
}

QCoro::Task<Result<>> Conformance::restores(System system, Request request)
{
    LINEUP_CO_TRY(co_await ask(system, u"check-change"_s, request));
    if (co_await probe(system, request))
        co_return fail(tr("check-change left the data as it was."));
    LINEUP_CO_TRY(co_await m_client.reset(targetOf(system), request));
    LINEUP_CO_TRY(co_await probe(system, request));
    co_return {};
}

QCoro::Task<Result<QList<Check>>> Conformance::run(System system, Request request, CheckSink onCheck)
{
    QList<Check> checks;
    const auto record = [&](const Check &check) -> Result<> {
        if (request.stop.stop_requested())
            return cancelled();
        checks.append(check);
        return {};
    };

    // No snapshot is taken of a load whose row counts or checksums are wrong.
    const Result<> started = co_await m_client.start(targetOf(system), request);
    LINEUP_CO_TRY(record(Check::of(u"load"_s, started)));
    if (!started)
        co_return checks;

    const auto applies = [&system](const Sample &sample) { return !sample.tour || system.language == u"sql"; };
    QStringList types = system.typeQueries.keys();
    types.removeIf([this](const QString &type) { return !m_expectedTypes.contains(type); });
    const qsizetype count = behaviourCount + types.size() + std::ranges::count_if(m_catalog.samples(), applies);
    const auto begin = [&](const QString &name) { onCheck(name, checks.size() + 1, count); };

    for (const Sample &sample : m_catalog.samples()) {
        if (!applies(sample))
            continue;
        begin(sample.id);
        Check check{sample.id, Status::Missing, system.missingSamples.value(sample.id)};
        if (!system.missingSamples.contains(sample.id))
            check = judge(system, sample, co_await ask(system, sample.id, request));
        check.kind = sample.tour ? u"tour"_s : u"sample"_s;
        LINEUP_CO_TRY(record(check));
    }

    for (const QString &type : std::as_const(types)) {
        const QString name = u"type-"_s + type;
        begin(name);
        const Result<Answer> answer = co_await askForType(system, type, request);
        Check check = Check::of(name, m_expectedTypes[type], answer, {});
        check.kind = u"type"_s;
        LINEUP_CO_TRY(record(check));
    }

    begin(u"oddities"_s);
    const Sample awkward = odditiesSample();
    Check oddities = judge(system, awkward, co_await ask(system, awkward.id, request));
    oddities.name = u"oddities"_s;
    LINEUP_CO_TRY(record(oddities));
    begin(u"error"_s);
    const Result<> afterError = co_await survivesError(system, request);
    LINEUP_CO_TRY(record(Check::of(u"error"_s, afterError)));
    begin(u"cancel"_s);
    const Result<bool> stopped = co_await survivesCancel(system, request);
    LINEUP_CO_TRY(record(cancelCheck(system, stopped)));
    begin(u"restore"_s);
    const Result<> afterReset = co_await restores(system, request);
    LINEUP_CO_TRY(record(Check::of(u"restore"_s, afterReset)));
    LINEUP_CO_TRY(co_await m_client.release(targetOf(system)));
    co_return checks;
}

} // namespace lineup
