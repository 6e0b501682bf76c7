#include "core/protocol/link.h"

#include <QJsonDocument>
#include <QtEndian>

namespace lineup {
namespace {

constexpr qsizetype maxEventBytesPerStream = 32 << 20;

QByteArray encode(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Result<QJsonObject> decode(const QByteArray &payload)
{
    const QJsonDocument document = QJsonDocument::fromJson(payload);
    if (!document.isObject())
        return fail(tr("a message that is not a JSON object"));
    return document.object();
}

Error tooLong()
{
    return {tr("The message is longer than the limit of 8 MiB."), tr("Send less at a time.")};
}

Error disconnected(const QString &cause)
{
    return {.cause = cause, .kind = Error::Kind::Disconnected};
}

} // namespace

void Stream::write(Frame::Kind kind, const QByteArray &payload)
{
    if (m_link && isOpen())
        m_link->m_device->write(Frame{kind, m_id, payload}.encoded());
}

void Stream::receive(std::function<void(const QByteArray &)> handler)
{
    m_onData = std::move(handler);
    deliver();
}

void Stream::deliver()
{
    const auto handler = m_onData; // It may replace itself.
    if (!handler)
        return;
    if (!m_inbox.isEmpty())
        handler(std::exchange(m_inbox, {}));
    if (m_input == Input::Ended) {
        m_input = Input::EndDelivered;
        handler({});
    }
}

void Stream::credit(qsizetype bytes)
{
    bytes = std::min(bytes, m_receivedUncredited);
    if (bytes == 0)
        return;
    m_receivedUncredited -= bytes;
    const quint32 count = qToLittleEndian(quint32(bytes));
    write(Frame::Kind::Credit, QByteArray(reinterpret_cast<const char *>(&count), sizeof count));
}

void Stream::send(QByteArrayView data)
{
    m_sentUncredited += data.size();
    do {
        const qsizetype size = std::min(data.size(), maxDataBytes);
        write(Frame::Kind::Data, QByteArray::fromRawData(data.data(), size));
        data = data.sliced(size);
    } while (!data.isEmpty());
}

void Stream::cancel()
{
    write(Frame::Kind::Cancel);
}

QCoro::Task<Waited> Stream::closed(QDeadlineTimer deadline, std::stop_token stop)
{
    return m_closed.until([this] { return !isOpen(); }, deadline, std::move(stop));
}

void Stream::event(const QJsonObject &json)
{
    write(Frame::Kind::Event, encode(json));
}

void Stream::reply(const Result<QJsonObject> &outcome)
{
    const QByteArray payload = encode(outcome ? *outcome : QJsonObject{{u"error"_s, outcome.error().toJson()}});
    if (payload.size() > maxPayloadBytes) {
        reply(std::unexpected(tooLong()));
        return;
    }
    write(Frame::Kind::Reply, payload);
    close(outcome);
}

void Stream::close(Result<QJsonObject> outcome)
{
    if (!isOpen())
        return;
    m_outcome = std::move(outcome);
    onEvent = {};
    onCredit = {};
    m_onData = {};
    m_stop.request_stop();
    m_closed.notify();
    if (m_link)
        m_link->m_streams.remove(m_id);
}

Result<> Stream::take(const Frame &frame)
{
    switch (frame.kind) {
    case Frame::Kind::Event: {
        m_eventBytes += frame.payload.size();
        if (m_eventBytes > maxEventBytesPerStream)
            return fail(tr("too many events"));
        const auto json = decode(frame.payload);
        LINEUP_TRY(json);
        if (const auto handler = onEvent)
            handler(*json);
        return {};
    }
    case Frame::Kind::Data:
        m_receivedUncredited += frame.payload.size();
        if (m_receivedUncredited > m_windowBytes || m_input != Input::Open)
            return fail(tr("more data than it had credit for"));
        m_inbox += frame.payload;
        if (frame.payload.isEmpty())
            m_input = Input::Ended;
        deliver();
        return {};
    case Frame::Kind::Credit: {
        const qsizetype bytes =
            frame.payload.size() == 4 ? qFromLittleEndian<quint32>(frame.payload.constData()) : -1LL;
        if (bytes < 0 || bytes > m_sentUncredited)
            return fail(tr("credit for data that it never got"));
        m_sentUncredited -= bytes;
        if (const auto handler = onCredit)
            handler(bytes);
        return {};
    }
    case Frame::Kind::Reply: {
        const auto json = decode(frame.payload);
        LINEUP_TRY(json);
        close(json->contains(u"error") ? std::unexpected(Error::fromJson(json->value(u"error").toObject())) : json);
        return {};
    }
    case Frame::Kind::Cancel:
        m_stop.request_stop();
        return {};
    case Frame::Kind::Request:
        break;
    }
    return fail(tr("a request on a stream that is in use"));
}

Link::Link(QIODevice *device, Handler handler) : m_device(device), m_handler(std::move(handler))
{
    device->setParent(this);
    connect(device, &QIODevice::readyRead, this, &Link::read);
    connect(device, &QIODevice::readChannelFinished, this, [this] {
        read();
        end(disconnected(tr("The connection was closed.")));
    });
}

Link::~Link()
{
    blockSignals(true);
    end(disconnected(tr("The connection was closed.")));
}

std::shared_ptr<Stream> Link::add(quint32 id)
{
    auto stream = std::make_shared<Stream>();
    stream->m_link = this;
    stream->m_id = id;
    m_streams.insert(id, stream);
    return stream;
}

std::shared_ptr<Stream> Link::open(const QString &op, QJsonObject arguments)
{
    auto stream = add(++m_lastId);
    arguments[u"op"] = op;
    const QByteArray payload = encode(arguments);
    if (m_ended || payload.size() > maxPayloadBytes)
        stream->close(std::unexpected(m_ended.value_or(tooLong())));
    stream->write(Frame::Kind::Request, payload);
    return stream;
}

void Link::read()
{
    if (m_ended)
        return;
    m_decoder.feed(m_device->readAll());
    for (const QPointer alive(this); alive && !m_ended;) {
        const auto frame = m_decoder.next();
        if (frame && !*frame)
            return;
        const Result<> taken = frame ? dispatch(**frame) : std::unexpected(frame.error());
        if (!taken)
            shut(disconnected(tr("The other end sent %1.").arg(taken.error().cause)), taken.error().cause);
    }
}

Result<> Link::dispatch(const Frame &frame)
{
    if (const auto stream = m_streams.value(frame.stream))
        return stream->take(frame);
    if (frame.kind != Frame::Kind::Request)
        return {};
    if (!m_handler)
        return fail(tr("a request of its own"));
    const auto request = decode(frame.payload);
    LINEUP_TRY(request);
    m_handler(*request, add(frame.stream));
    return {};
}

void Link::end(const Error &why)
{
    shut(why, {});
}

void Link::shut(const Error &why, const QString &violation)
{
    if (m_ended)
        return;
    m_ended = why;
    m_device->disconnect(this);
    for (const auto &stream : std::exchange(m_streams, {}))
        stream->close(std::unexpected(why));
    m_device->close();
    Q_EMIT ended(violation);
}

} // namespace lineup
