#include "core/service/engine.h"

#include "core/protocol/engine.h"
#include "core/protocol/keys.h"
#include "core/protocol/pump.h"
#include "core/service/backend/usage.h"
#include "core/service/changes.h"
#include "core/service/datasets/datasets.h"
#include "core/service/turns.h"

namespace lineup::service {
namespace {

constexpr auto patienceAfterCancel = 2s;
constexpr auto patienceWhenSlow = 15s;
constexpr auto patienceOnBusyHost = 13s; // more
constexpr auto patienceForHealth = 60s;

QString joined(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

// The user may never see the answer to an aside.
QString takeNotice(Instance &instance, bool aside)
{
    return aside ? instance.notice : std::exchange(instance.notice, {});
}

// A typo costs nothing. An engine that no longer answers is restored, and the error says so.
QCoro::Task<Error> recover(Call call, Error error, bool aside)
{
    const InstancePtr instance = call.instance();
    const auto guest = instance->guest;
    const auto machine = guest->machine();
    QString outcome;
    if (!guest->isAlive() || (!aside && call.pool->platform().settings.restoreAfterError)) {
        outcome = call.pool->drop(instance);
    } else if (const auto health = co_await machine->await(send(call, op::Health()), patienceForHealth);
               !health || !wire::fromJson<HealthReply>(*health).ready) {
        outcome = joined({tr("The engine has died."), call.pool->drop(instance)});
        if (error.kind == Error::Kind::Engine)
            error.kind = Error::Kind::Failed;
    }
    const QStringList refusals = guest->takeRefusals();
    if (!refusals.isEmpty())
        error.remedy = joined({joined(refusals), tr("Allowed hosts are listed in %1.").arg(Settings::path())});
    if (error.remedy.isEmpty() && error.kind == Error::Kind::Engine)
        error.remedy = tr("Correct the query and run it again.");
    instance->tell(outcome);
    if (!aside && !outcome.isEmpty())
        forgetLostChanges(call);
    error.remedy = joined({takeNotice(*instance, aside), error.remedy});
    co_return error;
}

// Time in which the host gave the guest no core does not count, or a busy host would cost users their changes.
QCoro::Task<Result<>> cancelInTime(std::shared_ptr<Stream> stream, qint64 pid)
{
    const auto patience = std::make_shared<std::chrono::seconds>(patienceAfterCancel);
    stream->onEvent = [patience](const QJsonObject &event) {
        if (event.contains(u"slow_to_cancel"))
            *patience = patienceWhenSlow;
    };
    stream->cancel();
    stream->credit(windowBytes); // The agent may be waiting to send.
    stream->receive([stream](const QByteArray &data) { stream->credit(data.size()); });

    const double starvedBefore = usage::starvedSeconds(pid);
    QElapsedTimer age;
    age.start();
    while (co_await stream->closed(100ms) != Waited::Done) {
        const std::chrono::duration<double> starved(std::max(0.0, usage::starvedSeconds(pid) - starvedBefore));
        if (age.durationElapsed() >= *patience + starved || age.durationElapsed() >= *patience + patienceOnBusyHost)
            co_return fail(tr("The engine did not stop within %1 s, so its VM was ended.").arg(patience->count()));
    }
    co_return {};
}

ReplyTo<op::Query> query(Call call, op::Query query)
{
    const auto turn = co_await useForWork(call, std::exchange(query.reservation, {}));
    LINEUP_CO_TRY(turn);
    const InstancePtr instance = call.instance();
    const auto guest = instance->guest;
    QueryReply reply{.version = guest->snapshot()->version,
                     .emulated = guest->machine()->isEmulated(),
                     .firstAfterRestore = !instance->queried,
                     .pristine = instance->pristine};
    const Snapshot &snapshot = *guest->snapshot();
    const bool isOutdated =
        !query.aside && !instance->queried && datasets::wasReplaced(snapshot.dataset, snapshot.datasetDisk());
    if (isOutdated) {
        instance->tell(tr("The dataset %1 has been replaced, and this instance still has the earlier data. Reset it to "
                          "load the new.")
                           .arg(snapshot.dataset));
    }
    if (!query.aside) {
        noteChange(call, query.onlyReads ? QString() : query.text);
        instance->pristine = reply.pristine && query.onlyReads;
        instance->queried = true;
    }

    QElapsedTimer total;
    total.start();
    const auto stream = send(call, query);
    stream->onEvent = [client = call.stream](const QJsonObject &event) {
        client->event(wire::toJson(wire::fromJson<ResultColumns>(event)));
    };
    splice(stream, call.stream);
    const auto executed = co_await finish(call, stream, {query.timeout, query.aside});
    LINEUP_CO_TRY(executed);
    reply.totalSeconds = std::chrono::duration<double>(total.durationElapsed()).count();
    reply.executed = wire::fromJson<Executed>(*executed);
    reply.executed.seconds = std::max(0.0, reply.executed.seconds);
    reply.notice = joined({takeNotice(*instance, query.aside), joined(guest->takeRefusals())});
    co_return reply;
}

ReplyTo<op::Schema> schema(Call call, op::Schema schema)
{
    const Patience patience{.aside = !schema.reservation.isEmpty()};
    const auto turn = co_await use(call, std::exchange(schema.reservation, {}));
    LINEUP_CO_TRY(turn);
    co_return co_await ask(call, schema, patience);
}

ReplyTo<op::Keys> keys(Call call, op::Keys keys)
{
    const auto turn = co_await use(call);
    LINEUP_CO_TRY(turn);
    const Patience patience{.aside = true};
    co_return co_await ask(call, keys, patience);
}

ReplyTo<op::Put> put(Call call, op::Put put)
{
    const auto turn = co_await use(call);
    LINEUP_CO_TRY(turn);
    noteChange(call, tr("the copy of %1").arg(put.name));
    const auto stream = send(call, put);
    splice(stream, call.stream);
    co_return co_await decodedAs<PutReply>(finish(call, stream));
}

ReplyTo<op::Connect> connect(Call call, op::Connect connection)
{
    const InstancePtr instance = call.instance();
    auto turn = co_await use(call);
    LINEUP_CO_TRY(turn);
    const auto guest = instance->guest;
    connection.port = guest->snapshot()->port;
    if (connection.port == 0) {
        co_return std::unexpected(Error{tr("%1 has no port for clients.").arg(guest->snapshot()->systemName),
                                        tr("Use `lineup query`."), Error::Kind::Unsupported});
    }
    LINEUP_CO_TRY(co_await call.pool->expectCommits(instance));
    connection.durable = instance->commits == Commits::OnDisk;
    if (instance->commits == Commits::InMemory)
        noteChange(call, tr("a forwarded connection"));
    instance->noteChange();
    ++instance->connections;
    turn->reset();

    const auto stream = send(call, connection);
    splice(stream, call.stream);
    if (co_await stream->closed(QDeadlineTimer::Forever, call.request.stop) != Waited::Done)
        stream->cancel();
    const auto outcome = co_await guest->machine()->await(stream, 60s);
    --instance->connections;
    instance->sinceUse.start();
    LINEUP_CO_TRY(outcome);
    co_return Done();
}

} // namespace

QCoro::Task<Result<QJsonObject>> finish(Call call, std::shared_ptr<Stream> stream, Patience patience)
{
    const auto machine = call.instance()->guest->machine();
    const qint64 timeout = patience.timeout.count();
    const Waited waited =
        co_await stream->closed(QDeadlineTimer(timeout > 0 ? timeout : -1, Qt::PreciseTimer), call.request.stop);
    if (waited == Waited::Done) {
        const auto outcome = co_await machine->outcomeOf(stream);
        if (outcome)
            co_return outcome;
        co_return std::unexpected(co_await recover(call, outcome.error(), patience.aside));
    }

    Error error = cancelled().error();
    if (waited == Waited::TimedOut) {
        error = {tr("The query was stopped after %1 s.").arg(double(timeout) / 1000), tr("Allow it more time."),
                 Error::Kind::TimedOut};
    }
    if (const Result<> stopped = co_await cancelInTime(stream, machine->pid()); !stopped) {
        error.cause = joined({error.cause, stopped.error().cause});
        machine->end(error);
    } else if (!stream->outcome()) { // It may say that a transaction has ended.
        error.remedy = joined({stream->outcome().error().remedy, error.remedy});
    }
    co_return std::unexpected(co_await recover(call, error, patience.aside));
}

void addEngine(Operations &operations)
{
    operations.add(query);
    operations.add(schema);
    operations.add(keys);
    operations.add(put);
    operations.add(connect);
}

} // namespace lineup::service
