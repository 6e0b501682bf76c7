#pragma once

#include <QCoroTask>
#include <QDeadlineTimer>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

// Waiting, for coroutines on the main thread. QCoro's own waits cannot be stopped.
namespace lineup {

using namespace std::chrono_literals;

enum class Waited { Done, TimedOut, Stopped };

// A condition variable. Waiters resume from the event loop, never inside notify().
class Wakeup
{
public:
    void notify();
    QCoro::Task<Waited> until(std::function<bool()> ready, QDeadlineTimer deadline = QDeadlineTimer::Forever,
                              std::stop_token stop = {});

private:
    struct Sleeper;
    std::vector<std::weak_ptr<Sleeper>> m_sleepers;
};

// False if it was stopped early.
QCoro::Task<bool> delay(std::chrono::milliseconds duration, std::stop_token stop = {});

// Admits a number of holders at a time, in the order of their arrival.
class Gate
{
public:
    using Pass = std::shared_ptr<void>; // the place is held until the last copy is gone

    explicit Gate(int places = 1);
    QCoro::Task<Pass> enter(std::stop_token stop = {}); // null if it was stopped
    [[nodiscard]] bool isIdle() const { return m_state->line.empty(); }

private:
    struct State {
        int places;
        int nextTicket = 0;
        std::vector<int> line;
        Wakeup moved;
    };
    std::shared_ptr<State> m_state;
};

} // namespace lineup
