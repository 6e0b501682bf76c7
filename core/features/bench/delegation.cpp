// A benchmark on another machine is driven there, so that it goes on without the link and no round trip comes between
// its runs. The client sends an order with the texts, and stores the measurements that come back.

#include "core/client/hosts.h"
#include "core/features/bench/benchmark.h"

namespace lineup::bench {
namespace {

QJsonArray toJson(const QList<int> &numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array << number;
    return array;
}

QList<int> numbersIn(const QJsonValue &json)
{
    QList<int> numbers;
    for (const auto &number : json.toArray())
        numbers << number.toInt();
    return numbers;
}

QJsonObject toJson(const Task &task)
{
    QJsonObject texts;
    for (const auto &[system, text] : task.texts.asKeyValueRange())
        texts[system] = text ? QJsonValue(*text) : text.error().toJson();
    QJsonObject json{{u"name"_s, task.name}, {u"texts"_s, texts}};
    if (const std::optional<Sample> &sample = task.sample) {
        json[u"sample"] = QJsonObject{{u"id"_s, sample->id},
                                      {u"order_by"_s, toJson(sample->orderBy)},
                                      {u"limit"_s, sample->limit ? *sample->limit : QJsonValue()},
                                      {u"offset"_s, sample->offset}};
    }
    return json;
}

Task taskIn(const QJsonValue &json)
{
    Task task{.name = json[u"name"].toString()};
    const QJsonObject texts = json[u"texts"].toObject();
    for (const QString &system : texts.keys()) {
        const QJsonValue text = texts[system];
        task.texts[system] =
            text.isString() ? Result<QString>(text.toString()) : std::unexpected(Error::fromJson(text.toObject()));
    }
    if (const QJsonValue sample = json[u"sample"]; sample.isObject()) {
        const QJsonValue limit = sample[u"limit"];
        task.sample = Sample{.id = sample[u"id"].toString(),
                             .orderBy = numbersIn(sample[u"order_by"]),
                             .limit = limit.isDouble() ? std::optional(limit.toInteger()) : std::nullopt,
                             .offset = sample[u"offset"].toInteger()};
    }
    return task;
}

Result<Measurements> measurementsIn(const QJsonValue &json)
{
    Measurements measurements;
    for (const auto &entry : json.toArray()) {
        const Result<Measurement> measurement = Measurement::fromJson(entry.toObject());
        LINEUP_TRY(measurement);
        measurements << *measurement;
    }
    return measurements;
}

} // namespace

QJsonObject Benchmark::orderFor(const QList<Block> &left) const
{
    QJsonArray systems;
    for (const System &system : m_systems) {
        systems << QJsonObject{{u"id"_s, system.id},
                               {u"name"_s, system.name},
                               {u"language"_s, system.language},
                               {u"setup"_s, m_suite.setups.value(system.id)}};
    }
    QJsonArray tasks;
    for (const Task &task : m_suite.tasks)
        tasks << toJson(task);
    QJsonArray guests;
    for (const QString &guest : m_options.guests)
        guests << QJsonObject{{u"name"_s, guest}, {u"size"_s, m_guests.value(guest)}};
    QJsonArray numbers;
    for (const Block &block : left)
        numbers << block.number;
    const Method &method = m_options.method;
    return {{u"systems"_s, systems},
            {u"tasks"_s, tasks},
            {u"guests"_s, guests},
            {u"datasets"_s, QJsonArray::fromStringList(m_options.datasets)},
            {u"blocks"_s, numbers},
            {u"pristine"_s, m_options.pristine},
            {u"rounds"_s, method.rounds},
            {u"cold"_s, method.cold},
            {u"clients"_s, toJson(method.clients)},
            {u"query_timeout_ms"_s, qint64(method.timeout.count())}};
}

Benchmark Benchmark::fromOrder(const QJsonObject &order)
{
    Benchmark benchmark;
    benchmark.m_options = {.datasets = order[u"datasets"].toVariant().toStringList(),
                           .method = {.rounds = order[u"rounds"].toInt(),
                                      .cold = order[u"cold"].toBool(),
                                      .clients = numbersIn(order[u"clients"]),
                                      .timeout = std::chrono::milliseconds(order[u"query_timeout_ms"].toInteger())},
                           .pristine = order[u"pristine"].toBool()};
    for (const QJsonArray systems = order[u"systems"].toArray(); const QJsonValue &system : systems) {
        const QString id = system[u"id"].toString();
        benchmark.m_systems << System{
            .id = id, .name = system[u"name"].toString(), .language = system[u"language"].toString()};
        benchmark.m_suite.setups[id] = system[u"setup"].toString();
    }
    for (const QJsonArray tasks = order[u"tasks"].toArray(); const QJsonValue &task : tasks)
        benchmark.m_suite.tasks << taskIn(task);
    for (const QJsonArray guests = order[u"guests"].toArray(); const QJsonValue &guest : guests) {
        benchmark.m_options.guests << guest[u"name"].toString();
        benchmark.m_guests[guest[u"name"].toString()] = guest[u"size"].toObject();
    }
    return benchmark;
}

QCoro::Task<Result<>> Benchmark::fulfil(Client *client, QJsonObject order, std::function<void(QByteArray)> print,
                                        std::stop_token stop)
{
    Benchmark benchmark = fromOrder(order);
    const QList<int> wanted = numbersIn(order.value(u"blocks"));
    QList<Block> left = benchmark.blocks();
    left.removeIf([&](const Block &block) { return !std::ranges::binary_search(wanted, block.number); });

    const auto tell = [print](const QJsonObject &news) {
        print(QJsonDocument(news).toJson(QJsonDocument::Compact) + '\n');
    };
    Listener listener{{.stop = stop}};
    listener.observer.onActivity = [tell](const QString &activity) { tell({{u"activity"_s, activity}}); };
    listener.observer.progressFor = [tell](const QString &system) {
        return [tell, system](const Progress &progress) {
            tell({{u"system"_s, system}, {u"step"_s, int(progress.step)}, {u"detail"_s, progress.detail}});
        };
    };
    listener.onStart = [tell](const Block &block) { tell({{u"block"_s, block.number}}); };
    listener.onEnd = [tell](const Block &block, const Measurements &measurements) {
        QJsonArray array;
        for (const Measurement &each : measurements)
            array << each.toJson();
        tell({{u"block"_s, block.number}, {u"measurements"_s, array}});
        return Result<>();
    };
    co_return co_await benchmark.runBlocks(client, left, listener);
}

QCoro::Task<Result<>> Benchmark::delegate(Client *client, QString host, QList<Block> left, Listener listener)
{
    QJsonObject order = orderFor(left);
    order[u"host"] = host;
    const auto hear = [&](const QJsonObject &news) -> Result<> {
        const bool isNext = !left.isEmpty() && news[u"block"] == left.constFirst().number;
        if (isNext && news.contains(u"measurements")) {
            const Block block = left.takeFirst();
            return measurementsIn(news[u"measurements"]).and_then(std::bind_front(listener.onEnd, block));
        }
        if (isNext) {
            listener.onStart(left.constFirst());
        } else if (news.contains(u"activity")) {
            listener.observer.tell(news[u"activity"].toString());
        } else if (news.contains(u"step")) {
            const auto step = Step(std::clamp(news[u"step"].toInt(), 0, int(Step::Restore)));
            listener.observer.requestFor(news[u"system"].toString()).report(step, news[u"detail"].toString());
        }
        return {};
    };
    Result<> heard;
    QByteArray unread;
    const Connection::Setup setup = [&](const std::shared_ptr<Stream> &stream) {
        stream->receive([&, stream](const QByteArray &data) {
            unread += data;
            stream->credit(data.size());
            for (qsizetype end = 0; heard && (end = unread.indexOf('\n')) >= 0; unread.remove(0, end + 1))
                heard = hear(QJsonDocument::fromJson(unread.first(end)).object());
            if (!heard)
                stream->cancel();
        });
    };
    const Request request{.stop = listener.observer.stop};
    const auto reply = co_await client->hosts().exchange(u"bench"_s, order, request, setup);
    LINEUP_CO_TRY(heard);
    LINEUP_CO_TRY(reply);
    if (!left.isEmpty())
        co_return fail(tr("%1 left out some of the benchmark.").arg(host), tr("Check that both ends are up to date."));
    co_return {};
}

} // namespace lineup::bench
