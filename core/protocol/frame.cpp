#include "core/protocol/frame.h"

#include <QtEndian>

namespace lineup {
namespace {
constexpr qsizetype headerBytes = 9;
}

QByteArray Frame::encoded() const
{
    QByteArray bytes(headerBytes, Qt::Uninitialized);
    qToLittleEndian(quint32(payload.size()), bytes.data());
    qToLittleEndian(stream, bytes.data() + 4);
    bytes[8] = char(kind);
    return bytes + payload;
}

Result<std::optional<Frame>> FrameDecoder::next()
{
    if (m_buffer.size() < headerBytes)
        return std::nullopt;
    const qsizetype length = qFromLittleEndian<quint32>(m_buffer.constData());
    const auto kind = Frame::Kind(m_buffer.at(8));
    if (kind < Frame::Kind::Request || kind > Frame::Kind::Cancel)
        return fail(tr("a frame of unknown kind %1").arg(int(kind)));
    if (length > (kind == Frame::Kind::Data ? maxDataBytes : maxPayloadBytes))
        return fail(tr("a frame of %1 bytes, which is past the limit").arg(length));
    if (m_buffer.size() < headerBytes + length)
        return std::nullopt;
    Frame frame{kind, qFromLittleEndian<quint32>(m_buffer.constData() + 4), m_buffer.sliced(headerBytes, length)};
    m_buffer.remove(0, headerBytes + length);
    return frame;
}

} // namespace lineup
