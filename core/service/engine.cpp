#include "core/protocol/pump.h"
#include "core/service/backend/usage.h"
#include "core/service/operations.h"

namespace lineup::service {
namespace {

constexpr auto patienceAfterCancel = 2s;
constexpr auto patienceOnBusyHost = 15s;
constexpr auto patienceForHealth = 60s;

QString joined(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

// A typo costs nothing. An engine that no longer answers is restored, and the error says so.
QCoro::Task<Error> recover(Call call, Error error)
{
    const InstancePtr instance = call.instance();
    const auto guest = instance->guest;
    const auto machine = guest->machine();
    QString outcome;
    if (!guest->isAlive() || call.pool->platform().settings.restoreAfterError) {
        outcome = call.pool->drop(instance);
    } else if (const auto health = co_await machine->await(machine->open(u"health"_s), patienceForHealth);
               !health || !health->value(u"ready").toBool()) {
        outcome = joined({tr("The engine has died."), call.pool->drop(instance)});
        if (error.kind == Error::Kind::Engine)
            error.kind = Error::Kind::Failed;
    }
    const QStringList refusals = guest->takeRefusals();
    if (!refusals.isEmpty())
        error.remedy = joined({joined(refusals), tr("Allowed hosts are listed in %1.").arg(Settings::path())});
    if (error.remedy.isEmpty() && error.kind == Error::Kind::Engine)
        error.remedy = tr("Correct the query and run it again.");
    error.remedy = joined({std::exchange(instance->notice, {}), outcome, error.remedy});
    co_return error;
}

// Time in which the host gave the guest no core does not count, or a busy host would cost users their changes.
QCoro::Task<bool> stopsInTime(std::shared_ptr<Stream> stream, qint64 pid)
{
    const double starvedBefore = usage::starvedSeconds(pid);
    QElapsedTimer age;
    age.start();
    while (co_await stream->closed(100ms) != Waited::Done) {
        const std::chrono::duration<double> starved(std::max(0.0, usage::starvedSeconds(pid) - starvedBefore));
        if (age.durationElapsed() >= patienceAfterCancel + starved || age.durationElapsed() >= patienceOnBusyHost)
            co_return false;
    }
    co_return true;
}

} // namespace

Reply finish(Call call, std::shared_ptr<Stream> stream)
{
    const auto machine = call.instance()->guest->machine();
    const qint64 timeout = call.arguments.value(u"timeout_ms").toInteger();
    const Waited waited =
        co_await stream->closed(QDeadlineTimer(timeout > 0 ? timeout : -1, Qt::PreciseTimer), call.request.stop);
    if (waited == Waited::Done) {
        const auto outcome = co_await machine->outcomeOf(stream);
        if (outcome)
            co_return outcome;
        co_return std::unexpected(co_await recover(call, outcome.error()));
    }

    Error error = cancelled().error();
    if (waited == Waited::TimedOut)
        error = {tr("The query was stopped after %1 s.").arg(double(timeout) / 1000), tr("Allow it more time.")};
    stream->cancel();
    stream->credit(windowBytes); // The agent may be waiting to send.
    stream->receive([stream](const QByteArray &data) { stream->credit(data.size()); });
    if (!co_await stopsInTime(stream, machine->pid())) {
        error.cause = joined({error.cause, tr("The engine did not stop within 2 s, so its VM was ended.")});
        machine->end(error);
    }
    co_return std::unexpected(co_await recover(call, error));
}

Reply query(Call call)
{
    LINEUP_CO_TRY(co_await makeWay(call));
    const InstancePtr instance = call.instance();
    const auto turn = co_await call.pool->use(instance, call.request);
    LINEUP_CO_TRY(turn);
    const auto guest = instance->guest;
    instance->unsaved = true;
    const bool first = !std::exchange(instance->queried, true);

    QElapsedTimer total;
    total.start();
    const auto stream = guest->machine()->open(
        u"query"_s, {{u"text"_s, call.text(u"text")}, {u"max_rows"_s, call.arguments.value(u"max_rows")}});
    stream->onEvent = [client = call.stream](const QJsonObject &event) {
        client->event({{u"columns"_s, event[u"columns"].toArray()}});
    };
    splice(stream, call.stream);
    const auto reply = co_await finish(call, stream);
    LINEUP_CO_TRY(reply);
    // Only what is expected is passed on, because the guest is not trusted.
    const double totalSeconds = std::chrono::duration<double>(total.durationElapsed()).count();
    co_return QJsonObject{
        {u"seconds"_s, std::max(0.0, reply->value(u"seconds").toDouble())},
        {u"total_seconds"_s, totalSeconds},
        {u"rows"_s, reply->value(u"rows").toInteger()},
        {u"truncated"_s, reply->value(u"truncated").toBool()},
        {u"raw"_s, reply->value(u"raw").toString()},
        {u"version"_s, guest->snapshot()->version},
        {u"emulated"_s, guest->machine()->isEmulated()},
        {u"first_after_restore"_s, first},
        {u"notice"_s, joined({std::exchange(instance->notice, {}), joined(guest->takeRefusals())})},
    };
}

Reply schema(Call call)
{
    const auto turn = co_await call.pool->use(call.instance(), call.request);
    LINEUP_CO_TRY(turn);
    co_return co_await finish(call, call.instance()->guest->machine()->open(u"schema"_s));
}

Reply put(Call call)
{
    const InstancePtr instance = call.instance();
    const auto turn = co_await call.pool->use(instance, call.request);
    LINEUP_CO_TRY(turn);
    instance->unsaved = true;
    const auto stream = instance->guest->machine()->open(u"put"_s, {{u"name"_s, call.text(u"name")}});
    splice(stream, call.stream);
    co_return co_await finish(call, stream);
}

Reply connect(Call call)
{
    const InstancePtr instance = call.instance();
    auto turn = co_await call.pool->use(instance, call.request);
    LINEUP_CO_TRY(turn);
    const auto guest = instance->guest;
    const int port = guest->snapshot()->port;
    if (port == 0) {
        co_return fail(tr("%1 has no port for clients.").arg(guest->snapshot()->systemName), tr("Use `lineup query`."));
    }
    instance->unsaved = true;
    ++instance->connections;
    turn->reset();

    const auto stream = guest->machine()->open(u"connect"_s, {{u"port"_s, port}});
    splice(stream, call.stream);
    if (co_await stream->closed(QDeadlineTimer::Forever, call.request.stop) != Waited::Done)
        stream->cancel();
    const auto outcome = co_await guest->machine()->await(stream, 60s);
    --instance->connections;
    instance->sinceUse.start();
    co_return outcome;
}

} // namespace lineup::service
