#pragma once

#include <QtTypes>

#include <chrono>
#include <deque>
#include <optional>

namespace lineup {

// Keeps on the way only what a link carries in a round trip and a moment more. That fills a fast link, and on a slow
// one a Stop does not queue behind megabytes. Times are since the first byte was sent.
class Pacer
{
public:
    using Time = std::chrono::nanoseconds;

    // How much to send now; 0 means waiting for the next confirmation.
    [[nodiscard]] qsizetype nextPiece() const;
    void sent(qsizetype bytes) { m_onTheWay += bytes; }
    void confirmed(qsizetype bytes, Time now);

private:
    std::optional<Time> m_roundTrip;
    std::deque<std::pair<Time, qsizetype>> m_recent;
    qsizetype m_recentBytes = 0;
    qsizetype m_onTheWay = 0;
};

} // namespace lineup
