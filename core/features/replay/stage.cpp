#include "core/features/replay/stage.h"

#include "core/features/replay/references.h"
#include "core/features/replay/script.h"

#include <QDateTime>

namespace lineup::replay {
namespace {

// Each application has another port, which shows in the links that it makes.
HttpResponse withoutPort(HttpResponse response, quint16 port)
{
    for (const QString &host : {u"127.0.0.1"_s, u"localhost"_s}) {
        const QString address = host + u':' + QString::number(port);
        response.body.replace(address.toUtf8(), host.toUtf8());
        for (auto &[name, value] : response.headers)
            value.replace(address, host);
    }
    return response;
}

} // namespace

struct Stage::Performance {
    Branch *branch = nullptr;
    Trace trace;
    std::array<Application, 2> applications;
    QHash<int, HttpResponse> responses;
    qint64 beginMs = QDateTime::currentMSecsSinceEpoch();
    bool over = false;

    // False if it was a stop, and not the application's fault.
    bool blame(int version, const Error &error)
    {
        Exchange &exchange = trace.exchanges.last();
        exchange.turn.version = version;
        exchange.problem = error.cause;
        exchange.output = error.detail;
        trace.hung = applications.at(version).hangs();
        over = trace.hung || !applications.at(version).isRunning();
        return error.kind != Error::Kind::Cancelled;
    }

    // One that has died after its last answer has no next request to fail at.
    void blameTheDead()
    {
        for (const int version : {0, 1}) {
            if (over || !trace.schedule.uses(version) || applications.at(version).isRunning())
                continue;
            trace.exchanges.last().response.reset();
            blame(version, applications.at(version).crash().error());
        }
    }
};

Stage::Stage(Scenario scenario, Request request) : m_scenario(std::move(scenario)), m_request(std::move(request)) {}

void Stage::note(const QString &text)
{
    if (!m_notes.contains(text))
        m_notes << text;
}

QCoro::Task<Result<>> Stage::open(Venue venue)
{
    LINEUP_CO_TRY(co_await m_server.open(venue, m_scenario.system, m_request));
    const Result<Address> base = co_await m_server.copy(u"base"_s, m_server.origin(!m_scenario.setup.isEmpty()));
    LINEUP_CO_TRY(base);
    m_base = *base;
    if (m_scenario.setup.isEmpty())
        co_return {};
    const Result<QStringList> notes = co_await runScript(m_base, m_scenario.setup, m_request.stop);
    LINEUP_CO_TRY(notes);
    m_notes << *notes;
    co_return {};
}

QCoro::Task<Result<>> Stage::migrate()
{
    if (m_scenario.migrate.isEmpty())
        co_return {};
    const Result<Address> copy = co_await m_server.copy(u"migrated"_s, m_base);
    LINEUP_CO_TRY(copy);
    const Result<Migration> migration = co_await replay::migrate(*copy, m_scenario.migrate, m_request.stop);
    LINEUP_CO_TRY(migration);
    m_migrated = *copy;
    m_migration = migration->changes;
    m_notes << migration->notes;
    co_return {};
}

QCoro::Task<Result<>> Stage::close()
{
    m_branches.clear();
    co_return co_await m_server.close();
}

QCoro::Task<Result<Branch *>> Stage::branch(bool migrated, Ground ground)
{
    migrated = migrated && m_migrated;
    const BranchKind kind = ground == Ground::Branch ? m_scenario.branch : BranchKind::Undo;
    const QString name = (migrated ? u"migrated_"_s : u"base_"_s) + (kind == BranchKind::Undo ? u"undo"_s : u"views"_s);
    Branch &branch =
        m_branches.try_emplace(name, &m_server, name, migrated ? *m_migrated : m_base, kind, m_request.stop)
            .first->second;
    LINEUP_CO_TRY(co_await branch.reset(ground == Ground::NewCopy));
    if (!branch.escape().isEmpty())
        note(tr("A reset copied the whole database, because of %1.").arg(branch.escape()));
    co_return &branch;
}

QCoro::Task<Result<>> Stage::takeChanges(Performance *performance, QList<Entry> *entries)
{
    if (m_scenario.settleMs > 0)
        co_await delay(std::chrono::milliseconds(m_scenario.settleMs), m_request.stop);
    const Exchange &exchange = performance->trace.exchanges.last();
    const qint64 elapsedMs = QDateTime::currentMSecsSinceEpoch() - performance->beginMs;
    const Result<Changes> changes = co_await performance->branch->take(exchange.turn.call + 1);
    LINEUP_CO_TRY(changes);
    // The server's clock is not ours, and a guest's falls behind on a busy host. The period spans both.
    Period &period = performance->trace.period;
    period = {std::min(period.begin, changes->clockMs - elapsedMs), std::max(period.end, changes->clockMs)};
    // Where v1 stays within the limit, a part of another version's changes is enough to show a difference.
    if (changes->truncated && !performance->trace.schedule.migrated) {
        co_return fail(tr("Request %1 changes more than 100,000 rows.").arg(exchange.turn.call + 1),
                       tr("Leave it out, or give the scenario less data."));
    }
    *entries << changes->entries;
    co_return {};
}

QCoro::Task<Result<>> Stage::startApplications(Performance *performance)
{
    const Schedule &schedule = performance->trace.schedule;
    performance->trace.exchanges << Exchange{.turn = {atStart, int(schedule.uses(1))},
                                             .changes = schedule.uses(0) ? QList<Entry>() : m_migration};
    // One after the other, because each may set up tables as it starts.
    for (int version = 0; version < 2 && !performance->over; ++version) {
        if (!schedule.uses(version))
            continue;
        const Result<> started = co_await performance->applications.at(version).start(
            m_scenario, version, performance->branch->address(), m_request.stop);
        if (!started && !performance->blame(version, started.error()))
            co_return cancelled();
    }
    co_return co_await takeChanges(performance, &performance->trace.exchanges.last().changes);
}

QCoro::Task<Result<>> Stage::serve(Performance *performance, Call call, Turn turn)
{
    Exchange &exchange = performance->trace.exchanges.emplaceBack(Exchange{.turn = turn});
    const Result<HttpRequest> request = fill(call, performance->responses);
    if (!request) {
        exchange.unsent = true;
        exchange.problem = request.error().cause;
        co_return {};
    }
    Application &application = performance->applications.at(turn.version);
    const Result<HttpResponse> response = co_await application.ask(*request, m_request.stop);
    if (!response && !performance->blame(turn.version, response.error()))
        co_return cancelled();
    LINEUP_CO_TRY(co_await takeChanges(performance, &exchange.changes));
    if (response) {
        exchange.response = withoutPort(*response, application.port());
        exchange.output = application.output();
        performance->responses.insert(turn.call, *exchange.response);
    }
    co_return {};
}

QCoro::Task<Result<Trace>> Stage::play(QList<Call> calls, Schedule schedule, Ground ground)
{
    const Result<Branch *> ready = co_await branch(schedule.migrated, ground);
    LINEUP_CO_TRY(ready);
    Performance performance{.branch = *ready, .trace = {schedule}};
    Trace &trace = performance.trace;
    trace.onNewCopy = (*ready)->isNewCopy() && (ground == Ground::NewCopy || m_scenario.branch == BranchKind::Undo);
    trace.period.begin = performance.beginMs;
    Result<> outcome = co_await startApplications(&performance);
    for (qsizetype i = 0; i < schedule.turns.size() && outcome && !performance.over; ++i)
        outcome = co_await serve(&performance, calls[schedule.turns[i].call], schedule.turns[i]);
    if (outcome)
        performance.blameTheDead();

    QCoro::Task<> first = performance.applications[0].stop();
    co_await performance.applications[1].stop();
    co_await first;
    LINEUP_CO_TRY(outcome);
    if (!performance.over)
        LINEUP_CO_TRY(co_await takeChanges(&performance, &trace.atExit));
    trace.period.end = std::max(trace.period.end, QDateTime::currentMSecsSinceEpoch());
    trace.tables = (*ready)->tables();
    co_return trace;
}

} // namespace lineup::replay
