#include "core/features/bench/lane.h"

#include "core/protocol/measuring.h"

namespace lineup::bench {
namespace {

constexpr qint64 maxCrowdRows = 100'000;
constexpr qsizetype maxPlanLength = 64 << 10;
constexpr double busyShare = 0.1; // of a guest's CPU time, spent waiting for a core

Result<Answer> decoded(const CrowdAnswer &answer)
{
    Result<RowDecoder> decoder = RowDecoder::create(answer.columns);
    LINEUP_TRY(decoder);
    LINEUP_TRY(decoder->feed(QByteArray::fromBase64(answer.rows.toLatin1())));
    return decoder->finish(false).transform([](const TablePtr &table) { return Answer{table}; });
}

void addAll(QJsonObject &facts, const QJsonObject &more)
{
    for (auto each = more.begin(); each != more.end(); ++each)
        facts[each.key()] = each.value();
}

} // namespace

Outcome outcomeOf(Verdict verdict)
{
    constexpr std::array outcomes{Outcome::Identical, Outcome::Equivalent, Outcome::Inconclusive, Outcome::Different};
    return outcomes[int(verdict)];
}

QCoro::Task<Result<Judgement>> judgeFully(Client *client, QList<Run> runs, RunOptions options)
{
    const Result<Judgement> judgement = co_await judge(runs, {}, options.stop);
    if (!judgement || !judgement->canSettle())
        co_return judgement;
    co_return co_await settle(client, *judgement, options);
}

Lane::Lane(Client *client, Entrant entrant, std::chrono::milliseconds timeout, Request request)
    : m_client(client), m_entrant(std::move(entrant)), m_options{timeout}, m_request(std::move(request)),
      m_now(m_entrant.measurement)
{
    m_now.facts[u"text"] = m_entrant.question.text;
    m_common = m_now;
}

template<typename T>
bool Lane::succeeded(const Result<T> &result)
{
    if (!result)
        worsen(Outcome::Error, result.error().text());
    return result.has_value();
}

void Lane::worsen(Outcome outcome, const QString &why)
{
    if (outcome <= m_now.outcome)
        return;
    m_now.outcome = outcome;
    m_now.message = outcome > Outcome::Unchecked ? why : QString();
}

QCoro::Task<Result<Answer>> Lane::ask()
{
    return m_client->query(m_entrant.question.target, m_entrant.question.text, m_options, m_request);
}

QCoro::Task<> Lane::check(Answer answer)
{
    const QList<Run> runs{firstRun(), {m_entrant.question, answer}};
    const RunOptions options{.query = m_options, .stop = m_request.stop};
    const Result<Judgement> judgement = co_await judgeFully(m_client, runs, options);
    if (succeeded(judgement))
        worsen(outcomeOf(*judgement->verdict), tr("Its answer changes from one run to the next."));
}

QCoro::Task<> Lane::enter()
{
    succeeded(co_await warmUp());
    m_common = m_now;
}

QCoro::Task<Result<>> Lane::warmUp()
{
    const op::Stage stage{target(), m_entrant.freshGuest.has_value(), m_entrant.freshGuest.value_or(GuestSize())};
    const auto staged = co_await m_client->call(stage, m_request);
    LINEUP_CO_TRY(staged);
    addAll(m_now.facts, wire::toJson(*staged));
    if (!m_entrant.setup.isEmpty()) {
        const auto done = co_await m_client->query(m_entrant.question.target, m_entrant.setup, m_options, m_request);
        if (!done)
            co_return fail(tr("The setup failed: %1").arg(done.error().cause), done.error().remedy);
    }

    const Result<Answer> first = co_await ask();
    LINEUP_CO_TRY(first);
    if (first->table->columnCount() == 0) {
        co_return fail(tr("It gives no result to check, so it was not repeated."),
                       tr("End it with a query. In a suite, what prepares the data goes under the name setup."));
    }
    m_first = *first;
    m_now.facts[u"emulated"] = first->emulated;
    if (!first->host.isEmpty())
        m_now.facts[u"host"] = first->host;
    m_hotFacts[u"rows"] = first->table->rowCount();
    if (first->firstAfterRestore)
        m_hotFacts[u"first_after_restore_seconds"] = first->seconds;

    // Sampling memory disturbs the engine, so it is done in a run that is not timed.
    const op::Memory watch{target(), true};
    LINEUP_CO_TRY(co_await m_client->call(watch, m_request));
    const Result<Answer> second = co_await ask();
    const auto peak = co_await m_client->call(op::Memory{target()}, m_request);
    LINEUP_CO_TRY(second);
    LINEUP_CO_TRY(peak);
    m_hotFacts[u"peak_memory_bytes"] = peak->peakMemoryBytes;
    co_await check(*second);
    co_return {};
}

void Lane::confirm(Outcome outcome, const QString &why)
{
    worsen(outcome, why);
    m_common = m_now;
}

QCoro::Task<QList<double>> Lane::pilot(int rounds, double budgetSeconds)
{
    QList<double> runs;
    while (runs.size() < rounds && budgetSeconds > 0) {
        const Result<Answer> answer = co_await ask();
        if (!succeeded(answer))
            break;
        runs << answer->seconds;
        budgetSeconds -= answer->seconds;
        co_await check(*answer);
    }
    co_return runs;
}

QCoro::Task<> Lane::explain()
{
    const Result<QString> plan = co_await planOf(m_client, m_entrant.question, m_options.timeout, m_request);
    m_hotFacts[u"plan"] = plan.value_or(QString()).left(maxPlanLength);
}

void Lane::begin(Mode mode, int clients)
{
    m_now = m_common;
    m_now.setting.mode = mode;
    m_now.setting.clients = clients;
    m_transfers.clear();
    m_usage.clear();
}

QCoro::Task<std::optional<Lane::Usage>> Lane::meter()
{
    const auto reply = co_await m_client->call(op::Meter{target()}, m_request);
    if (!reply)
        co_return std::nullopt;
    co_return Usage{reply->cpuSeconds, reply->starvedSeconds, reply->diskReadBytes, reply->hostReadBytes};
}

QCoro::Task<> Lane::addUsageSince(std::optional<Usage> before)
{
    const std::optional<Usage> after = co_await meter();
    if (before && after) {
        m_usage << Usage{after->cpuSeconds - before->cpuSeconds, after->starvedSeconds - before->starvedSeconds,
                         after->diskBytes - before->diskBytes, after->hostBytes - before->hostBytes};
    }
}

QCoro::Task<Result<Answer>> Lane::time()
{
    const std::optional<Usage> before = co_await meter();
    const Result<Answer> answer = co_await ask();
    if (!succeeded(answer))
        co_return answer;
    co_await addUsageSince(before);
    co_await check(*answer);
    co_return answer;
}

void Lane::record(const Answer &answer)
{
    m_now.runs << answer.seconds;
    m_transfers << std::max(0.0, answer.totalSeconds - answer.seconds);
}

QCoro::Task<> Lane::runHot()
{
    Result<Answer> answer = co_await time();
    // A pool that is short of memory has put it on disk meanwhile, so that was a warm-up.
    if (answer && answer->firstAfterRestore)
        answer = co_await time();
    if (answer)
        record(*answer);
}

QCoro::Task<> Lane::runCold()
{
    const auto cooled = co_await m_client->call(op::Cool{target()}, m_request);
    if (!succeeded(cooled))
        co_return;
    if (cooled->inMemory) {
        worsen(Outcome::Skipped, tr("It keeps its data in memory, so it has no cold runs."));
        co_return;
    }
    if (const Result<Answer> answer = co_await time())
        record(*answer);
}

QCoro::Task<> Lane::runCrowd(int rounds)
{
    const int queries = m_now.setting.clients * (rounds + 1);
    const double timeout = std::min(double(m_options.timeout.count()) * queries, 2e9);
    const op::Crowd crowd{.target = target(),
                          .statements = {m_entrant.question.text},
                          .maxRows = maxCrowdRows,
                          .clients = m_now.setting.clients,
                          .rounds = rounds,
                          .timeout = std::chrono::milliseconds(qint64(timeout))};
    const std::optional<Usage> before = co_await meter();
    const auto reply = co_await m_client->call(crowd, m_request);
    if (!reply && reply.error().kind == Error::Kind::Unsupported) {
        worsen(Outcome::Skipped, reply.error().cause);
        co_return;
    }
    if (!succeeded(reply))
        co_return;
    co_await addUsageSince(before);
    for (const double latency : reply->latencies)
        m_now.runs << std::max(0.0, latency);
    m_now.facts[u"queries_per_second"] = double(m_now.runs.size()) / std::max(1e-9, reply->seconds);
    for (const CrowdAnswer &each : reply->answers) {
        const Result<Answer> answer = decoded(each);
        if (succeeded(answer))
            co_await check(*answer);
    }
}

Measurement Lane::finish()
{
    const Mode mode = m_now.setting.mode;
    if (mode == Mode::Hot) {
        m_common.outcome = m_now.outcome;
        m_common.message = m_now.message;
        addAll(m_now.facts, m_hotFacts);
    }
    if (const std::optional<Summary> transfer = summarize(m_transfers))
        m_now.facts[u"transfer_seconds"] = transfer->median;
    if (mode != Mode::Concurrent && summarize(m_now.runs).value_or(Summary()).outliers > 0)
        m_now.warnings << tr("Some runs are outliers");
    if (m_usage.isEmpty())
        return m_now;

    double waitingBeyondShare = 0;
    for (const Usage &usage : std::as_const(m_usage))
        waitingBeyondShare += usage.starvedSeconds - busyShare * usage.cpuSeconds;
    if (waitingBeyondShare > 0.001 * double(m_usage.size()))
        m_now.warnings << tr("The host was busy, and guests waited for a core");
    const qint64 diskBytes = std::ranges::min(m_usage, {}, &Usage::diskBytes).diskBytes;
    const qint64 hostBytes = std::ranges::min(m_usage, {}, &Usage::hostBytes).hostBytes;
    m_now.facts[u"disk_read_bytes"] = diskBytes;
    m_now.facts[u"host_read_bytes"] = hostBytes;
    if (mode == Mode::Cold && (diskBytes <= 0 || hostBytes <= 0))
        m_now.warnings << tr("A cold run read nothing from the host's disk");
    return m_now;
}

} // namespace lineup::bench
