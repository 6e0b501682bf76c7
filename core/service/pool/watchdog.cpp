#include "core/service/pool/watchdog.h"

#include "core/base/files.h"
#include "core/service/backend/usage.h"

namespace lineup {
namespace {

constexpr auto interval = 1s;
constexpr int looksBetweenPings = 5;
constexpr double hoggingLoad = 0.15;           // an idle guest takes 0.03, and a busy one may share its core
constexpr qint64 hostReserveBytes = 512 << 20; // left for the user's other work

} // namespace

Watchdog::Watchdog(Machine *machine, Limits limits) : m_machine(machine), m_limits(limits), m_diskBytes(diskBytes())
{
    m_timer.setInterval(interval);
    m_timer.callOnTimeout([this] { look(); });
    rearm();
}

void Watchdog::rearm()
{
    m_hoggingLooks = 0;
    // A query that takes less than a few seconds is never disturbed by a ping.
    if (!m_ping || !m_ping->isOpen())
        m_looksSincePing = 0;
    if (!m_timer.isActive()) {
        m_cpuSeconds = usage::cpuSeconds(m_machine->pid());
        m_timer.start();
    }
}

QCoro::Task<> Watchdog::quiet()
{
    m_timer.stop();
    m_load = 0;
    const auto ping = m_ping;
    if (!ping)
        co_return;
    if (co_await ping->closed(m_limits.silence) != Waited::Done)
        m_machine->end(silent());
}

Error Watchdog::silent() const
{
    return {tr("The watchdog ended %1: it stopped answering for %2 s.")
                .arg(m_machine->name(), QString::number(m_limits.silence.count())),
            tr("The setting watchdog.silence_seconds allows more.")};
}

void Watchdog::look()
{
    const double cpuSeconds = usage::cpuSeconds(m_machine->pid());
    m_load = std::max(0.0, cpuSeconds - std::exchange(m_cpuSeconds, cpuSeconds)) / interval.count();
    m_hoggingLooks = m_load > hoggingLoad ? m_hoggingLooks + 1 : std::max(0, m_hoggingLooks - 1);
    if (m_limits.hogging > 0s && m_hoggingLooks * interval > m_limits.hogging) {
        m_machine->end({tr("The watchdog ended %1: it kept the CPU busy for more than %2 s.")
                            .arg(m_machine->name(), QString::number(m_limits.hogging.count())),
                        tr("The setting watchdog.cpu_seconds allows more.")});
    }

    const qint64 before = std::exchange(m_diskBytes, diskBytes());
    if (m_limits.diskBytes > 0 && m_diskBytes > m_limits.diskBytes) {
        m_machine->end({tr("The watchdog ended %1: it filled its disk past %2 MiB.")
                            .arg(m_machine->name(), QString::number(m_limits.diskBytes >> 20)),
                        tr("The setting watchdog.disk_mib allows more.")});
    }
    if (m_diskBytes > before + (4 << 20)) {
        if (const auto space = files::needSpace(m_machine->folder(), hostReserveBytes); !space)
            m_machine->end(space.error());
    }

    ++m_looksSincePing;
    if (m_ping && m_ping->isOpen()) {
        if (m_looksSincePing * interval > m_limits.silence)
            m_machine->end(silent());
    } else if (m_looksSincePing >= looksBetweenPings) {
        m_looksSincePing = 0;
        m_ping = m_machine->open(u"hello"_s);
    }
}

} // namespace lineup
