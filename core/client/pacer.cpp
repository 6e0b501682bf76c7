#include "core/client/pacer.h"

#include "core/protocol/frame.h"

namespace lineup {
namespace {

constexpr qsizetype smallestPiece = 16 << 10;
constexpr qsizetype piecesOnTheWay = 8; // so that confirmations come steadily
constexpr std::chrono::milliseconds moment(100);

} // namespace

qsizetype Pacer::nextPiece() const
{
    const qsizetype allowed = 4 * smallestPiece + m_recentBytes;
    return m_onTheWay < allowed ? std::clamp(allowed / piecesOnTheWay, smallestPiece, maxDataBytes) : 0;
}

void Pacer::confirmed(qsizetype bytes, Time now)
{
    m_roundTrip = m_roundTrip.value_or(now); // Nothing was queued before the first piece.
    m_onTheWay -= bytes;
    m_recent.emplace_back(now, bytes);
    m_recentBytes += bytes;
    for (; m_recent.front().first < now - *m_roundTrip - moment; m_recent.pop_front())
        m_recentBytes -= m_recent.front().second;
}

} // namespace lineup
