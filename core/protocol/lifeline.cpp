#include "core/protocol/lifeline.h"

#include <QLocalSocket>
#include <QtEndian>

namespace lineup {
namespace {

constexpr std::chrono::seconds heartbeat(2);
constexpr qint64 confirmEveryBytes = 256 << 10;

void send(QLocalSocket *carrier, Frame::Kind kind, const QByteArray &payload = {})
{
    if (carrier->state() == QLocalSocket::ConnectedState)
        carrier->write(Frame{kind, 0, payload}.encoded());
}

} // namespace

Lifeline::Lifeline()
{
    QIODevice::open(ReadWrite | Unbuffered);
    m_sinceHeard.start();
    m_heartbeat.callOnTimeout(this, [this] { confirm(Frame::Kind::Credit); });
    m_heartbeat.start(heartbeat);
}

Lifeline::~Lifeline()
{
    blockSignals(true);
    Lifeline::close();
}

void Lifeline::attach(QLocalSocket *carrier)
{
    detach();
    m_carrier = carrier;
    m_decoder = {};
    carrier->setParent(this);
    connect(carrier, &QLocalSocket::readyRead, this, &Lifeline::receive);
    connect(carrier, &QLocalSocket::disconnected, this, &Lifeline::detach);
    confirm(Frame::Kind::Event);
    receive();
    if (m_carrier && m_carrier->state() != QLocalSocket::ConnectedState)
        detach();
}

void Lifeline::detach()
{
    if (QLocalSocket *carrier = std::exchange(m_carrier, nullptr)) {
        carrier->disconnect(this);
        carrier->deleteLater(); // It may be in the middle of a read.
        m_carried = false;
        Q_EMIT carriedChanged();
    }
}

void Lifeline::sayGoodbye(QLocalSocket *carrier)
{
    send(carrier, Frame::Kind::Cancel);
    while (carrier->flush()) {
    }
    carrier->abort();
}

void Lifeline::close()
{
    QIODevice::close();
    m_heartbeat.stop();
    if (m_carrier)
        sayGoodbye(m_carrier);
    detach();
}

void Lifeline::end()
{
    if (!isOpen())
        return;
    Q_EMIT readChannelFinished();
    close();
}

qint64 Lifeline::readData(char *data, qint64 size)
{
    size = std::min<qint64>(size, m_inbox.size());
    std::copy_n(m_inbox.constData(), size, data);
    m_inbox.remove(0, size);
    return size;
}

qint64 Lifeline::writeData(const char *data, qint64 size)
{
    for (qint64 at = 0; at < size; at += maxDataBytes) {
        const QByteArray &piece = m_unconfirmed.emplace_back(data + at, std::min<qint64>(size - at, maxDataBytes));
        if (m_carried)
            send(m_carrier, Frame::Kind::Data, piece);
    }
    return size;
}

void Lifeline::confirm(Frame::Kind kind)
{
    if (!m_carrier)
        return;
    m_reportedBytes = m_receivedBytes;
    const qint64 count = qToLittleEndian(m_receivedBytes);
    send(m_carrier, kind, QByteArray(reinterpret_cast<const char *>(&count), sizeof count));
}

void Lifeline::receive()
{
    m_sinceHeard.start();
    m_decoder.feed(m_carrier->readAll());
    auto frame = m_decoder.next();
    while (frame && *frame && take(**frame))
        frame = m_decoder.next();
    if (m_receivedBytes - m_reportedBytes >= confirmEveryBytes)
        confirm(Frame::Kind::Credit);
    if (!m_inbox.isEmpty())
        Q_EMIT readyRead();
    if (!frame || *frame)
        end();
}

// False for a goodbye, and for a frame that breaks the rules.
bool Lifeline::take(const Frame &frame)
{
    if (frame.kind == Frame::Kind::Data && m_carried) {
        m_inbox += frame.payload;
        m_receivedBytes += frame.payload.size();
        return true;
    }
    if (frame.kind != (m_carried ? Frame::Kind::Credit : Frame::Kind::Event) ||
        frame.payload.size() != sizeof(qint64) || !forgetUpTo(qFromLittleEndian<qint64>(frame.payload.constData())))
        return false;
    if (!m_carried) {
        m_carried = m_begun = true;
        for (const QByteArray &piece : m_unconfirmed)
            send(m_carrier, Frame::Kind::Data, piece);
        Q_EMIT carriedChanged();
    }
    return true;
}

// The other end takes only whole pieces.
bool Lifeline::forgetUpTo(qint64 confirmed)
{
    for (; m_confirmedBytes < confirmed && !m_unconfirmed.empty(); m_unconfirmed.pop_front())
        m_confirmedBytes += m_unconfirmed.front().size();
    return m_confirmedBytes == confirmed;
}

} // namespace lineup
