#include "core/features/check/conformance.h"

#include "core/model/table/resultfile.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace lineup {
namespace {

using Status = Check::Status;

constexpr auto cancelAfter = 1500ms;    // long enough for an emulated engine to have begun
constexpr qsizetype behaviourCount = 7; // load, oddities, error, place, cancel, script and restore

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

// Not every engine tells one.
Check placeCheck(const System &system, const Run &faulty)
{
    const QString name = u"place"_s;
    // In a script, a statement whose message tells no place is underlined whole.
    const bool whole = faulty.statements.size() > 1 && faulty.errorPlaces.size() == 1 &&
                       std::ranges::contains(faulty.statements, faulty.errorPlaces.first(), &Statement::span);
    if (!faulty.errorPlaces.isEmpty() && !whole)
        return {name, Status::Passed, tr("Line %1").arg(faulty.answer.error().line)};
    if (const QString cause = system.deviations.value(u"check-error"_s); !cause.isEmpty())
        return {name, Status::Expected, cause};
    return {name, Status::Missing,
            tr("No pattern of error_positions finds a place in: %1")
                .arg(faulty.answer ? QString() : faulty.answer.error().cause)};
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

Question Conformance::scriptOf(const System &system, const QString &sampleId) const
{
    const Result<QString> text = Catalog::sampleText(system, sampleId);
    Question question{targetOf(system), system.name, system.language, text.value_or(QString())};
    if (!text)
        question.gap = text.error();
    return question;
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
    m_baseline = baseline;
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

QCoro::Task<Result<>> Conformance::survivesError(System system, Run faulty, Request request)
{
    if (faulty.answer)
        co_return fail(tr("check-error gave a result, and no error."));
    if (faulty.answer.error().kind != Error::Kind::Engine)
        co_return std::unexpected(faulty.answer.error());
    LINEUP_CO_TRY(co_await probe(system, request));
    co_return {};
}

// An engine may refuse to write. What it does write must be seen, and be what the baseline wrote.
QCoro::Task<Check> Conformance::writesAlike(System system, Request request)
{
    const QString name = u"script"_s;
    const QString sampleId = u"check-script"_s;
    if (system.missingSamples.contains(sampleId))
        co_return {name, Status::Expected, system.missingSamples[sampleId]};
    QList<Question> step{scriptOf(m_baseline, sampleId), scriptOf(system, sampleId)};
    if (step.last().gap)
        co_return {name, Status::Missing, step.last().gap->cause};
    step.first().target.slot = u"baseline"_s;
    const Watcher watcher{.stop = request.stop};
    const Result<Judgement> judgement = co_await runStep(&m_client, step, m_policy, watcher);
    co_await m_client.release(step.first().target);
    if (!judgement)
        co_return {name, Status::Failed, judgement.error().text()};
    for (const Run &each : judgement->runs) {
        if (!each.answer) {
            const Error &error = each.answer.error();
            co_return {name, error.kind == Error::Kind::Engine ? Status::Missing : Status::Failed,
                       u"%1: %2"_s.arg(each.question.label, error.cause)};
        }
    }
    const Run &run = judgement->runs.last();
    const std::optional<Verdict> verdict = judgement->verdict;
    if (verdict == Verdict::Inconclusive && system.deviations.contains(sampleId))
        co_return {name, Status::Expected, system.deviations[sampleId], verdict};
    if (!run.changedTables() && verdict != Verdict::Different)
        co_return {name, Status::Failed, tr("Its write was not seen. See `writes` in the manifest's [dialect].")};
    if (verdict && agrees(*verdict))
        co_return {name, Status::Passed, {}, verdict};
    QStringList why{judgement->summary()};
    for (const Pairing &pairing : judgement->pairings)
        why << pairing.comparison.summary;
    co_return {name, Status::Failed, why.join(u' '), verdict};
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
    const Question mistake = scriptOf(system, u"check-error"_s);
    const Run faulty = co_await lineup::ask(&m_client, mistake, m_policy, request);
    const Result<> afterError = co_await survivesError(system, faulty, request);
    LINEUP_CO_TRY(record(Check::of(u"error"_s, afterError)));
    begin(u"place"_s);
    LINEUP_CO_TRY(record(placeCheck(system, faulty)));
    begin(u"cancel"_s);
    const Result<bool> stopped = co_await survivesCancel(system, request);
    LINEUP_CO_TRY(record(cancelCheck(system, stopped)));
    begin(u"script"_s);
    const Check script = co_await writesAlike(system, request);
    LINEUP_CO_TRY(record(script));
    begin(u"restore"_s);
    const Result<> afterReset = co_await restores(system, request);
    LINEUP_CO_TRY(record(Check::of(u"restore"_s, afterReset)));
    LINEUP_CO_TRY(co_await m_client.release(targetOf(system)));
    co_return checks;
}

} // namespace lineup
