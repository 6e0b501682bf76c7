#pragma once

#include "core/service/backend/machine.h"

#include <QTimer>

namespace lineup {

// Ends a running guest that hogs the CPU, fills its disk or stops answering, and says which.
class Watchdog
{
public:
    struct Limits { // 0 for none
        std::chrono::seconds hogging{0};
        qint64 diskBytes = 0;
        std::chrono::seconds silence{0};
    };

    Watchdog(Machine *machine, Limits limits);

    // Starts watching, or counts the CPU afresh for a new piece of work.
    void rearm();
    // Stops watching, and waits until no question of its own is under way, as before a pause.
    QCoro::Task<> quiet();

    [[nodiscard]] double cpuLoad() const { return m_load; } // in cores, over the last look
    [[nodiscard]] qint64 diskBytes() const { return m_machine->diskBytes(); }

private:
    void look();
    [[nodiscard]] Error silent() const;

    Machine *m_machine;
    Limits m_limits;
    QTimer m_timer;
    double m_cpuSeconds = 0;
    double m_load = 0;
    qint64 m_diskBytes = 0;
    // Counted in looks, not by the clock, so that a host that was suspended blames no guest.
    int m_hoggingLooks = 0;
    int m_looksSincePing = 0;
    std::shared_ptr<Stream> m_ping;
};

} // namespace lineup
