#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <optional>

// The framing of docs/protocol.md.
namespace lineup {

constexpr int protocolVersion = 1;
constexpr qsizetype maxPayloadBytes = 8 << 20;
constexpr qsizetype maxDataBytes = 256 << 10;
constexpr qsizetype windowBytes = 1 << 20;

struct Frame {
    enum class Kind : quint8 { Request = 1, Event, Data, Credit, Reply, Cancel };

    Kind kind;
    quint32 stream;
    QByteArray payload;

    [[nodiscard]] QByteArray encoded() const;
    bool operator==(const Frame &) const = default;
};

// Cuts untrusted bytes into frames. A bad header is refused before its payload is buffered.
class FrameDecoder
{
public:
    void feed(QByteArrayView bytes) { m_buffer.append(bytes); }
    Result<std::optional<Frame>> next(); // empty until a whole frame has come

private:
    QByteArray m_buffer;
};

} // namespace lineup
