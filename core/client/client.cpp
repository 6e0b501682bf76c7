#include "core/client/client.h"

#include "core/client/hosts.h"
#include "core/protocol/pump.h"

#include <QTcpSocket>

namespace lineup {
namespace {

using Exchange = QCoro::Task<Result<QJsonObject>>;

QJsonObject with(const Target &target, const QString &key, const QJsonValue &value)
{
    QJsonObject arguments = target.toJson();
    arguments[key] = value;
    return arguments;
}

template<typename Convert>
QCoro::Task<Result<std::invoke_result_t<Convert, QJsonObject>>> converted(Exchange exchange, Convert convert)
{
    const Result<QJsonObject> reply = co_await exchange;
    co_return reply.transform(convert);
}

QCoro::Task<Result<>> done(Exchange exchange)
{
    return converted(std::move(exchange), [](const QJsonObject &) {});
}

template<typename Convert>
auto each(const QJsonValue &array, Convert convert)
{
    QList<std::invoke_result_t<Convert, QJsonObject>> list;
    for (const auto &item : array.toArray())
        list << convert(item.toObject());
    return list;
}

template<typename Convert>
auto listed(Exchange exchange, const QString &key, Convert convert)
{
    return converted(std::move(exchange), [=](const QJsonObject &reply) { return each(reply[key], convert); });
}

} // namespace

Client::Client(QString workspace, QObject *parent)
    : QObject(parent), m_hosts(std::make_shared<Hosts>(std::move(workspace)))
{
}

Client::~Client()
{
    m_hosts->abandon();
}

Exchange Client::call(QString op, QJsonObject arguments, Request request)
{
    return m_hosts->exchange(std::move(op), std::move(arguments), std::move(request));
}

QCoro::Task<Result<QString>> Client::close()
{
    return m_hosts->close();
}

QCoro::Task<Result<HostInfo>> Client::host(QString name)
{
    return converted(m_hosts->greeting(std::move(name)), [](const QJsonObject &json) {
        return HostInfo{json[u"emulated"].toBool(), json[u"why_emulated"].toString(),
                        json[u"default_dataset"].toString(), json[u"host"].toString()};
    });
}

QCoro::Task<Result<QList<DatasetInfo>>> Client::datasets()
{
    return listed(call(u"datasets"_s), u"datasets"_s, [](const QJsonObject &json) {
        return DatasetInfo{json[u"name"].toString(), each(json[u"tables"], [](const QJsonObject &table) {
                               return std::pair(table[u"name"].toString(), table[u"rows"].toInteger());
                           })};
    });
}

QCoro::Task<Result<>> Client::addDataset(QString name, QStringList files, QJsonObject options, Request request)
{
    return done(call(u"add-dataset"_s, {{u"name"_s, name}, {u"files"_s, absolutePaths(files)}, {u"options"_s, options}},
                     std::move(request)));
}

QJsonArray Client::absolutePaths(const QStringList &files)
{
    QJsonArray paths;
    for (const QString &file : files)
        paths << QFileInfo(file).absoluteFilePath();
    return paths;
}

QCoro::Task<Result<QList<SystemState>>> Client::systemStates(QString dataset)
{
    return listed(call(u"systems"_s, {{u"dataset"_s, dataset}}), u"systems"_s, [](const QJsonObject &json) {
        const QString state = json[u"state"].toString();
        return SystemState{json[u"id"].toString(),
                           state == u"prepared" ? Readiness::Prepared
                           : state == u"built"  ? Readiness::ImageBuilt
                                                : Readiness::NotBuilt,
                           json[u"disk_bytes"].toInteger()};
    });
}

QCoro::Task<Result<>> Client::prepare(Target target, Request request)
{
    return done(call(u"prepare"_s, target.toJson(), std::move(request)));
}

QCoro::Task<Result<>> Client::start(Target target, Request request)
{
    return done(call(u"start"_s, target.toJson(), std::move(request)));
}

QCoro::Task<Result<Answer>> Client::query(Target target, QString text, QueryOptions options, Request request)
{
    // A result with no columns has no event.
    Result<RowDecoder> decoder = RowDecoder::create({});
    bool described = false;
    const auto setup = [&](const std::shared_ptr<Stream> &stream) {
        stream->onEvent = [&](const QJsonObject &event) {
            if (decoder)
                decoder = std::exchange(described, true) ? fail(tr("The guest described its result twice."))
                                                         : RowDecoder::create(event[u"columns"].toArray());
        };
        stream->receive([&decoder, stream](const QByteArray &data) {
            if (const Result<> fed = decoder ? decoder->feed(data) : Result<>(); !fed)
                decoder = std::unexpected(fed.error());
            if (decoder)
                stream->credit(data.size());
            else
                stream->cancel();
        });
    };
    QJsonObject arguments = with(target, u"text"_s, text);
    arguments[u"max_rows"] = options.maxRows;
    arguments[u"timeout_ms"] = qint64(options.timeout.count());
    const auto reply = co_await m_hosts->exchange(u"query"_s, arguments, request, setup);
    if (!decoder && !reply)
        decoder.error().remedy = (decoder.error().remedy + u' ' + reply.error().remedy).trimmed();
    LINEUP_CO_TRY(decoder);
    LINEUP_CO_TRY(reply);

    const QJsonObject &json = *reply;
    const auto table = decoder->finish(json[u"truncated"].toBool());
    LINEUP_CO_TRY(table);
    if ((*table)->rowCount() != json[u"rows"].toInteger()) {
        co_return fail(tr("%1 counted %2 rows, but %3 arrived.")
                           .arg(target.system)
                           .arg(json[u"rows"].toInteger())
                           .arg((*table)->rowCount()),
                       tr("Its adapter is at fault; `lineup check` tests it."));
    }
    co_return Answer{.table = *table,
                     .seconds = json[u"seconds"].toDouble(),
                     .totalSeconds = json[u"total_seconds"].toDouble(),
                     .version = json[u"version"].toString(),
                     .emulated = json[u"emulated"].toBool(),
                     .firstAfterRestore = json[u"first_after_restore"].toBool(),
                     .raw = json[u"raw"].toString(),
                     .notice = json[u"notice"].toString(),
                     .host = json[u"host"].toString()};
}

QCoro::Task<Result<QList<TableSchema>>> Client::schema(Target target, Request request)
{
    return listed(call(u"schema"_s, target.toJson(), std::move(request)), u"tables"_s, [](const QJsonObject &json) {
        return TableSchema{json[u"name"].toString(), each(json[u"columns"], [](const QJsonObject &column) {
                               return std::pair(column[u"name"].toString(), column[u"type"].toString());
                           })};
    });
}

QCoro::Task<Result<>> Client::reset(Target target, Request request)
{
    return done(call(u"reset"_s, target.toJson(), std::move(request)));
}

QCoro::Task<Result<>> Client::release(Target target)
{
    return done(call(u"release"_s, target.toJson()));
}

QCoro::Task<Result<>> Client::stop(Target target)
{
    return done(call(u"stop"_s, target.toJson()));
}

QCoro::Task<Result<PoolStatus>> Client::status()
{
    return converted(m_hosts->status(), [](const QJsonObject &reply) {
        const auto instances = each(reply[u"instances"], [](const QJsonObject &json) {
            return InstanceInfo{.target = Target::fromJson(json),
                                .workspace = json[u"workspace"].toString(),
                                .own = json[u"own"].toBool(),
                                .state = json[u"state"].toString(),
                                .cpuLoad = json[u"cpu_load"].toDouble(),
                                .memoryBytes = json[u"memory_bytes"].toInteger(),
                                .diskBytes = json[u"disk_bytes"].toInteger()};
        });
        return PoolStatus{instances, reply[u"memory_bytes"].toInteger(), reply[u"budget_bytes"].toInteger()};
    });
}

QCoro::Task<Result<QString>> Client::log(Target target)
{
    return converted(call(u"log"_s, target.toJson()), [](const QJsonObject &json) { return json[u"text"].toString(); });
}

QCoro::Task<Result<QList<CheckpointInfo>>> Client::checkpoints(Target target)
{
    return listed(call(u"checkpoints"_s, target.toJson()), u"checkpoints"_s, [](const QJsonObject &json) {
        return CheckpointInfo{json[u"name"].toString(), QDateTime::fromString(json[u"time"].toString(), Qt::ISODate),
                              json[u"bytes"].toInteger()};
    });
}

QCoro::Task<Result<>> Client::saveCheckpoint(Target target, QString name, Request request)
{
    return done(call(u"save-checkpoint"_s, with(target, u"name"_s, name), std::move(request)));
}

QCoro::Task<Result<>> Client::loadCheckpoint(Target target, QString name, Request request)
{
    return done(call(u"load-checkpoint"_s, with(target, u"name"_s, name), std::move(request)));
}

QCoro::Task<Result<>> Client::removeCheckpoint(Target target, QString name)
{
    return done(call(u"remove-checkpoint"_s, with(target, u"name"_s, name)));
}

QCoro::Task<Result<QString>> Client::put(Target target, QString file, Request request)
{
    QFile source(file);
    const auto unreadable = [&] {
        return fail(tr("Cannot read %1: %2.").arg(file, source.errorString()), tr("Name a file that you can read."));
    };
    if (!source.open(QIODevice::ReadOnly))
        co_return unreadable();
    bool ended = false;
    const auto setup = [&](const std::shared_ptr<Stream> &stream) {
        stream->onCredit = [&source, &ended, stream](qsizetype) {
            while (!ended && stream->room() > 0) {
                const QByteArray data = source.read(stream->room());
                ended = data.isEmpty();
                if (source.error() == QFile::NoError)
                    stream->send(data);
                else
                    stream->cancel();
            }
        };
        stream->onCredit(0);
    };
    const QJsonObject arguments = with(target, u"name"_s, QFileInfo(file).fileName());
    const auto reply = co_await m_hosts->exchange(u"put"_s, arguments, request, setup);
    if (source.error() != QFile::NoError)
        co_return unreadable();
    co_return reply.transform([](const QJsonObject &json) { return json[u"path"].toString(); });
}

QCoro::Task<Result<>> Client::carry(Target target, QTcpSocket *socket)
{
    std::unique_ptr<QTcpSocket> waiting(socket);
    socket->setParent(nullptr);
    const auto setup = [&waiting](const std::shared_ptr<Stream> &stream) { pump(waiting.release(), stream); };
    co_return co_await done(m_hosts->exchange(u"connect"_s, target.toJson(), {}, setup));
}

} // namespace lineup
