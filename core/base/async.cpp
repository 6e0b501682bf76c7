#include "core/base/async.h"

#include <QCoreApplication>
#include <QTimer>

#include <atomic>

namespace lineup {

struct Wakeup::Sleeper {
    std::coroutine_handle<> handle;
    std::atomic_flag woken; // a stop may come from any thread

    void wake()
    {
        if (!woken.test_and_set())
            QMetaObject::invokeMethod(qApp, [handle = handle] { handle.resume(); }, Qt::QueuedConnection);
    }
};

void Wakeup::notify()
{
    for (const auto &entry : std::exchange(m_sleepers, {})) {
        if (const auto sleeper = entry.lock())
            sleeper->wake();
    }
}

QCoro::Task<Waited> Wakeup::until(std::function<bool()> ready, QDeadlineTimer deadline, std::stop_token stop)
{
    struct Sleep {
        Sleeper *sleeper;
        std::stop_token stop;
        std::optional<std::stop_callback<std::function<void()>>> onStop;

        static bool await_ready() { return false; }
        void await_suspend(std::coroutine_handle<> handle)
        {
            sleeper->handle = handle;
            onStop.emplace(stop, [this] { sleeper->wake(); });
        }
        static void await_resume() {}
    };

    while (!ready()) {
        if (stop.stop_requested())
            co_return Waited::Stopped;
        if (deadline.hasExpired())
            co_return Waited::TimedOut;
        const auto sleeper = std::make_shared<Sleeper>();
        std::erase_if(m_sleepers, [](const auto &entry) { return entry.expired(); });
        m_sleepers.push_back(sleeper);
        QTimer timer;
        if (!deadline.isForever()) {
            timer.setTimerType(Qt::PreciseTimer);
            timer.callOnTimeout([&sleeper] { sleeper->wake(); });
            timer.start(std::chrono::milliseconds(deadline.remainingTime()));
        }
        Sleep sleep{sleeper.get(), stop};
        co_await sleep;
    }
    co_return Waited::Done;
}

QCoro::Task<bool> delay(std::chrono::milliseconds duration, std::stop_token stop)
{
    Wakeup never;
    co_return co_await never.until([] { return false; }, duration, stop) == Waited::TimedOut;
}

Gate::Gate(int places) : m_state(std::make_shared<State>(places)) {}

QCoro::Task<Gate::Pass> Gate::enter(std::stop_token stop)
{
    const auto state = m_state;
    const int ticket = state->nextTicket++;
    state->line.push_back(ticket);
    const Pass pass(state.get(), [state, ticket](void *) {
        std::erase(state->line, ticket);
        state->moved.notify();
    });
    const auto admitted = [&] { return std::ranges::find(state->line, ticket) - state->line.begin() < state->places; };
    const Waited waited = co_await state->moved.until(admitted, QDeadlineTimer::Forever, stop);
    co_return waited == Waited::Done ? pass : nullptr;
}

} // namespace lineup
