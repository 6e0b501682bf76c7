#include "core/client/client.h"

#include "core/client/hosts.h"
#include "core/protocol/datasets.h"
#include "core/protocol/engine.h"
#include "core/protocol/instances.h"
#include "core/protocol/measuring.h"
#include "core/protocol/pump.h"

#include <QTcpSocket>

namespace lineup {

Client::Client(QString workspace, QObject *parent)
    : QObject(parent), m_hosts(std::make_shared<Hosts>(std::move(workspace)))
{
}

Client::~Client()
{
    m_hosts->abandon();
}

QCoro::Task<Result<QJsonObject>> Client::exchange(Message message, Request request, StreamSetup setup)
{
    return m_hosts->exchange(std::move(message), std::move(request), std::move(setup));
}

QCoro::Task<Result<>> Client::perform(Message message, Request request)
{
    LINEUP_CO_TRY(co_await exchange(message, request));
    co_return {};
}

QCoro::Task<Result<QString>> Client::close()
{
    return m_hosts->close();
}

QCoro::Task<Result<HostInfo>> Client::host(QString name)
{
    return m_hosts->greeting(std::move(name));
}

QCoro::Task<Result<DatasetInfo>> Client::addDataset(op::AddDataset dataset, Request request)
{
    dataset.files = absolutePaths(dataset.files);
    return m_hosts->addDataset(std::move(dataset), std::move(request));
}

QStringList Client::absolutePaths(QStringList files)
{
    for (QString &file : files)
        file = QFileInfo(file).absoluteFilePath();
    return files;
}

QCoro::Task<Result<PoolStatus>> Client::status()
{
    return m_hosts->status();
}

QCoro::Task<Result<>> Client::prepare(Target target, Request request)
{
    return perform(Message::of(op::Prepare{std::move(target)}), std::move(request));
}

QCoro::Task<Result<>> Client::start(Target target, Request request)
{
    return perform(Message::of(op::Start{std::move(target)}), std::move(request));
}

QCoro::Task<Result<Reservation>> Client::reserve(Target target, Request request)
{
    const Message message = Message::of(op::Reserve{target});
    const auto standing = co_await m_hosts->stand(message, request);
    LINEUP_CO_TRY(standing);
    co_return Reservation(standing->stream, {wire::fromJson<Granted>(standing->event).reservation});
}

QCoro::Task<Result<Answer>> Client::query(Target target, QString text, QueryOptions options, Request request)
{
    // A result with no columns has no event.
    Result<RowDecoder> decoder = RowDecoder::create({});
    bool described = false;
    const auto setup = [&](const std::shared_ptr<Stream> &stream) {
        stream->onEvent = [&](const QJsonObject &event) {
            if (decoder)
                decoder = std::exchange(described, true)
                              ? fail(tr("The guest described its result twice."))
                              : RowDecoder::create(wire::fromJson<ResultColumns>(event).columns);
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
    const op::Query query{
        target, text, options.maxRows, options.timeout, options.aside, options.onlyReads, options.reservation.id};
    const auto reply = co_await decodedAs<QueryReply>(exchange(Message::of(query), request, setup));
    if (!decoder && !reply)
        decoder.error().remedy = (decoder.error().remedy + u' ' + reply.error().remedy).trimmed();
    LINEUP_CO_TRY(decoder);
    LINEUP_CO_TRY(reply);

    const Executed &executed = reply->executed;
    const auto table = decoder->finish(executed.truncated);
    LINEUP_CO_TRY(table);
    if ((*table)->rowCount() != executed.rows) {
        co_return fail(
            tr("%1 counted %2 rows, but %3 arrived.").arg(target.system).arg(executed.rows).arg((*table)->rowCount()),
            tr("Its adapter is at fault; `lineup check` tests it."));
    }
    co_return Answer{.table = *table,
                     .seconds = executed.seconds,
                     .totalSeconds = reply->totalSeconds,
                     .version = reply->version,
                     .emulated = reply->emulated,
                     .firstAfterRestore = reply->firstAfterRestore,
                     .raw = executed.raw,
                     .notice = reply->notice,
                     .host = reply->host,
                     .pristine = reply->pristine};
}

QCoro::Task<Result<QString>> Client::plan(op::Plan plan, Request request)
{
    const Result<PlanReply> reply = co_await decodedAs<PlanReply>(exchange(Message::of(plan), request));
    LINEUP_CO_TRY(reply);
    co_return reply->text;
}

QCoro::Task<Result<CrowdReply>> Client::crowd(op::Crowd crowd, Request request)
{
    return decodedAs<CrowdReply>(exchange(Message::of(crowd), std::move(request)));
}

QCoro::Task<Result<QList<TableSchema>>> Client::schema(Target target, Request request, Reservation::Key reservation)
{
    const op::Schema schema{target, reservation.id};
    const auto reply = co_await call(schema, request);
    LINEUP_CO_TRY(reply);
    co_return reply->tables;
}

QCoro::Task<Result<>> Client::reset(Target target, Request request)
{
    return perform(Message::of(op::Reset{std::move(target)}), std::move(request));
}

QCoro::Task<Result<>> Client::release(Target target)
{
    return perform(Message::of(op::Release{std::move(target)}));
}

QCoro::Task<Result<>> Client::stop(Target target)
{
    return perform(Message::of(op::Stop{std::move(target)}));
}

QCoro::Task<Result<>> Client::saveCheckpoint(Target target, QString name, Request request)
{
    return perform(Message::of(op::SaveCheckpoint{std::move(target), std::move(name)}), std::move(request));
}

QCoro::Task<Result<>> Client::loadCheckpoint(Target target, QString name, Request request)
{
    return perform(Message::of(op::LoadCheckpoint{std::move(target), std::move(name)}), std::move(request));
}

QCoro::Task<Result<>> Client::removeCheckpoint(Target target, QString name)
{
    return perform(Message::of(op::RemoveCheckpoint{std::move(target), std::move(name)}));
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
    const op::Put put{target, QFileInfo(file).fileName()};
    const auto reply = co_await call(put, request, setup);
    if (source.error() != QFile::NoError)
        co_return unreadable();
    LINEUP_CO_TRY(reply);
    co_return reply->path;
}

QCoro::Task<Result<>> Client::carry(Target target, QTcpSocket *socket)
{
    std::unique_ptr<QTcpSocket> waiting(socket);
    socket->setParent(nullptr);
    const auto setup = [&waiting](const std::shared_ptr<Stream> &stream) { pump(waiting.release(), stream); };
    const op::Connect connection{target};
    LINEUP_CO_TRY(co_await call(connection, {}, setup));
    co_return {};
}

} // namespace lineup
