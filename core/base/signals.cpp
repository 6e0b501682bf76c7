#include "core/base/signals.h"

#include <QSocketNotifier>

#include <csignal>
#include <sys/eventfd.h>

namespace lineup {

void onTermination(QObject *context, std::function<void()> handler)
{
    static const int wakeUp = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, [](int) { eventfd_write(wakeUp, 1); }); // NOLINT(bugprone-signal-handler): only a write()
    auto *notifier = new QSocketNotifier(wakeUp, QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [handler = std::move(handler)] {
        eventfd_t count = 0;
        eventfd_read(wakeUp, &count);
        handler();
    });
}

} // namespace lineup
