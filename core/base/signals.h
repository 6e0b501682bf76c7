#pragma once

#include <QObject>

#include <functional>

namespace lineup {

// Calls `handler` from the event loop after SIGINT, SIGTERM or SIGHUP. Call it once for each process.
void onTermination(QObject *context, std::function<void()> handler);

} // namespace lineup
